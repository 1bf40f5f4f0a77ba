/* Spelling suggestions: finds the nearest known word, or else lists the known words. */
#ifndef SW_BASE_GUESS_H
#define SW_BASE_GUESS_H

#include "softwind/records.h"

enum { SW_GUESS_LIST_SIZE = 410 };

/* Start it as {.typed = word}, and show it each candidate. */
typedef struct sw_guess {
    const char *typed, *nearest;
    int edits;                     /* between those two */
    const char *completion;        /* the first candidate that starts as `typed` does; or NULL */
    char list[SW_GUESS_LIST_SIZE]; /* the first candidates, separated by commas */
    int unlisted;
} sw_guess;

/* The candidate must outlive the guess. */
void sw_guess_consider(sw_guess *guess, const char *candidate);
sw_guess sw_guess_among(const char *const *words, const char *typed);

/* As sw_suggest. */
sw_suggestion sw_guess_in_words(const sw_guess *guess);

#endif
