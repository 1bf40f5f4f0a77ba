#include "recording/reel.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "softwind/records.h"

static sw_frame_line take_line(const char **next, const char *end)
{
    const char *newline = memchr(*next, '\n', (size_t)(end - *next));
    sw_frame_line line = {*next, newline ? newline : end};
    *next = newline ? newline + 1 : end;
    line.end -= line.end > line.start && line.end[-1] == '\r';
    return line;
}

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

static bool add_frame(sw_reel *reel, sw_reel_entry entry)
{
    const size_t count = (size_t)reel->count;
    if ((count & (count - 1)) == 0) {
        sw_reel_entry *frames = realloc(reel->frames, (count ? 2 * count : 1) * sizeof *frames);
        if (!frames)
            return false;
        reel->frames = frames;
    }
    reel->frames[reel->count++] = entry;
    return true;
}

static bool index_frames(sw_reel *reel)
{
    const char *next = reel->bytes.data;
    const char *end = next + reel->bytes.size;
    take_line(&next, end);
    for (bool sound = false; next < end;) {
        sw_reel_entry entry = {.line = take_line(&next, end)};
        if (entry.line.start == entry.line.end)
            continue;
        sound = sw_read_moment(entry.line, &entry.moment) && (sound || entry.moment.whole);
        reel->lost += !sound;
        if (sound && !add_frame(reel, entry))
            return false;
    }
    return true;
}

bool sw_reel_read(sw_reel *reel, const char *name, sw_bytes bytes, sw_errors *errors)
{
    *reel = (sw_reel){.bytes = bytes, .at = -1};
    if (!check_heading(bytes.data, name, errors))
        return false;
    if (!index_frames(reel))
        return sw_errors_add(errors, name, 0, "%s", strerror(ENOMEM));
    if (reel->count)
        sw_reel_seek(reel, 0);
    return reel->past.latest.spots ||
           sw_errors_add(errors, name, 0, "this recording has no frame that can be read");
}

bool sw_reel_load(sw_reel *reel, const char *path, sw_errors *errors)
{
    *reel = (sw_reel){0};
    sw_bytes bytes;
    if (sw_read_up_to(path, SW_LARGEST_RECORDING, &bytes))
        return sw_reel_read(reel, path, bytes, errors);
    return sw_errors_add(errors, path, 0, "%s",
                         errno == EFBIG ? "the file is larger than 256 MiB" : strerror(errno));
}

void sw_reel_free(sw_reel *reel)
{
    free(reel->bytes.data);
    free(reel->frames);
    sw_past_free(&reel->past);
    sw_picture_free(&reel->spare);
    *reel = (sw_reel){0};
}

void sw_reel_seek(sw_reel *reel, int frame)
{
    frame = sw_clamp(frame, 0, reel->count - 1);
    if (frame == reel->at)
        return;
    int first = frame;
    while (first != reel->at + 1 && !reel->frames[first].moment.whole)
        first--;
    for (int i = first; i <= frame; i++)
        sw_read_frame(reel->frames[i].line, &reel->past, &reel->spare);
    reel->at = frame;
}

int sw_reel_find_depth(const sw_reel *reel, int depth)
{
    for (int i = 0; i < reel->count; i++)
        if (reel->frames[i].moment.depth == depth)
            return i;
    return -1;
}

int sw_reel_find_last_turns(const sw_reel *reel, int turns)
{
    int first = reel->count - 1;
    while (first > 0 &&
           reel->frames[first - 1].moment.turn >= reel->frames[reel->count - 1].moment.turn - turns)
        first--;
    return first;
}
