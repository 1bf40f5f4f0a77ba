/* Text that is printed in memory and then filed whole, for scores and records. */
#ifndef SW_FILES_TEXT_BUFFER_H
#define SW_FILES_TEXT_BUFFER_H

#include <stdio.h>

#include "files/disk.h"

typedef struct sw_text_buffer {
    FILE *out;
    char *text;
    size_t size;
} sw_text_buffer;

typedef struct sw_date {
    char text[16]; /* "2026-12-25" */
    int digits;    /* 20261225 */
} sw_date;

/* These leave the cause of a failure in errno. A page that was opened must be filed or discarded.
 */
bool sw_text_buffer_open(sw_text_buffer *buffer);
void sw_text_buffer_discard(sw_text_buffer *buffer);

/* A value that reads back as it is, and the end of its line. */
void sw_print_quoted(FILE *out, const char *value);

/* Makes the folder if need be. A reader finds the whole of the file or none of it. */
bool sw_text_buffer_save(sw_text_buffer *buffer, const char *path, sw_sync_mode sync_mode);

/* In UTC, so that it is the same day for everyone. */
sw_date sw_today(void);

#endif
