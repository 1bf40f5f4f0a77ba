#include "base/guess.h"

#include <string.h>

#include "base/text.h"
#include "base/words.h"
#include "softwind/geometry.h"

/* A slip is at most one edit in this many letters. Anything further is another word. */
enum { LETTERS_PER_EDIT = 3, SHORTEST_ABBREVIATION = 3 };

/* An edit adds, drops or changes a letter, or swaps two neighbours. */
static int edits_between(const char *a, const char *b)
{
    const int height = (int)strlen(a);
    const int width = (int)strlen(b);
    int rows[3][sizeof(sw_word)] = {{0}};
    for (int x = 0; x <= width; x++)
        rows[0][x] = x;
    for (int y = 1; y <= height; y++) {
        int *row = rows[y % 3];
        const int *above = rows[(y + 2) % 3];
        const int *two_above = rows[(y + 1) % 3];
        row[0] = y;
        for (int x = 1; x <= width; x++) {
            row[x] =
                sw_min(above[x - 1] + (a[y - 1] != b[x - 1]), sw_min(above[x], row[x - 1]) + 1);
            if (x > 1 && y > 1 && a[y - 1] == b[x - 2] && a[y - 2] == b[x - 1])
                row[x] = sw_min(row[x], two_above[x - 2] + 1);
        }
    }
    return rows[height % 3][width];
}

static void add_to_list(sw_guess *guess, const char *candidate)
{
    const size_t used = strlen(guess->list);
    if (guess->unlisted || used + strlen(candidate) + sizeof ", " > sizeof guess->list) {
        guess->unlisted++;
        return;
    }
    sw_text rest = sw_text_in(guess->list + used, sizeof guess->list - used);
    sw_text_add(&rest, used ? ", " : "");
    sw_text_add(&rest, candidate);
}

void sw_guess_consider(sw_guess *guess, const char *candidate)
{
    if (!*candidate)
        return;
    const sw_word typed = sw_word_as_id(guess->typed);
    const sw_word known = sw_word_as_id(candidate);
    const size_t length = strlen(typed.text);
    const int edits = edits_between(typed.text, known.text);
    if (!guess->nearest || edits < guess->edits) {
        guess->nearest = candidate;
        guess->edits = edits;
    }
    if (!guess->completion && length >= SHORTEST_ABBREVIATION &&
        strncmp(typed.text, known.text, length) == 0)
        guess->completion = candidate;
    add_to_list(guess, candidate);
}

sw_guess sw_guess_among(const char *const *words, const char *typed)
{
    sw_guess guess = {.typed = typed};
    for (; *words; words++)
        sw_guess_consider(&guess, *words);
    return guess;
}

sw_suggestion sw_guess_in_words(const sw_guess *guess)
{
    sw_suggestion words;
    sw_text out = sw_text_in(words.text, sizeof words.text);
    if (!guess->nearest)
        return words;
    const bool slip = (size_t)guess->edits * LETTERS_PER_EDIT <= strlen(guess->typed);
    if (slip || guess->completion)
        sw_text_printf(&out, "the nearest is '%s'", slip ? guess->nearest : guess->completion);
    else
        sw_text_printf(&out, "there %s %s", strchr(guess->list, ',') ? "are" : "is only",
                       guess->list);
    if (!slip && !guess->completion && guess->unlisted)
        sw_text_printf(&out, " and %d more", guess->unlisted);
    return words;
}

sw_suggestion sw_suggest(const char *const *words, const char *typed)
{
    const sw_guess guess = sw_guess_among(words, typed);
    return sw_guess_in_words(&guess);
}

const char *sw_nearest_word(const char *const *words, const char *typed)
{
    return sw_guess_among(words, typed).nearest;
}
