#include "recording/ansi.h"

#include <stdio.h>

enum { MOST_BYTES_A_CELL = 72, LONGEST_SEQUENCE = 24, FOREGROUND = 38, BACKGROUND = 48 };

typedef struct writer {
    char *out;
    sw_palette palette;
    sw_rendition set; /* what the terminal has been told */
    sw_point cursor;  /* its row is -1 if that is not known */
} writer;

#define PUT(w, ...) ((w)->out += snprintf((w)->out, LONGEST_SEQUENCE, __VA_ARGS__))

static void move_to(writer *w, sw_point at)
{
    if (at.y != w->cursor.y || at.x < w->cursor.x)
        PUT(w, "\033[%d;%dH", at.y + 1, at.x + 1);
    else if (at.x == w->cursor.x + 1)
        PUT(w, "\033[C");
    else if (at.x > w->cursor.x)
        PUT(w, "\033[%dC", at.x - w->cursor.x);
    w->cursor = at;
}

static void put_colour(writer *w, int layer, int colour)
{
    if (w->palette.depth == SW_DIRECT_COLOURS)
        PUT(w, "%d;2;%d;%d;%d;", layer, colour >> 16, colour >> 8 & 0xff, colour & 0xff);
    else
        PUT(w, "%d;5;%d;", layer, colour);
}

/* Each parameter is followed by a semicolon, and the last of those becomes the final letter. */
static void set_rendition(writer *w, sw_rendition wanted)
{
    char *const start = w->out;
    PUT(w, "\033[");
    if (wanted.bold != w->set.bold)
        PUT(w, "%d;", wanted.bold ? 1 : 22);
    if (wanted.reverse != w->set.reverse)
        PUT(w, "%d;", wanted.reverse ? 7 : 27);
    if (wanted.ink != w->set.ink)
        put_colour(w, FOREGROUND, wanted.ink);
    if (wanted.paper != w->set.paper)
        put_colour(w, BACKGROUND, wanted.paper);
    if (w->out[-1] == ';')
        w->out[-1] = 'm';
    else
        w->out = start;
    w->set = wanted;
}

/* A space shows no ink, so it takes whatever is set. */
static sw_rendition rendition_of(const writer *w, sw_screen_cell cell)
{
    sw_rendition shown = sw_render_style(w->palette, sw_unpack_style(cell.packed_style));
    if (cell.character <= ' ' && !cell.accent && !shown.reverse) {
        shown.ink = w->set.ink;
        shown.bold = w->set.bold;
    }
    return shown;
}

static void put_cell(writer *w, sw_screen_cell cell)
{
    set_rendition(w, rendition_of(w, cell));
    w->out = stpcpy(w->out, sw_screen_cell_utf8(cell).text);
    w->cursor.x++;
}

/* Two styles may come to the same among 256 colours, or differ only in the ink of a space. */
static bool looks_the_same(const writer *w, sw_screen_cell a, sw_screen_cell b)
{
    if (sw_same_screen_cell(a, b))
        return true;
    if (a.character != b.character || a.accent != b.accent)
        return false;
    const sw_rendition was = rendition_of(w, a);
    const sw_rendition now = rendition_of(w, b);
    return was.paper == now.paper && was.reverse == now.reverse && was.ink == now.ink &&
           was.bold == now.bold;
}

/* Whether the cell is a space that needs no change of rendition. */
static bool is_set_space(const writer *w, sw_screen_cell cell)
{
    const sw_rendition shown = rendition_of(w, cell);
    return (cell.character == SW_BLANK || cell.character == ' ') && !cell.accent &&
           shown.paper == w->set.paper && !shown.reverse && !w->set.reverse;
}

/* With no row `before`, every cell is drawn. */
static void put_row(writer *w, const sw_screen_cell *before, const sw_picture *now, int y)
{
    const sw_screen_cell *row = sw_picture_row(now, y);
    for (int x = 0; x < now->size.x; x++) {
        if (row[x].character == SW_WIDE_TAIL || (before && looks_the_same(w, before[x], row[x])))
            continue;
        if (x > 0 && sw_same_point(w->cursor, (sw_point){x - 1, y}) && is_set_space(w, row[x - 1]))
            put_cell(w, row[x - 1]); /* shorter than moving over it */
        move_to(w, (sw_point){x, y});
        put_cell(w, row[x]);
        w->cursor.x += x + 1 < now->size.x && row[x + 1].character == SW_WIDE_TAIL;
    }
}

size_t sw_max_ansi_size(const sw_picture *picture)
{
    return MOST_BYTES_A_CELL * (2 + (size_t)sw_screen_cell_count(picture));
}

size_t sw_write_ansi(char *text, sw_palette palette, const sw_picture *before,
                     const sw_picture *now)
{
    const bool whole = !sw_same_point(before->size, now->size);
    writer w = {.palette = palette,
                .set = {.ink = SW_DEFAULT_COLOUR, .paper = SW_DEFAULT_COLOUR},
                .cursor = {0, -1}};
    w.out = text;
    if (whole) { /* on most terminals this also paints any margin beyond the picture */
        set_rendition(&w, sw_render_style(palette, SW_NORMAL));
        PUT(&w, "\033[2J");
    }
    for (int y = 0; y < now->size.y; y++)
        put_row(&w, whole ? NULL : sw_picture_row(before, y), now, y);
    if (w.out == text && sw_same_point(before->cursor, now->cursor))
        return 0;
    PUT(&w, "\033[m\033[%d;%dH", now->cursor.y + 1, now->cursor.x + 1);
    return (size_t)(w.out - text);
}
