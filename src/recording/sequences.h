/* The ANSI sequences that move the cursor, set colours and erase, and how many bytes each takes. */
#ifndef SW_RECORDING_SEQUENCES_H
#define SW_RECORDING_SEQUENCES_H

#include "recording/themes.h"
#include "softwind/geometry.h"

/* The row of a cursor whose place is not known. */
enum { SW_UNKNOWN_ROW = -1 };

/* Appends to `out`, which must have room, and keeps track of what the terminal has been told. */
typedef struct sw_sequence_writer {
    char *out;
    sw_palette palette;
    sw_rendition set;
    sw_point cursor;
} sw_sequence_writer;

/* These two write nothing if there is nothing to change. */
void sw_put_move(sw_sequence_writer *writer, sw_point to);
void sw_put_rendition(sw_sequence_writer *writer, sw_rendition wanted);

/* These blank cells of the cursor's row, on the paper that is set. The cursor stays. */
void sw_put_erasure(sw_sequence_writer *writer, int width);
void sw_put_erasure_to_the_end(sw_sequence_writer *writer);

/* The bytes that sw_put_move would write. */
int sw_move_size(const sw_palette *palette, sw_point from, sw_point to);

/* Roughly the bytes that sw_put_rendition would write. */
static inline int sw_rendition_size(sw_rendition from, sw_rendition to)
{
    enum { OPENING = 2, COLOUR = 9, ATTRIBUTE = 3 };
    const int parameters = COLOUR * ((from.ink != to.ink) + (from.paper != to.paper)) +
                           ATTRIBUTE * ((from.bold != to.bold) + (from.reverse != to.reverse));
    return parameters ? OPENING + parameters : 0;
}

#endif
