/* Text that is printed in memory and then filed whole, for scores and records. */
#ifndef SW_FILES_PAGE_H
#define SW_FILES_PAGE_H

#include <stdio.h>

#include "files/disk.h"

typedef struct sw_page {
    FILE *out;
    char *text;
    size_t size;
} sw_page;

typedef struct sw_date {
    char text[16]; /* "2026-12-25" */
    int digits;    /* 20261225 */
} sw_date;

/* These leave the cause of a failure in errno. A page that was opened must be filed or discarded.
 */
bool sw_page_open(sw_page *page);
void sw_page_discard(sw_page *page);

/* A value that reads back as it is, and the end of its line. */
void sw_print_quoted(FILE *out, const char *value);

/* Makes the folder if need be. A reader finds the whole of the file or none of it. */
bool sw_page_file(sw_page *page, const char *path, sw_haste haste);

/* In UTC, so that it is the same day for everyone. */
sw_date sw_today(void);

#endif
