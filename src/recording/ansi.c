#include "recording/ansi.h"

#include <stdio.h>
#include <stdlib.h>

enum { MOST_BYTES_A_CELL = 72, LONGEST_SEQUENCE = 24, FOREGROUND = 38, BACKGROUND = 48 };

/* How many changed cells are gathered before they are sent. A step seldom changes more. */
enum { BATCH = 1024 };

typedef struct writer {
    char *out;
    sw_palette palette;
    sw_rendition set; /* what the terminal has been told */
    sw_point cursor;  /* its row is -1 if that is not known */
} writer;

#define PUT(w, ...) ((w)->out += snprintf((w)->out, LONGEST_SEQUENCE, __VA_ARGS__))

/* Moves along one axis. `step` moves by one, and `letter` ends the sequence that moves by any. */
static void put_steps(writer *w, int count, const char *step, char letter)
{
    enum { SHORTEST_COUNTED = 4 };
    if ((size_t)count * strlen(step) >= SHORTEST_COUNTED)
        PUT(w, "\033[%d%c", count, letter);
    else
        while (count-- > 0)
            PUT(w, "%s", step);
}

/* Goes by the shorter of a relative move and an absolute one. */
static void move_to(writer *w, sw_point at)
{
    const sw_point by = {at.x - w->cursor.x, at.y - w->cursor.y};
    const bool known = w->cursor.y >= 0;
    char absolute[LONGEST_SEQUENCE];
    char *const start = w->out;
    if (known && sw_same_point(w->cursor, at))
        return;
    const int size = snprintf(absolute, sizeof absolute, "\033[%d;%dH", at.y + 1, at.x + 1);
    put_steps(w, abs(by.y), by.y > 0 ? "\033D" : "\033[A", by.y > 0 ? 'B' : 'A');
    put_steps(w, abs(by.x), by.x > 0 ? "\033[C" : "\b", by.x > 0 ? 'C' : 'D');
    if (!known || size <= w->out - start)
        w->out = stpcpy(start, absolute);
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

/* A cell that must be sent. */
typedef struct change {
    sw_point at;
    sw_rendition shown;
    bool inkless; /* a space, which takes whatever ink is set */
    bool sent;
    int erased; /* how many blank cells from here on are erased at once, or 0 */
} change;

static change change_for(const writer *w, sw_screen_cell cell, sw_point at)
{
    const sw_rendition shown = sw_render_style(w->palette, sw_unpack_style(cell.packed_style));
    return (change){at, shown, cell.character <= ' ' && !cell.accent && !shown.reverse, false, 0};
}

static bool suits(const change *cell, sw_rendition set)
{
    return cell->shown.paper == set.paper && cell->shown.reverse == set.reverse &&
           (cell->inkless || (cell->shown.ink == set.ink && cell->shown.bold == set.bold));
}

static void put_cell(writer *w, const sw_picture *now, sw_point at)
{
    const sw_screen_cell *cell = sw_picture_row(now, at.y) + at.x;
    move_to(w, at);
    w->out = stpcpy(w->out, sw_screen_cell_utf8(*cell).text);
    w->cursor.x++;
    /* Terminals differ on where the last column, a wide character or an accent leaves the cursor.
     */
    if (w->cursor.x == now->size.x || cell[1].character == SW_WIDE_TAIL || cell->accent)
        w->cursor.y = -1;
}

static void put_change(writer *w, const sw_picture *now, const change *cell)
{
    if (!cell->erased) {
        put_cell(w, now, cell->at);
        return;
    }
    move_to(w, cell->at);
    PUT(w, "\033[%dX", cell->erased);
}

/* Writing a few plain characters again is shorter than moving over them. */
static void bridge_to(writer *w, const sw_picture *now, sw_point at)
{
    enum { LONGEST = 3 };
    const sw_screen_cell *row = sw_picture_row(now, at.y);
    if (w->cursor.y != at.y || at.x - w->cursor.x > LONGEST)
        return;
    for (int x = w->cursor.x; x < at.x; x++) {
        const change gap = change_for(w, row[x], at);
        if (row[x].character > '~' || row[x].accent || !suits(&gap, w->set))
            return;
    }
    while (w->cursor.y == at.y && w->cursor.x < at.x)
        put_cell(w, now, w->cursor);
}

/* The unsent change that needs the least change of rendition, or NULL. Spaces come last, since
 * they mostly go along with something else. */
static const change *cheapest(const writer *w, const change *changes, int count)
{
    const change *best = NULL;
    int least = 0;
    for (const change *cell = changes; cell < changes + count; cell++) {
        const int cost = 8 * cell->inkless + 3 * (cell->shown.paper != w->set.paper) +
                         3 * (cell->shown.ink != w->set.ink) + (cell->shown.bold != w->set.bold);
        if (!cell->sent && (!best || cost < least)) {
            best = cell;
            least = cost;
        }
    }
    return best;
}

static bool is_next_to(const change *left, const change *right)
{
    return left->at.y == right->at.y && left->at.x + 1 == right->at.x;
}

/* Sends the changes that suit what is set, a run of neighbours at a time. Unless `all`, a run of
 * nothing but spaces waits, since it may yet join two words. */
static void put_runs(writer *w, const sw_picture *now, change *cell, const change *end, bool all)
{
    while (cell < end) {
        change *const first = cell;
        bool wanted = all;
        for (; cell < end && !cell->sent && suits(cell, w->set) &&
               (cell == first || is_next_to(cell - 1, cell));
             cell++)
            wanted |= !cell->inkless;
        for (change *due = first; wanted && due < cell; due++) {
            bridge_to(w, now, due->at);
            put_change(w, now, due);
            due->sent = true;
        }
        cell += cell == first;
    }
}

/* Moving the cursor takes fewer bytes than changing a colour, so all the cells of one rendition go
 * together. */
static void put_changes(writer *w, const sw_picture *now, change *changes, int count)
{
    const change *next;
    while ((next = cheapest(w, changes, count)) != NULL) {
        sw_rendition wanted = next->shown;
        wanted.ink = next->inkless ? w->set.ink : wanted.ink;
        wanted.bold = next->inkless ? w->set.bold : wanted.bold;
        set_rendition(w, wanted);
        put_runs(w, now, changes, changes + count, next->inkless);
    }
}

/* Two styles may come to the same among 256 colours, or differ only in the ink of a space. */
static bool looks_the_same(const writer *w, sw_screen_cell a, sw_screen_cell b)
{
    if (sw_same_screen_cell(a, b))
        return true;
    if (a.character != b.character || a.accent != b.accent)
        return false;
    const change was = change_for(w, a, w->cursor);
    return suits(&was, change_for(w, b, w->cursor).shown);
}

/* How many cells to erase from a changed blank one on, or 0 if writing spaces would be shorter. */
static int cells_to_erase(const writer *w, const sw_picture *before, const sw_picture *now,
                          change first)
{
    enum { FEWEST_CHANGED = 6 };
    const sw_screen_cell *row = sw_picture_row(now, first.at.y);
    int changed = 0;
    int last = 0;
    for (int x = first.at.x; w->palette.erases && x < now->size.x; x++) {
        const change next = change_for(w, row[x], first.at);
        if (!next.inkless || row[x].character == SW_WIDE_TAIL || !suits(&next, first.shown))
            break;
        if (!before || !looks_the_same(w, sw_picture_row(before, first.at.y)[x], row[x])) {
            changed++;
            last = x;
        }
    }
    return changed < FEWEST_CHANGED ? 0 : last - first.at.x + 1;
}

/* With no picture `before`, every cell is drawn. */
static void put_picture(writer *w, const sw_picture *before, const sw_picture *now)
{
    change changes[BATCH];
    int count = 0;
    for (sw_point at = {0, 0}; at.y < now->size.y; at.y++) {
        for (at.x = 0; at.x < now->size.x; at.x++) {
            const sw_screen_cell cell = sw_picture_row(now, at.y)[at.x];
            if (cell.character == SW_WIDE_TAIL ||
                (before && looks_the_same(w, sw_picture_row(before, at.y)[at.x], cell)))
                continue;
            change *added = &changes[count++];
            *added = change_for(w, cell, at);
            added->erased = cells_to_erase(w, before, now, *added);
            at.x += sw_max(0, added->erased - 1);
            if (count == BATCH) {
                put_changes(w, now, changes, count);
                count = 0;
            }
        }
    }
    put_changes(w, now, changes, count);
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
    put_picture(&w, whole ? NULL : before, now);
    if (w.out == text && sw_same_point(before->cursor, now->cursor))
        return 0;
    PUT(&w, "\033[m\033[%d;%dH", now->cursor.y + 1, now->cursor.x + 1);
    return (size_t)(w.out - text);
}
