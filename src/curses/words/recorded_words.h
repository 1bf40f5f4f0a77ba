/* Finds the words in a recorded picture of the playing screen, for a watcher who cannot see all of
 * it. Each gives "" if a menu is covering that part. */
#ifndef SW_WORDS_RECORDED_WORDS_H
#define SW_WORDS_RECORDED_WORDS_H

#include "recording/picture.h"

typedef struct sw_recorded_words {
    char text[2048];
} sw_recorded_words;

/* The top row, without its gauges: "Health 20/20 Leaps 2". */
sw_recorded_words sw_recorded_status(const sw_picture *picture);

/* The lines of the crawl that the latest command caused, as one paragraph. */
sw_recorded_words sw_recorded_news(const sw_picture *picture);

#endif
