/* `cast`: a recording as an asciicast, version 2, for asciinema and its web player. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "cli/json.h"
#include "recording/ansi.h"
#include "recording/playback.h"
#include "tool/commands.h"
#include "tool/tool.h"

/* An asciicast has a single size, so the largest in the recording is used. */
static void print_heading(sw_playback *playback)
{
    sw_point size = playback->history.latest.size;
    for (int i = 0; i < playback->count; i++) {
        if (playback->frames[i].info.keyframe) {
            sw_playback_seek(playback, i);
            size = (sw_point){sw_max(size.x, playback->history.latest.size.x),
                              sw_max(size.y, playback->history.latest.size.y)};
        }
    }
    printf("{\"version\":2,\"width\":%d,\"height\":%d,\"title\":\"Softwind\","
           "\"env\":{\"TERM\":\"xterm-256color\"}}\n",
           size.x, size.y);
}

static bool print_frames(sw_playback *playback, sw_picture *before)
{
    const sw_palette palette = {.theme = SW_DEFAULT_THEME, .depth = SW_256_COLOURS};
    int64_t hundredths = 0;
    for (int i = 0; i < playback->count && !ferror(stdout); i++) {
        sw_playback_seek(playback, i);
        const sw_picture *now = &playback->history.latest;
        char *text = malloc(sw_max_ansi_size(now) + 1);
        if (!text)
            return false;
        hundredths += sw_playback_info(playback).pause;
        text[sw_write_ansi(text, palette, before, now)] = '\0';
        printf("[%" PRId64 ".%02d,\"o\",", hundredths / 100, (int)(hundredths % 100));
        sw_json_string(&(sw_json){0}, NULL, text);
        puts("]");
        free(text);
        if (!sw_picture_copy(before, now))
            return false;
    }
    return true;
}

sw_exit sw_tool_cast(char *const *arguments)
{
    const char *path = NULL;
    sw_exit status;
    if (!sw_tool_read_flags(arguments, "cast RECORDING >FILE.cast", (const sw_flag[]){{0}}, &path,
                            &status))
        return status;
    if (!path)
        return sw_tool_wrong_call("cast needs a recording");
    sw_errors errors = {0};
    sw_playback playback;
    sw_picture before = {0};
    if (sw_playback_load(&playback, path, &errors)) {
        print_heading(&playback);
        if (!print_frames(&playback, &before))
            sw_errors_add(&errors, path, 0, "out of memory");
        if (playback.lost)
            fprintf(stderr, SW_TOOL ": damaged frames left out: %d\n", playback.lost);
    }
    sw_picture_free(&before);
    sw_playback_free(&playback);
    return sw_tool_finish(&errors);
}
