/* One line of a recording: a picture, as changes to the one before. See softwind-saves(5). */
#ifndef SW_RECORDING_FRAME_H
#define SW_RECORDING_FRAME_H

#include <stddef.h>

#include "recording/frame_history.h"

#define SW_RECORDING_HEADING "softwind-recording "

enum { SW_RECORDING_FORMAT = 2, SW_MAX_RECORDING_SIZE = 256 * 1024 * 1024 };

/* The first character of a line, and the operations within it. Any other character is drawn as
 * itself. */
enum { SW_KEYFRAME = 'W', SW_DELTA_FRAME = 'C' };
enum {
    SW_OP_SKIP = '{',
    SW_OP_STYLE = '}',
    SW_OP_COPY = '`',
    SW_OP_UNDO = '_',
    SW_OP_UNDO_ONE = '|',
    SW_OP_REPEAT = '$',
    SW_OP_LITERAL = '\\',
    SW_OP_ACCENT = '"'
};

/* The number after SW_OP_STYLE. Below SW_STYLE_IN_FULL it is a packed style, as in format 1. From
 * SW_STYLE_NEARBY up it names a cell to take the style of: 1 back, this one, 2 back, 1 on... */
enum { SW_STYLE_IN_FULL = 64, SW_STYLE_NEARBY };

static inline int sw_nearby_offset(int index)
{
    return index % 2 ? index / 2 : -1 - index / 2;
}

/* A number is some leading digits and then one last digit, each a printable character. */
enum { SW_LAST_DIGIT = '!', SW_LAST_BASE = 64, SW_LEADING_DIGIT = 'a', SW_LEADING_BASE = 30 };

enum { SW_FRAME_CHECKSUM_SIZE = 3 };

typedef struct sw_frame_info {
    int pause; /* since the frame before, in hundredths of a second */
    int turn, depth;
    bool keyframe; /* it needs no earlier frame */
} sw_frame_info;

/* The most bytes that sw_write_frame can write for this picture. */
size_t sw_max_frame_size(const sw_picture *picture);

/* Writes the line with its newline, and returns its size. `history` must be the same size as `now`,
 * and must have just been reset for a keyframe. */
size_t sw_write_frame(char *line, sw_frame_info info, const sw_frame_history *history,
                      const sw_picture *now);

void sw_write_frame_checksum(char check[SW_FRAME_CHECKSUM_SIZE], const char *line, size_t size);

/* A line without its newline, in memory that ends with a NUL somewhere after it. */
typedef struct sw_frame_line {
    const char *start, *end;
} sw_frame_line;

/* Takes the line at `*next`, without its LF or CRLF, and moves `*next` past it. */
sw_frame_line sw_take_frame_line(const char **next, const char *end);

/* False if the line is incomplete or damaged. */
bool sw_read_frame_info(sw_frame_line line, sw_frame_info *info);

/* Decodes a line, which must have passed sw_read_frame_info, into `history`. If it cannot, it
 * returns false and leaves the latest picture as it was, or for a keyframe blank. */
bool sw_read_frame(sw_frame_line line, sw_frame_history *history, sw_picture *scratch_picture);

#endif
