/* `cast`: a recording as an asciicast, version 2, for asciinema and its web player. */
#include <inttypes.h>
#include <stdio.h>

#include "recording/playback.h"
#include "recording/themes.h"
#include "tool/commands.h"
#include "tool/tool.h"

/* Everything here is printed inside a JSON string. */
#define CSI "\\u001b["

static void print_style(sw_packed_style style)
{
    const sw_rendition shown = sw_render_style(
        (sw_palette){.theme = SW_DEFAULT_THEME, .depth = SW_256_COLOURS}, sw_unpack_style(style));
    printf(CSI "0%s%s;38;5;%d;48;5;%dm", shown.bold ? ";1" : "", shown.reverse ? ";7" : "",
           shown.ink, shown.paper);
}

/* With no picture `before`, every cell is printed, which paints the ground. */
static void print_changes(const sw_picture *before, const sw_picture *now)
{
    sw_packed_style packed_style = UINT64_MAX;
    for (int at = 0, cursor = -1; at < sw_screen_cell_count(now); at++) {
        const sw_screen_cell cell = now->cells[at];
        if ((before && sw_same_screen_cell(before->cells[at], cell)) ||
            cell.character == SW_WIDE_TAIL)
            continue;
        if (at != cursor || at % now->size.x == 0)
            printf(CSI "%d;%dH", at / now->size.x + 1, at % now->size.x + 1);
        if (cell.packed_style != packed_style)
            print_style(cell.packed_style);
        printf("%s%s", cell.character == '"' || cell.character == '\\' ? "\\" : "",
               sw_screen_cell_utf8(cell).text);
        packed_style = cell.packed_style;
        cursor = at + 1;
    }
    printf(CSI "m" CSI "%d;%dH", now->cursor.y + 1, now->cursor.x + 1);
}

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
    int64_t hundredths = 0;
    for (int i = 0; i < playback->count && !ferror(stdout); i++) {
        sw_playback_seek(playback, i);
        const bool resized = !sw_same_point(before->size, playback->history.latest.size);
        if (resized && !sw_picture_reset(before, playback->history.latest.size))
            return false;
        hundredths += sw_playback_info(playback).pause;
        printf("[%" PRId64 ".%02d,\"o\",\"%s", hundredths / 100, (int)(hundredths % 100),
               resized ? CSI "2J" : "");
        print_changes(resized ? NULL : before, &playback->history.latest);
        puts("\"]");
        sw_picture_copy(before, &playback->history.latest);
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
    sw_errors errors = {0};
    if (!path) {
        sw_errors_add(&errors, NULL, 0, "cast needs a recording");
        return sw_print_first_error(SW_TOOL, &errors, SW_EXIT_USAGE);
    }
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
    return errors.count ? sw_print_first_error(SW_TOOL, &errors, SW_EXIT_FAILURE)
                        : sw_finish_output(SW_TOOL);
}
