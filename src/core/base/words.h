/* Reads words and numbers out of a value. */
#ifndef SW_BASE_WORDS_H
#define SW_BASE_WORDS_H

#include <stdbool.h>
#include <stddef.h>

#include "base/random.h"
#include "softwind/records.h"

#define SW_COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))

typedef struct sw_word {
    char text[64];
} sw_word;

/* As sw_same_word, for searching tables: most words that differ are told apart without a call. */
static inline bool sw_matches(const char *known, const char *word)
{
    return (*known == *word || *known < 'a' || *word < 'a') && sw_same_word(known, word);
}

/* Equal for words that are the same from their last dash on, as sw_same_word compares them. */
unsigned sw_hash_last_part(const char *word);

/* Takes the next space-separated word, "" at the end, and steps past the spaces after it. */
sw_word sw_take_word(const char **text);

/* Takes all the text up to `end`, without its trailing spaces. */
sw_word sw_take_until(const char **text, const char *end);

/* Takes a whole number of at most nine digits, or leaves `*text` alone. */
bool sw_take_number(const char **text, int *number);

/* Takes "4", "4 to 10" or "4-10", or leaves `*text` alone. */
bool sw_take_range(const char **text, sw_range *range);

/* Takes "3,4" or "3 4", or leaves `*text` alone. */
bool sw_take_pair(const char **text, int *first, int *second);

/* The place of `word` in a NULL-ended list, or -1. */
int sw_find_word(const char *const *words, const char *word);

/* `word` as an id: lower case, with '-' between its parts. */
sw_word sw_word_as_id(const char *word);

#endif
