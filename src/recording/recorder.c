#include "recording/recorder.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "files/sharing.h"
#include "files/state_folder.h"
#include "recording/space.h"

/* Playback seeks from the previous keyframe, and resumes at the next one after damage. */
enum { KEYFRAME_EVERY = 250, MAX_PAUSE = 500 };

/* Measuring a folder is slow, so a recorder makes room for a share of the space at a time. */
enum { SHARES = 16, MAX_SHARE = 256 * 1024 };

sw_path sw_recording_path(const char *state_dir, const char *run)
{
    return sw_state_entry(state_dir, SW_STATE_RECORDINGS, run);
}

static void close_file(sw_recorder *recorder)
{
    if (recorder->is_open)
        sw_close(recorder->file, false);
    recorder->is_open = false;
}

void sw_recorder_stop(sw_recorder *recorder)
{
    close_file(recorder);
    sw_frame_history_free(&recorder->history);
    free(recorder->line);
    *recorder = (sw_recorder){0};
}

void sw_recorder_discard(sw_recorder *recorder)
{
    unlink(recorder->path.text);
    sw_recorder_stop(recorder);
}

void sw_recorder_start(sw_recorder *recorder, sw_path path)
{
    sw_recorder_stop(recorder);
    recorder->path = path;
}

static bool append(sw_recorder *recorder, const char *bytes, size_t size)
{
    recorder->size += size;
    errno = EFBIG;
    return recorder->size <= SW_MAX_RECORDING_SIZE && sw_write_all(recorder->file, bytes, size);
}

/* Format 2 only adds to format 1, so a run from release 0.1 carries on under a raised heading. */
static bool raise_heading(int file, const char *heading, size_t length)
{
    static const char old[] = SW_RECORDING_HEADING "1\n";
    char found[sizeof old] = "";
    if (pread(file, found, sizeof old - 1, 0) < 0)
        return false;
    return strcmp(found, old) != 0 || sw_write_all(file, heading, length);
}

/* The file's last line may be incomplete, so a newline is added first. An incomplete heading is
 * written again. */
static bool open_file(sw_recorder *recorder)
{
    char heading[40];
    const int length =
        snprintf(heading, sizeof heading, SW_RECORDING_HEADING "%d\n", SW_RECORDING_FORMAT);
    if (!sw_make_folders_above(recorder->path.text))
        return false;
    recorder->file = open(recorder->path.text, O_RDWR | O_CREAT | O_CLOEXEC, SW_PRIVATE_FILE);
    recorder->is_open = recorder->file >= 0;
    if (!recorder->is_open || !raise_heading(recorder->file, heading, (size_t)length) ||
        fcntl(recorder->file, F_SETFL, O_APPEND) != 0)
        return false;
    const off_t size = lseek(recorder->file, 0, SEEK_END);
    if (size < 0)
        return false;
    if (!recorder->withheld)
        sw_share(recorder->path.text);
    recorder->size = size < length ? 0 : (size_t)size;
    if (recorder->size)
        return append(recorder, "\n", 1);
    return ftruncate(recorder->file, 0) == 0 && append(recorder, heading, (size_t)length);
}

static bool start_keyframe(sw_recorder *recorder, const sw_picture *picture)
{
    if (!recorder->is_open && !open_file(recorder))
        return false;
    free(recorder->line);
    recorder->line = malloc(sw_max_frame_size(picture));
    recorder->since_keyframe = 0;
    return recorder->line && sw_frame_history_reset(&recorder->history, picture->size);
}

/* This recording may itself be deleted, here or by another game. It then begins again. */
static void keep_within_space(sw_recorder *recorder)
{
    const uint64_t share =
        recorder->space / SHARES < MAX_SHARE ? recorder->space / SHARES : MAX_SHARE;
    if (recorder->is_open && recorder->size >= recorder->allowed) {
        sw_trim_recordings(sw_folder_of(recorder->path.text).text, recorder->space - share);
        recorder->allowed = recorder->size + (size_t)share / 2;
    }
    if (recorder->is_open && !sw_is_linked(recorder->file)) {
        close_file(recorder);
        recorder->allowed = 0;
    }
}

static bool is_unchanged(const sw_picture *before, const sw_picture *now)
{
    return sw_same_point(before->cursor, now->cursor) &&
           memcmp(before->cells, now->cells,
                  (size_t)sw_screen_cell_count(now) * sizeof(sw_screen_cell)) == 0;
}

void sw_record(sw_recorder *recorder, const sw_picture *picture, sw_frame_info info,
               int64_t milliseconds)
{
    if (recorder->space)
        keep_within_space(recorder);
    const bool follows =
        recorder->is_open && sw_same_point(recorder->history.latest.size, picture->size);
    if (!*recorder->path.text || (follows && is_unchanged(&recorder->history.latest, picture)))
        return;
    const int64_t pause =
        recorder->milliseconds ? milliseconds / 10 - recorder->milliseconds / 10 : 0;
    info.pause = pause < 0 || pause > MAX_PAUSE ? MAX_PAUSE : (int)pause;
    info.keyframe =
        !follows || ++recorder->since_keyframe == KEYFRAME_EVERY || info.depth != recorder->depth;
    recorder->milliseconds = milliseconds;
    recorder->depth = info.depth;
    const bool written = (!info.keyframe || start_keyframe(recorder, picture)) &&
                         append(recorder, recorder->line,
                                sw_write_frame(recorder->line, info, &recorder->history, picture));
    recorder->error = written ? 0 : errno;
    if (written)
        sw_frame_history_add(&recorder->history, picture);
    else
        close_file(recorder);
}
