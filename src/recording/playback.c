#include "recording/playback.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "files/array.h"

static bool check_heading(const char *text, const char *name, sw_errors *errors)
{
    const size_t length = strlen(SW_RECORDING_HEADING);
    text += strncmp(text, "\xef\xbb\xbf", 3) == 0 ? 3 : 0;
    const unsigned long format =
        strncmp(text, SW_RECORDING_HEADING, length) == 0 ? strtoul(text + length, NULL, 10) : 0;
    if (format > SW_RECORDING_FORMAT)
        return sw_errors_add(errors, name, 0,
                             "this recording is in format %lu, from a newer Softwind", format);
    return format || sw_errors_add(errors, name, 0, "this is not a Softwind recording");
}

static bool add_frame(sw_playback *playback, sw_playback_entry entry)
{
    sw_playback_entry *frames =
        sw_room_for_one_more(playback->frames, (size_t)playback->count, sizeof *frames);
    if (!frames)
        return false;
    playback->frames = frames;
    playback->frames[playback->count++] = entry;
    return true;
}

static bool index_frames(sw_playback *playback)
{
    const char *next = playback->bytes.data;
    const char *end = next + playback->bytes.size;
    sw_take_frame_line(&next, end);
    for (bool intact = false; next < end;) {
        sw_playback_entry entry = {.line = sw_take_frame_line(&next, end)};
        if (entry.line.start == entry.line.end)
            continue;
        intact = sw_read_frame_info(entry.line, &entry.info) && (intact || entry.info.keyframe);
        playback->lost += !intact;
        if (intact && !add_frame(playback, entry))
            return false;
    }
    return true;
}

bool sw_playback_read(sw_playback *playback, const char *name, sw_bytes bytes, sw_errors *errors)
{
    *playback = (sw_playback){.bytes = bytes, .at = -1};
    if (!check_heading(bytes.data, name, errors))
        return false;
    if (!index_frames(playback))
        return sw_errors_add(errors, name, 0, "%s", strerror(ENOMEM));
    if (playback->count)
        sw_playback_seek(playback, 0);
    return (playback->history.latest.cells && !playback->frames[playback->count - 1].lost) ||
           sw_errors_add(errors, name, 0, "this recording has no frame that can be read");
}

bool sw_playback_load(sw_playback *playback, const char *path, sw_errors *errors)
{
    *playback = (sw_playback){0};
    sw_bytes bytes;
    if (sw_read_up_to(path, SW_MAX_RECORDING_SIZE, &bytes))
        return sw_playback_read(playback, path, bytes, errors);
    return sw_errors_add(errors, path, 0, "%s",
                         errno == EFBIG ? "the file is larger than 256 MiB" : strerror(errno));
}

void sw_playback_free(sw_playback *playback)
{
    free(playback->bytes.data);
    free(playback->frames);
    sw_frame_history_free(&playback->history);
    sw_picture_free(&playback->scratch_picture);
    *playback = (sw_playback){0};
}

/* A frame with a good checksum may still make no sense, which shows only when it is decoded. */
static void lose_until_keyframe(sw_playback *playback, int frame)
{
    do {
        playback->lost += !playback->frames[frame].lost;
        playback->frames[frame++].lost = true;
    } while (frame < playback->count && !playback->frames[frame].info.keyframe);
}

void sw_playback_seek(sw_playback *playback, int frame)
{
    frame = sw_clamp(frame, 0, playback->count - 1);
    if (frame == playback->at)
        return;
    int first = frame;
    while (first != playback->at + 1 && !playback->frames[first].info.keyframe)
        first--;
    for (int i = first; i <= frame; i++) {
        const sw_playback_entry *entry = &playback->frames[i];
        /* A lost keyframe is tried again, since that blanks the picture. */
        if ((entry->info.keyframe || !entry->lost) &&
            !sw_read_frame(entry->line, &playback->history, &playback->scratch_picture))
            lose_until_keyframe(playback, i);
    }
    playback->at = frame;
}

int sw_playback_find_depth(const sw_playback *playback, int depth)
{
    for (int i = 0; i < playback->count; i++)
        if (playback->frames[i].info.depth == depth)
            return i;
    return -1;
}

int sw_playback_find_last_turns(const sw_playback *playback, int turns)
{
    int first = playback->count - 1;
    while (first > 0 && playback->frames[first - 1].info.turn >=
                            playback->frames[playback->count - 1].info.turn - turns)
        first--;
    return first;
}
