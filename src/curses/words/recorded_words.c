#include "curses/words/recorded_words.h"

#include <ctype.h>
#include <string.h>

#include "files/text.h"

enum { FRESH_SIGN = 0xbb, FIRST_SYMBOL = 0x2190, LAST_SYMBOL = 0x2bff };
enum { FIRST_LINE = 0x2500, LAST_LINE = 0x257f };

static bool is_letter(uint32_t character)
{
    return character < 0x80
               ? isalnum((int)character)
               : character > FRESH_SIGN && (character < FIRST_SYMBOL || character > LAST_SYMBOL);
}

static bool is_gap(uint32_t character)
{
    return character == SW_BLANK || character == ' ';
}

static void add(sw_recorded_words *words, const char *text)
{
    sw_append(words->text, sizeof words->text, "%s", text);
}

/* Adds each run of cells that has a letter or a digit in it. */
static void add_words(sw_recorded_words *words, const sw_screen_cell *row, int width)
{
    for (int start = 0, end; start < width; start = end + 1) {
        bool is_word = false;
        for (end = start; end < width && !is_gap(row[end].character); end++)
            is_word |= is_letter(row[end].character);
        if (is_word && *words->text)
            add(words, " ");
        for (int x = start; is_word && x < end; x++)
            add(words, sw_screen_cell_utf8(row[x]).text);
    }
}

sw_recorded_words sw_recorded_status(const sw_picture *picture)
{
    sw_recorded_words words = {""};
    add_words(&words, sw_picture_row(picture, 0), picture->size.x);
    return strncmp(words.text, "Health ", strlen("Health ")) == 0 ? words : (sw_recorded_words){""};
}

/* The crawl is at the bottom left, under a rule. Each of its rows starts with a sign or a gap. */
static bool is_fresh(const sw_screen_cell *row)
{
    return row[0].character == FRESH_SIGN || row[0].character == '>';
}

/* Up to the line between the panes. */
static int crawl_width(const sw_screen_cell *row, int width)
{
    for (int x = 0; x < width; x++) {
        const uint32_t character = row[x].character;
        if (character == '|' || (character >= FIRST_LINE && character <= LAST_LINE) ||
            (character == '+' && x + 1 < width && row[x + 1].character == '-'))
            return x;
    }
    return width;
}

sw_recorded_words sw_recorded_news(const sw_picture *picture)
{
    sw_recorded_words words = {""};
    int top = picture->size.y - 1;
    while (top > 0 && (is_fresh(sw_picture_row(picture, top - 1)) ||
                       is_gap(sw_picture_row(picture, top - 1)->character)))
        top--;
    for (int y = top; y < picture->size.y - 1; y++) {
        const sw_screen_cell *row = sw_picture_row(picture, y);
        if (is_fresh(row))
            add_words(&words, row + 1, crawl_width(row, picture->size.x) - 1);
    }
    return words;
}
