/* What a frame may refer back to. The writer and the reader each keep one, in step. */
#ifndef SW_RECORDING_PAST_H
#define SW_RECORDING_PAST_H

#include "recording/picture.h"

/* All zero has no frame yet. */
typedef struct sw_past {
    sw_picture latest;
    sw_picture former; /* each cell as it was before it last changed */
} sw_past;

/* Starts again from a blank screen, for a whole frame. False if there is no memory. */
bool sw_past_forget(sw_past *past, sw_point size);

/* Takes in a picture of that same size. */
void sw_past_add(sw_past *past, const sw_picture *picture);

void sw_past_free(sw_past *past);

#endif
