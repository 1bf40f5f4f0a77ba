/* Appends each picture that the player sees to her run's recording. */
#ifndef SW_RECORDING_RECORDER_H
#define SW_RECORDING_RECORDER_H

#include "files/disk.h"
#include "recording/frame.h"

/* A zeroed recorder records nothing. */
typedef struct sw_recorder {
    sw_path path;
    uint64_t space; /* the most bytes for all the recordings in its folder, or 0 for no limit */
    bool withheld;  /* it stays private, even in a folder that is shared */
    size_t allowed; /* the size at which that space must next be checked */
    bool is_open;
    int file;
    size_t size; /* of the file */
    sw_frame_history history;
    char *line;
    int since_keyframe, depth;
    int64_t milliseconds; /* of the latest frame */
    int error;            /* the errno of the latest frame, or 0 if it was written */
} sw_recorder;

/* The path of a run's recording in a state folder. `run` is escaped, so it need not be trusted. */
sw_path sw_recording_path(const char *state_dir, const char *run);

/* Does no I/O until the first frame, and then appends to any recording that is there. Set
 * `space` and `withheld` afterwards. */
void sw_recorder_start(sw_recorder *recorder, sw_path path);
void sw_recorder_stop(sw_recorder *recorder);

/* Stops, and deletes the recording. */
void sw_recorder_discard(sw_recorder *recorder);

/* Appends a frame, working out `info.pause` from the time. After a failure the next frame tries
 * again. */
void sw_record(sw_recorder *recorder, const sw_picture *picture, sw_frame_info info,
               int64_t milliseconds);

#endif
