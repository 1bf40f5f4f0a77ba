/* This is a travelling salesman's problem. Each stroke is put where it adds least to the route, and
 * parts of the route are then taken out and placed again. */
#include "recording/stroke_order.h"

#include <limits.h>
#include <string.h>

typedef struct stop {
    sw_stroke stroke;
    int onward; /* the bytes from it to the next, or to the finish */
} stop;

/* The first stop has an empty stroke, which stands for the terminal's state. */
typedef struct route {
    const sw_palette *palette;
    sw_point finish;
    int count;
    stop stops[1 + SW_MAX_STROKES];
} route;

static void measure(route *r, int index)
{
    stop *here = &r->stops[index];
    const sw_stroke *from = &here->stroke;
    if (index + 1 == r->count)
        here->onward = sw_move_size(r->palette, from->end, r->finish);
    else
        here->onward = sw_rendition_size(from->shown, here[1].stroke.shown) +
                       sw_move_size(r->palette, from->end, here[1].stroke.at);
}

/* The bytes that a chain of strokes would add after the stop at `index`. Most places are ruled out
 * by their colours alone, so it stops counting once it reaches `limit`. */
static inline int size_added(const route *r, int index, const stop *chain, int length, int limit)
{
    const stop *after = &r->stops[index];
    const sw_stroke *head = &chain[0].stroke;
    const sw_stroke *tail = &chain[length - 1].stroke;
    const sw_rendition entered = sw_shown_after(head, after->stroke.shown);
    const sw_rendition left = length > 1 ? tail->shown : entered;
    const bool last = index + 1 == r->count;
    int added = sw_rendition_size(after->stroke.shown, entered) - after->onward;
    if (added < limit && !last)
        added += sw_rendition_size(left, after[1].stroke.shown);
    if (added < limit)
        added += sw_move_size(r->palette, after->stroke.end, head->at);
    if (added < limit)
        added += sw_move_size(r->palette, tail->end, last ? r->finish : after[1].stroke.at);
    return added;
}

/* Puts a chain where it adds the fewest bytes. A good `guess` at the stop before it saves time. */
static void place(route *r, const stop *chain, int length, int guess)
{
    int after = guess;
    int least = size_added(r, guess, chain, length, INT_MAX);
    for (int i = 0; i < r->count; i++) {
        const int added = size_added(r, i, chain, length, least);
        if (added < least) {
            after = i;
            least = added;
        }
    }
    stop *const first = &r->stops[after + 1];
    memmove(first + length, first, (size_t)(r->count - 1 - after) * sizeof *first);
    r->count += length;
    for (int i = 0; i < length; i++) {
        first[i] = chain[i];
        first[i].stroke.shown = sw_shown_after(&chain[i].stroke, first[i - 1].stroke.shown);
    }
    for (int i = after; i <= after + length; i++)
        measure(r, i);
}

static void place_again(route *r, int first, int length)
{
    stop chain[SW_MAX_STROKES];
    stop *const head = &r->stops[first];
    r->count -= length;
    memcpy(chain, head, (size_t)length * sizeof *head);
    memmove(head, head + length, (size_t)(r->count - first) * sizeof *head);
    measure(r, first - 1);
    place(r, chain, length, first - 1);
}

/* How many stops from `first` on have its ink and paper. */
static int run_of_one_colour(const route *r, int first)
{
    const sw_rendition *shown = &r->stops[first].stroke.shown;
    int end = first + 1;
    while (end < r->count && r->stops[end].stroke.shown.ink == shown->ink &&
           r->stops[end].stroke.shown.paper == shown->paper)
        end++;
    return end - first;
}

/* Spaces are placed last, since they can follow a stroke of any ink. */
void sw_order_strokes(sw_stroke *strokes, int count, const sw_sequence_writer *writer,
                      sw_point finish)
{
    route r;
    r.palette = &writer->palette;
    r.finish = finish;
    r.count = 1;
    r.stops[0].stroke = (sw_stroke){.end = writer->cursor, .shown = writer->set};
    measure(&r, 0);
    for (int i = 0; i < count; i++)
        if (!strokes[i].inkless)
            place(&r, &(stop){.stroke = strokes[i]}, 1, 0);
    for (int i = 0; i < count; i++)
        if (strokes[i].inkless)
            place(&r, &(stop){.stroke = strokes[i]}, 1, 0);
    for (int first = 1, length; first < r.count; first += length) {
        length = run_of_one_colour(&r, first);
        place_again(&r, first, length);
    }
    for (int i = 1; i < r.count; i++)
        place_again(&r, i, 1);
    for (int i = 0; i < count; i++)
        strokes[i] = r.stops[1 + i].stroke;
}
