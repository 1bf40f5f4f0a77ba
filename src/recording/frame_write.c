/* Encodes a frame. Frames are small because most changes are either a scroll, which is copied from
 * the previous frame, or a cell changing back, as when her light has passed. */
#include <string.h>

#include "recording/frame.h"
#include "softwind/records.h"

enum { HASH_BUCKETS = 2048, HASHED_CELLS = 6, SHIFTS = 16, MIN_COPY = 3, MIN_REPEAT = 3 };

/* How many cells are searched for a style: as many as two digits can name. */
enum { NEARBY_CELLS = SW_LEADING_BASE * SW_LAST_BASE - SW_STYLE_NEARBY };

typedef struct cell_run {
    int from, length, changed;
} cell_run;

typedef struct writer {
    char *out;
    const sw_screen_cell *before, *before_change, *now;
    int count;
    int shifts[SHIFTS]; /* recent copy offsets, which the next row is likely to share */
    int copies;
    sw_packed_style packed_style;
    int positions[HASH_BUCKETS]; /* by hash, where a run of cells starts in `before` */
} writer;

static void put_number(writer *w, int number)
{
    const int leading = number / SW_LAST_BASE;
    int place = 1;
    while (leading / place >= SW_LEADING_BASE)
        place *= SW_LEADING_BASE;
    for (; leading && place; place /= SW_LEADING_BASE)
        *w->out++ = (char)(SW_LEADING_DIGIT + leading / place % SW_LEADING_BASE);
    *w->out++ = (char)(SW_LAST_DIGIT + number % SW_LAST_BASE);
}

static void put_change(writer *w, char change, int number)
{
    *w->out++ = change;
    put_number(w, number);
}

/* The reader has the new cells before `at`, and the old ones from there on. */
static void put_style(writer *w, int at)
{
    const sw_packed_style style = w->now[at].packed_style;
    w->packed_style = style;
    if (style < SW_STYLE_IN_FULL) {
        put_change(w, SW_OP_STYLE, (int)style);
        return;
    }
    for (int i = 0; i < NEARBY_CELLS; i++) {
        const int from = at + sw_nearby_offset(i);
        if (from >= 0 && from < w->count &&
            (from < at ? w->now : w->before)[from].packed_style == style) {
            put_change(w, SW_OP_STYLE, SW_STYLE_NEARBY + i);
            return;
        }
    }
    put_change(w, SW_OP_STYLE, SW_STYLE_IN_FULL);
    put_number(w, (int)(style % (1 << SW_TRUE_INK_SHIFT)));
    put_number(w, (int)sw_unpack_style(style).true_ink);
    put_number(w, (int)sw_unpack_style(style).true_paper);
}

static void put_cell(writer *w, int at)
{
    const sw_screen_cell cell = w->now[at];
    static const char reserved[] = {SW_OP_SKIP,    SW_OP_STYLE,  SW_OP_COPY,
                                    SW_OP_REPEAT,  SW_OP_UNDO,   SW_OP_UNDO_ONE,
                                    SW_OP_LITERAL, SW_OP_ACCENT, SW_WIDE_TAIL};
    if (cell.character == SW_BLANK ? sw_has_background(w->packed_style)
                                   : cell.packed_style != w->packed_style)
        put_style(w, at);
    if (cell.character < 0x80 && memchr(reserved, (int)cell.character, sizeof reserved))
        put_change(w, SW_OP_LITERAL, (int)cell.character);
    else
        w->out += sw_put_character(w->out, cell.character ? cell.character : ' ');
    if (cell.accent)
        put_change(w, SW_OP_ACCENT, (int)cell.accent);
}

static uint32_t hash_cells(const sw_screen_cell *cells)
{
    uint64_t hash = 0;
    for (int i = 0; i < HASHED_CELLS; i++)
        hash = (hash + cells[i].character + 31 * cells[i].packed_style) * 0x9e3779b97f4a7c15U;
    return (uint32_t)(hash >> 48) % HASH_BUCKETS;
}

static int matching(const writer *w, int from, int at)
{
    int length = 0;
    while (from >= 0 && sw_max(from, at) + length < w->count &&
           sw_same_screen_cell(w->before[from + length], w->now[at + length]))
        length++;
    return length;
}

/* How many of these cells differ from the previous frame. */
static int changes_in(const writer *w, int at, int length)
{
    int changed = 0;
    for (int i = at; i < at + length; i++)
        changed += !sw_same_screen_cell(w->before[i], w->now[i]);
    return changed;
}

static cell_run best_copy(const writer *w, int at)
{
    const int candidate = at + HASHED_CELLS <= w->count ? w->positions[hash_cells(w->now + at)] : 0;
    cell_run best = {candidate, matching(w, candidate, at), 0};
    for (int i = 0; i < sw_min(w->copies, SHIFTS); i++) {
        const int length = matching(w, at + w->shifts[i], at);
        if (length > best.length)
            best = (cell_run){at + w->shifts[i], length, 0};
    }
    best.changed = changes_in(w, at, best.length);
    return best;
}

static cell_run best_undo(const writer *w, int at)
{
    cell_run undo = {at, 0, 0};
    for (int i = at; i < w->count && sw_same_screen_cell(w->before_change[i], w->now[i]); i++)
        if (!sw_same_screen_cell(w->before[i], w->now[i]))
            undo = (cell_run){at, i + 1 - at, undo.changed + 1};
    return undo;
}

/* put_run and put_next return how many cells they have encoded. */
static int put_run(writer *w, int at)
{
    int repeats = 0;
    while (at + repeats + 1 < w->count && sw_same_screen_cell(w->now[at], w->now[at + repeats + 1]))
        repeats++;
    put_cell(w, at);
    if (repeats < MIN_REPEAT)
        return 1;
    put_change(w, SW_OP_REPEAT, repeats);
    return 1 + repeats;
}

static int put_next(writer *w, int at)
{
    const int same = matching(w, at, at);
    if (at + same == w->count)
        return same;
    const cell_run copy = best_copy(w, at + same);
    const cell_run undo = best_undo(w, at + same);
    if (undo.changed && copy.changed < undo.changed + MIN_COPY) {
        put_change(w, undo.length == 1 ? SW_OP_UNDO_ONE : SW_OP_UNDO, same);
        if (undo.length > 1)
            put_number(w, undo.length);
        return same + undo.length;
    }
    if (same == 1 && w->now[at].character == SW_BLANK)
        put_cell(w, at);
    else if (same)
        put_change(w, SW_OP_SKIP, same);
    if (copy.changed < MIN_COPY)
        return same + put_run(w, at + same);
    w->shifts[w->copies++ % SHIFTS] = copy.from - at - same;
    put_change(w, SW_OP_COPY, copy.from);
    put_number(w, copy.length);
    return same + copy.length;
}

size_t sw_max_frame_size(const sw_picture *picture)
{
    return 64 + 32 * (size_t)sw_screen_cell_count(picture);
}

void sw_write_frame_checksum(char check[SW_FRAME_CHECKSUM_SIZE], const char *line, size_t size)
{
    uint64_t sum = sw_checksum(0, line, size) >> 16;
    for (int i = 0; i < SW_FRAME_CHECKSUM_SIZE; i++, sum /= SW_LAST_BASE)
        check[i] = (char)(SW_LAST_DIGIT + sum % SW_LAST_BASE);
}

size_t sw_write_frame(char *line, sw_frame_info info, const sw_frame_history *history,
                      const sw_picture *now)
{
    writer w = {.out = line,
                .before = history->latest.cells,
                .before_change = history->before_change.cells,
                .now = now->cells,
                .count = sw_screen_cell_count(now)};
    for (int at = w.count - HASHED_CELLS; at >= 0; at--)
        if (w.before[at].character != SW_BLANK)
            w.positions[hash_cells(w.before + at)] = at;
    put_change(&w, info.keyframe ? SW_KEYFRAME : SW_DELTA_FRAME, info.pause);
    put_number(&w, info.turn);
    put_number(&w, info.depth);
    if (info.keyframe) {
        put_number(&w, now->size.x);
        put_number(&w, now->size.y);
    }
    put_number(&w, now->cursor.y * now->size.x + now->cursor.x);
    for (int at = 0; at < w.count;)
        at += put_next(&w, at);
    sw_write_frame_checksum(w.out, line, (size_t)(w.out - line));
    w.out += SW_FRAME_CHECKSUM_SIZE;
    *w.out++ = '\n';
    return (size_t)(w.out - line);
}
