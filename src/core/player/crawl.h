/* The lines of the crawl, with their history. */
#ifndef SW_PLAYER_CRAWL_H
#define SW_PLAYER_CRAWL_H

#include "softwind/view.h"

enum { SW_CRAWL_LINES = 512 };

/* All zero is an empty crawl. It owns the text of its lines. */
typedef struct sw_crawl {
    sw_line lines[SW_CRAWL_LINES];
    int count;
} sw_crawl;

void sw_crawl_close(sw_crawl *crawl);

/* Copies the text, or folds it into the last line if that says the same. Returns the line, or NULL
 * if there is no memory. */
sw_line *sw_crawl_add(sw_crawl *crawl, const char *text, sw_tone tone, int turn);

/* No line is fresh any more. */
void sw_crawl_age(sw_crawl *crawl);

#endif
