/* Spells a frame. It is small because most changes are a scroll, which is copied from the frame
 * before, or a cell going back to what it was, as when her light has passed. */
#include <string.h>

#include "recording/frame.h"
#include "softwind/records.h"

enum { LANDMARKS = 2048, LANDMARK_SIZE = 6, SHIFTS = 16, WORTH_COPYING = 3, WORTH_REPEATING = 3 };

typedef struct stretch {
    int from, length, changed;
} stretch;

typedef struct writer {
    char *out;
    const sw_spot *before, *former, *now;
    int count;
    int shifts[SHIFTS]; /* of the latest copies, since the next row has probably moved as far */
    int copies;
    uint16_t look;
    int landmarks[LANDMARKS]; /* by hash, where some run of spots started before */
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

static void put_spot(writer *w, sw_spot spot)
{
    static const char reserved[] = {SW_SKIP,     SW_LOOK, SW_COPY,   SW_REPEAT,   SW_UNDO,
                                    SW_UNDO_ONE, SW_CODE, SW_ACCENT, SW_WIDE_TAIL};
    if (spot.character == SW_BLANK ? w->look & SW_REVERSE_BIT : spot.look != w->look) {
        w->look = spot.look;
        put_change(w, SW_LOOK, spot.look);
    }
    if (spot.character < 0x80 && memchr(reserved, (int)spot.character, sizeof reserved))
        put_change(w, SW_CODE, (int)spot.character);
    else
        w->out += sw_put_character(w->out, spot.character ? spot.character : ' ');
    if (spot.accent)
        put_change(w, SW_ACCENT, spot.accent);
}

static uint32_t landmark(const sw_spot *spots)
{
    uint32_t hash = 0;
    for (int i = 0; i < LANDMARK_SIZE; i++)
        hash = (hash + spots[i].character * SW_LOOKS + spots[i].look) * 2654435761U;
    return (hash >> 16) % LANDMARKS;
}

static int matching(const writer *w, int from, int at)
{
    int length = 0;
    while (from >= 0 && sw_max(from, at) + length < w->count &&
           sw_same_spot(w->before[from + length], w->now[at + length]))
        length++;
    return length;
}

/* How many of these spots differ from the frame before. */
static int changes_in(const writer *w, int at, int length)
{
    int changed = 0;
    for (int i = at; i < at + length; i++)
        changed += !sw_same_spot(w->before[i], w->now[i]);
    return changed;
}

static stretch best_copy(const writer *w, int at)
{
    const int marked = at + LANDMARK_SIZE <= w->count ? w->landmarks[landmark(w->now + at)] : 0;
    stretch best = {marked, matching(w, marked, at), 0};
    for (int i = 0; i < sw_min(w->copies, SHIFTS); i++) {
        const int length = matching(w, at + w->shifts[i], at);
        if (length > best.length)
            best = (stretch){at + w->shifts[i], length, 0};
    }
    best.changed = changes_in(w, at, best.length);
    return best;
}

static stretch best_undo(const writer *w, int at)
{
    stretch undo = {at, 0, 0};
    for (int i = at; i < w->count && sw_same_spot(w->former[i], w->now[i]); i++)
        if (!sw_same_spot(w->before[i], w->now[i]))
            undo = (stretch){at, i + 1 - at, undo.changed + 1};
    return undo;
}

/* These return how many spots they have dealt with. */
static int put_run(writer *w, int at)
{
    int repeats = 0;
    while (at + repeats + 1 < w->count && sw_same_spot(w->now[at], w->now[at + repeats + 1]))
        repeats++;
    put_spot(w, w->now[at]);
    if (repeats < WORTH_REPEATING)
        return 1;
    put_change(w, SW_REPEAT, repeats);
    return 1 + repeats;
}

static int put_next(writer *w, int at)
{
    const int same = matching(w, at, at);
    if (at + same == w->count)
        return same;
    const stretch copy = best_copy(w, at + same);
    const stretch undo = best_undo(w, at + same);
    if (undo.changed && copy.changed < undo.changed + WORTH_COPYING) {
        put_change(w, undo.length == 1 ? SW_UNDO_ONE : SW_UNDO, same);
        if (undo.length > 1)
            put_number(w, undo.length);
        return same + undo.length;
    }
    if (same == 1 && w->now[at].character == SW_BLANK)
        put_spot(w, w->now[at]);
    else if (same)
        put_change(w, SW_SKIP, same);
    if (copy.changed < WORTH_COPYING)
        return same + put_run(w, at + same);
    w->shifts[w->copies++ % SHIFTS] = copy.from - at - same;
    put_change(w, SW_COPY, copy.from);
    put_number(w, copy.length);
    return same + copy.length;
}

size_t sw_frame_room(const sw_picture *picture)
{
    return 64 + 12 * (size_t)sw_spot_count(picture);
}

void sw_write_check(char check[SW_CHECK_SIZE], const char *line, size_t size)
{
    uint64_t sum = sw_checksum(0, line, size) >> 16;
    for (int i = 0; i < SW_CHECK_SIZE; i++, sum /= SW_LAST_BASE)
        check[i] = (char)(SW_LAST_DIGIT + sum % SW_LAST_BASE);
}

size_t sw_write_frame(char *line, sw_moment moment, const sw_past *past, const sw_picture *now)
{
    writer w = {.out = line,
                .before = past->latest.spots,
                .former = past->former.spots,
                .now = now->spots,
                .count = sw_spot_count(now)};
    for (int at = w.count - LANDMARK_SIZE; at >= 0; at--)
        if (w.before[at].character != SW_BLANK)
            w.landmarks[landmark(w.before + at)] = at;
    put_change(&w, moment.whole ? SW_WHOLE_FRAME : SW_CHANGED_FRAME, moment.pause);
    put_number(&w, moment.turn);
    put_number(&w, moment.depth);
    if (moment.whole) {
        put_number(&w, now->size.x);
        put_number(&w, now->size.y);
    }
    put_number(&w, now->cursor.y * now->size.x + now->cursor.x);
    for (int at = 0; at < w.count;)
        at += put_next(&w, at);
    sw_write_check(w.out, line, (size_t)(w.out - line));
    w.out += SW_CHECK_SIZE;
    *w.out++ = '\n';
    return (size_t)(w.out - line);
}
