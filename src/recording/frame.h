/* One line of a recording: a picture, as changes to the one before. See softwind-saves(5). */
#ifndef SW_RECORDING_FRAME_H
#define SW_RECORDING_FRAME_H

#include <stddef.h>

#include "recording/past.h"

#define SW_RECORDING_HEADING "softwind-recording "

enum { SW_RECORDING_FORMAT = 1, SW_LARGEST_RECORDING = 256 * 1024 * 1024 };

/* What each line starts with, and each change in it. Any other character stands for itself. */
enum { SW_WHOLE_FRAME = 'W', SW_CHANGED_FRAME = 'C' };
enum {
    SW_SKIP = '{',
    SW_LOOK = '}',
    SW_COPY = '`',
    SW_UNDO = '_',
    SW_UNDO_ONE = '|',
    SW_REPEAT = '$',
    SW_CODE = '\\',
    SW_ACCENT = '"'
};

/* A number is some leading digits and then one last digit, each a printable character. */
enum { SW_LAST_DIGIT = '!', SW_LAST_BASE = 64, SW_LEADING_DIGIT = 'a', SW_LEADING_BASE = 30 };

enum { SW_CHECK_SIZE = 3 };

typedef struct sw_moment {
    int pause; /* since the frame before, in hundredths of a second */
    int turn, depth;
    bool whole; /* it needs no earlier frame */
} sw_moment;

/* The most that sw_write_frame can write for this picture. */
size_t sw_frame_room(const sw_picture *picture);

/* Writes the line with its newline, and returns its size. `past` must be of the same size as `now`,
 * and just forgotten if the frame is whole. */
size_t sw_write_frame(char *line, sw_moment moment, const sw_past *past, const sw_picture *now);

void sw_write_check(char check[SW_CHECK_SIZE], const char *line, size_t size);

/* A line without its newline, in memory that ends with a NUL somewhere after it. */
typedef struct sw_frame_line {
    const char *start, *end;
} sw_frame_line;

/* False if the line is torn or damaged. */
bool sw_read_moment(sw_frame_line line, sw_moment *moment);

/* Adds to `past` a line whose moment could be read, with `spare` as scratch space. */
bool sw_read_frame(sw_frame_line line, sw_past *past, sw_picture *spare);

#endif
