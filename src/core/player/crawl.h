/* The crawl: the log of messages shown to the player. */
#ifndef SW_PLAYER_CRAWL_H
#define SW_PLAYER_CRAWL_H

#include "softwind/view.h"

enum { SW_CRAWL_LINES = 512, SW_CRAWL_DROPPED = 32, SW_CRAWL_BYTES = 128 * 1024 };

/* All zero is an empty crawl. Its lines point into it, so it must stay where it is. */
typedef struct sw_crawl {
    sw_line lines[SW_CRAWL_LINES];
    int count;
    size_t used, live; /* bytes of `texts`; and how many of those still belong to a line */
    char texts[SW_CRAWL_BYTES];
} sw_crawl;

/* Copies the text, or folds it into the last line if that says the same. Returns the line, or NULL
 * if the text could never fit. */
sw_line *sw_crawl_add(sw_crawl *crawl, const char *text, sw_tone tone, int turn);

/* The same without folding, for a saved crawl, in which equal lines may have come together as those
 * between them were dropped. The caller fills in the rest of the line. */
sw_line *sw_crawl_append(sw_crawl *crawl, const char *text, sw_tone tone);

/* Marks every line as no longer fresh. */
void sw_crawl_age(sw_crawl *crawl);

#endif
