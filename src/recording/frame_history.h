/* The earlier screen contents that a frame can refer to. The writer and the reader keep identical
 * copies. */
#ifndef SW_RECORDING_FRAME_HISTORY_H
#define SW_RECORDING_FRAME_HISTORY_H

#include "recording/picture.h"

/* Start it zeroed. */
typedef struct sw_frame_history {
    sw_picture latest;
    sw_picture before_change; /* each cell as it was before it last changed */
} sw_frame_history;

/* Starts again from a blank screen, for a keyframe. False if there is no memory. */
bool sw_frame_history_reset(sw_frame_history *history, sw_point size);

/* Makes `picture`, which must be of the same size, the latest. */
void sw_frame_history_add(sw_frame_history *history, const sw_picture *picture);

void sw_frame_history_free(sw_frame_history *history);

#endif
