/* A recording loaded for playback, with an index for seeking to any frame. */
#ifndef SW_RECORDING_PLAYBACK_H
#define SW_RECORDING_PLAYBACK_H

#include "files/disk.h"
#include "recording/frame.h"
#include "softwind/errors.h"

typedef struct sw_playback_entry {
    sw_frame_line line;
    sw_frame_info info;
    bool lost; /* it, or one that it depends on, could not be decoded */
} sw_playback_entry;

typedef struct sw_playback {
    sw_bytes bytes;
    sw_playback_entry *frames;
    int count; /* at least 1 */
    int lost;  /* frames that were damaged, or depended on one that was; seeking may find more */
    int at;    /* the frame that is the latest in `history` */
    sw_frame_history history;
    sw_picture scratch_picture;
} sw_playback;

/* Both seek to the first frame, or add an error. Call sw_playback_free even after a failure. */
bool sw_playback_load(sw_playback *playback, const char *path, sw_errors *errors);

/* Takes ownership of `bytes`. */
bool sw_playback_read(sw_playback *playback, const char *name, sw_bytes bytes, sw_errors *errors);
void sw_playback_free(sw_playback *playback);

/* Goes to a frame, or to the nearest that there is. A lost one shows the last good picture. */
void sw_playback_seek(sw_playback *playback, int frame);

/* The first frame at this depth, or -1. */
int sw_playback_find_depth(const sw_playback *playback, int depth);

/* The frame at which the last `turns` turns begin. */
int sw_playback_find_last_turns(const sw_playback *playback, int turns);

static inline sw_frame_info sw_playback_info(const sw_playback *playback)
{
    return playback->frames[playback->at].info;
}

#endif
