/* The order in which strokes are sent. It matters, since changes of colour and moves of the cursor
 * are two thirds of a frame's bytes. */
#ifndef SW_RECORDING_STROKE_ORDER_H
#define SW_RECORDING_STROKE_ORDER_H

#include "recording/sequences.h"
#include "recording/strokes.h"

/* Ordering takes the square of their number, so a frame is sent in batches. A batch is whole rows,
 * and ends once it has this many. A step seldom has more. */
enum { SW_STROKE_BATCH = 200, SW_MAX_STROKES = SW_STROKE_BATCH + SW_MAX_PICTURE_WIDTH };

/* Sorts strokes so that they take few bytes, given the writer's state before them and that the
 * cursor goes to `finish` after them. */
void sw_order_strokes(sw_stroke *strokes, int count, const sw_sequence_writer *writer,
                      sw_point finish);

#endif
