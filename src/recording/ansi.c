#include "recording/ansi.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

#include "recording/strokes.h"

enum { MOST_BYTES_A_CELL = 72, LONGEST_SEQUENCE = 24, FOREGROUND = 38, BACKGROUND = 48 };

/* Strokes are put in order and sent once there are this many, since ordering takes the square of
 * their number. A step seldom has more. */
enum { BATCH = 200, MOST_STROKES = BATCH + SW_MAX_PICTURE_WIDTH };

typedef struct writer {
    char *out;
    sw_palette palette;
    sw_rendition set; /* what the terminal has been told */
    sw_point cursor;  /* its row is -1 if that is not known */
} writer;

#define PUT(w, ...) ((w)->out += snprintf((w)->out, LONGEST_SEQUENCE, __VA_ARGS__))

/* One way for the cursor to go: `step` moves by one, and `letter` ends the sequence for any. */
typedef struct way {
    const char *step;
    int step_size;
    char letter;
} way;

static way way_across(int by)
{
    return by > 0 ? (way){"\033[C", 3, 'C'} : (way){"\b", 1, 'D'};
}

/* The VT100's index and reverse index scroll only at a margin, which no move crosses. */
static way way_up_or_down(const writer *w, int by)
{
    if (by < 0)
        return (way){"\033M", 2, 'A'};
    return w->palette.feeds_lines ? (way){"\n", 1, 'B'} : (way){"\033D", 2, 'B'};
}

static int digits(int number)
{
    return 1 + (number > 9) + (number > 99);
}

static int size_of_steps(way to, int count)
{
    return sw_min(count * to.step_size, 3 + digits(count));
}

static void put_steps(writer *w, way to, int count)
{
    if (size_of_steps(to, count) < count * to.step_size)
        PUT(w, "\033[%d%c", count, to.letter);
    else
        while (count-- > 0)
            w->out = stpcpy(w->out, to.step);
}

static int size_of_jump(sw_point to)
{
    return 4 + digits(to.y + 1) + digits(to.x + 1);
}

/* The shorter of a relative move and a jump. */
static int size_of_move(const writer *w, sw_point from, sw_point to)
{
    const sw_point by = {to.x - from.x, to.y - from.y};
    if (from.y < 0)
        return size_of_jump(to);
    return sw_min(size_of_jump(to), size_of_steps(way_up_or_down(w, by.y), abs(by.y)) +
                                        size_of_steps(way_across(by.x), abs(by.x)));
}

static void move_to(writer *w, sw_point at)
{
    const sw_point by = {at.x - w->cursor.x, at.y - w->cursor.y};
    if (size_of_move(w, w->cursor, at) == size_of_jump(at)) {
        PUT(w, "\033[%d;%dH", at.y + 1, at.x + 1);
    } else {
        put_steps(w, way_up_or_down(w, by.y), abs(by.y));
        put_steps(w, way_across(by.x), abs(by.x));
    }
    w->cursor = at;
}

/* A lean palette's colours are numbered among 256, whatever the terminal has. */
static bool has_true_colours(sw_palette palette)
{
    return palette.depth == SW_DIRECT_COLOURS && sw_palette_is_rich(palette);
}

static void put_colour(writer *w, int layer, int colour)
{
    if (colour == SW_DEFAULT_COLOUR)
        PUT(w, "%d;", layer + 1);
    else if (has_true_colours(w->palette))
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

/* Roughly the bytes that are sent between two strokes. */
static int size_between(const writer *w, const sw_stroke *from, const sw_stroke *to)
{
    const int colour = has_true_colours(w->palette) ? 16 : 9;
    const sw_rendition *a = &from->shown;
    const sw_rendition *b = &to->shown;
    const int parameters = colour * ((a->ink != b->ink) + (a->paper != b->paper)) +
                           3 * ((a->bold != b->bold) + (a->reverse != b->reverse));
    return (parameters ? 2 + parameters : 0) + size_of_move(w, from->end, to->at);
}

/* The order in which strokes are sent. The first is empty, and stands for the terminal's state. */
typedef struct route {
    sw_stroke strokes[1 + MOST_STROKES];
    int count;
} route;

/* Puts a chain of strokes where it adds the fewest bytes. */
static void add_to_route(const writer *w, route *r, const sw_stroke *chain, int length)
{
    sw_stroke *const last = &r->strokes[r->count - 1];
    sw_stroke *best = r->strokes;
    int least = INT_MAX;
    for (sw_stroke *after = r->strokes; after <= last; after++) {
        const sw_stroke head = sw_stroke_after(chain[0], after->shown);
        const sw_stroke *tail = length > 1 ? &chain[length - 1] : &head;
        int added = size_between(w, after, &head);
        if (after < last)
            added += size_between(w, tail, after + 1) - size_between(w, after, after + 1);
        if (added < least) {
            best = after;
            least = added;
        }
    }
    memmove(best + 1 + length, best + 1, (size_t)(last - best) * sizeof *best);
    for (int i = 0; i < length; i++)
        best[i + 1] = sw_stroke_after(chain[i], best[i].shown);
    r->count += length;
}

/* Early strokes were placed without knowing of later ones, so each chain of one ink and paper, up
 * to `longest`, is taken out and placed again. */
static void shorten_route(const writer *w, route *r, int longest)
{
    sw_stroke chain[MOST_STROKES];
    for (int first = 1, length; first < r->count; first += length) {
        sw_stroke *const head = &r->strokes[first];
        for (length = 1; length < longest && first + length < r->count; length++)
            if (head[length].shown.ink != head->shown.ink ||
                head[length].shown.paper != head->shown.paper)
                break;
        r->count -= length;
        memcpy(chain, head, (size_t)length * sizeof *head);
        memmove(head, head + length, (size_t)(r->count - first) * sizeof *head);
        add_to_route(w, r, chain, length);
    }
}

static void put_stroke(writer *w, const sw_picture *now, sw_stroke stroke)
{
    const sw_screen_cell *cells = sw_picture_row(now, stroke.at.y) + stroke.at.x;
    set_rendition(w, sw_stroke_after(stroke, w->set).shown);
    move_to(w, stroke.at);
    if (stroke.erased)
        PUT(w, "\033[%dX", stroke.width);
    else
        for (int x = 0; x < stroke.width; x++)
            w->out = stpcpy(w->out, sw_screen_cell_utf8(cells[x]).text);
    w->cursor = stroke.end;
}

/* Changes of colour and moves of the cursor are two thirds of the bytes, so the order matters.
 * Spaces are placed last, since they can follow a stroke of any ink. */
static void put_strokes(writer *w, const sw_picture *now, const sw_stroke *strokes, int count)
{
    route r;
    r.strokes[0] = (sw_stroke){.end = w->cursor, .shown = w->set};
    r.count = 1;
    for (int i = 0; i < count; i++)
        if (!strokes[i].inkless)
            add_to_route(w, &r, &strokes[i], 1);
    for (int i = 0; i < count; i++)
        if (strokes[i].inkless)
            add_to_route(w, &r, &strokes[i], 1);
    shorten_route(w, &r, MOST_STROKES);
    shorten_route(w, &r, 1);
    for (int i = 1; i < r.count; i++)
        put_stroke(w, now, r.strokes[i]);
}

/* With no picture `before`, every cell is drawn, row by row. That is rare, and ordering so many
 * strokes would delay the first frame. */
static void put_picture(writer *w, const sw_picture *before, const sw_picture *now)
{
    sw_stroke strokes[MOST_STROKES];
    int count = 0;
    for (int y = 0; y < now->size.y; y++) {
        count += sw_find_strokes(strokes + count, w->palette, before, now, y);
        if (!before) {
            for (int i = 0; i < count; i++)
                put_stroke(w, now, strokes[i]);
            count = 0;
        } else if (count >= BATCH || y == now->size.y - 1) {
            put_strokes(w, now, strokes, count);
            count = 0;
        }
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
    put_picture(&w, whole ? NULL : before, now);
    if (w.out == text && sw_same_point(before->cursor, now->cursor))
        return 0;
    PUT(&w, "\033[m");
    move_to(&w, now->cursor);
    return (size_t)(w.out - text);
}
