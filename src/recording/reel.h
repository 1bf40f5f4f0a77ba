/* A recording in memory, with an index by which any frame is quickly reached. */
#ifndef SW_RECORDING_REEL_H
#define SW_RECORDING_REEL_H

#include "files/disk.h"
#include "recording/frame.h"
#include "softwind/errors.h"

typedef struct sw_reel_entry {
    sw_frame_line line;
    sw_moment moment;
} sw_reel_entry;

typedef struct sw_reel {
    sw_bytes bytes;
    sw_reel_entry *frames;
    int count; /* at least 1 */
    int lost;  /* lines that were damaged, or hung on one that was */
    int at;    /* the frame that is the latest in `past` */
    sw_past past;
    sw_picture spare;
} sw_reel;

/* Both leave it at its first frame, or report the cause. Call sw_reel_free even after a failure. */
bool sw_reel_load(sw_reel *reel, const char *path, sw_errors *errors);

/* The reel takes over `bytes`. */
bool sw_reel_read(sw_reel *reel, const char *name, sw_bytes bytes, sw_errors *errors);
void sw_reel_free(sw_reel *reel);

/* Goes to a frame, or to the nearest that there is. */
void sw_reel_seek(sw_reel *reel, int frame);

/* The first frame at this depth, or -1. */
int sw_reel_find_depth(const sw_reel *reel, int depth);

/* The first of the frames of the last so many turns. */
int sw_reel_find_last_turns(const sw_reel *reel, int turns);

static inline sw_moment sw_reel_moment(const sw_reel *reel)
{
    return reel->frames[reel->at].moment;
}

#endif
