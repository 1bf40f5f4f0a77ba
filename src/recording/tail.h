/* Follows a recording that another process is still adding to, and holds its latest picture. */
#ifndef SW_RECORDING_TAIL_H
#define SW_RECORDING_TAIL_H

#include <sys/types.h>

#include "files/disk.h"
#include "recording/frame.h"

/* It never reads more of a recording's end than this. */
enum { SW_MAX_TAIL_SIZE = 8 * 1024 * 1024 };

/* Set `path` and zero the rest. */
typedef struct sw_tail {
    sw_path path;
    ino_t inode;
    off_t offset;   /* of the first line that has not been taken */
    time_t changed; /* when the file was last added to */
    bool intact;    /* every frame since the last keyframe was whole */
    sw_frame_info info;
    sw_frame_history history; /* `latest` has no cells until there is a picture */
    sw_picture scratch_picture;
} sw_tail;

/* Takes the whole lines of `bytes`, and moves `offset` past them. Returns whether there is a new
 * picture. */
bool sw_tail_take(sw_tail *tail, sw_bytes bytes);

/* The same, with whatever has been added to the file. */
bool sw_tail_update(sw_tail *tail);

void sw_tail_free(sw_tail *tail);

#endif
