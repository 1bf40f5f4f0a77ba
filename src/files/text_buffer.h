/* Text that is printed into memory, and then saved to a file in one step. */
#ifndef SW_FILES_TEXT_BUFFER_H
#define SW_FILES_TEXT_BUFFER_H

#include <stdio.h>

#include "files/disk.h"

typedef struct sw_text_buffer {
    FILE *out;
    char *text;
    size_t size;
} sw_text_buffer;

/* Failures leave their cause in errno. An opened buffer must be saved or discarded. */
bool sw_text_buffer_open(sw_text_buffer *buffer);
void sw_text_buffer_discard(sw_text_buffer *buffer);

/* Prints a value in quotes, so that the INI reader gives it back unchanged, and then a newline. */
void sw_print_quoted(FILE *out, const char *value);

/* Saves and frees the buffer, making the folder if need be. The file is replaced atomically. */
bool sw_text_buffer_save(sw_text_buffer *buffer, const char *path, sw_sync_mode sync_mode);

/* The same, unsynced. If no new file can be written, the file `room` is written over and moved. */
bool sw_text_buffer_save_with_room(sw_text_buffer *buffer, const char *path, const char *room);

#endif
