/* The parsers of what many games share in a state folder. */
#ifndef SW_TARGETS_HOSTING_H
#define SW_TARGETS_HOSTING_H

#include "softwind/records.h"

void fuzz_scores(sw_source input);
void fuzz_score_index(sw_source input);

/* A recording as a watcher reads it, in pieces. */
void fuzz_watch(sw_source input);

/* The one-line formats: a live game's file, an end marker's name, a daily secret and a date. */
void fuzz_server(sw_source input);

#endif
