/* `cast`: a recording as an asciicast, version 2, for asciinema and its web player. */
#include <inttypes.h>
#include <stdio.h>

#include "recording/reel.h"
#include "recording/shades.h"
#include "tool/commands.h"
#include "tool/tool.h"

/* Everything here is printed inside a JSON string. */
#define CSI "\\u001b["

static void print_look(int look)
{
    const int shade = sw_shade_of(SW_DEFAULT_THEME, look).of_256;
    printf(CSI "0%s%s", look & SW_BOLD_BIT ? ";1" : "", look & SW_REVERSE_BIT ? ";7" : "");
    if (shade != SW_OWN_COLOUR)
        printf(";38;5;%d", shade);
    putchar('m');
}

static void print_changes(const sw_picture *before, const sw_picture *now)
{
    int look = -1;
    for (int at = 0, cursor = -1; at < sw_spot_count(now); at++) {
        const sw_spot spot = now->spots[at];
        if (sw_same_spot(before->spots[at], spot) || spot.character == SW_WIDE_TAIL)
            continue;
        if (at != cursor || at % now->size.x == 0)
            printf(CSI "%d;%dH", at / now->size.x + 1, at % now->size.x + 1);
        if (spot.look != look)
            print_look(spot.look);
        printf("%s%s", spot.character == '"' || spot.character == '\\' ? "\\" : "",
               sw_spell_spot(spot).text);
        look = spot.look;
        cursor = at + 1;
    }
    printf(CSI "m" CSI "%d;%dH", now->cursor.y + 1, now->cursor.x + 1);
}

/* The format has one size for the whole, so it is the largest that the terminal ever had. */
static void print_heading(sw_reel *reel)
{
    sw_point size = reel->past.latest.size;
    for (int i = 0; i < reel->count; i++) {
        if (reel->frames[i].moment.whole) {
            sw_reel_seek(reel, i);
            size = (sw_point){sw_max(size.x, reel->past.latest.size.x),
                              sw_max(size.y, reel->past.latest.size.y)};
        }
    }
    printf("{\"version\":2,\"width\":%d,\"height\":%d,\"title\":\"Softwind\","
           "\"env\":{\"TERM\":\"xterm-256color\"}}\n",
           size.x, size.y);
}

static bool print_frames(sw_reel *reel, sw_picture *before)
{
    int64_t hundredths = 0;
    for (int i = 0; i < reel->count && !ferror(stdout); i++) {
        sw_reel_seek(reel, i);
        const bool resized = !sw_same_point(before->size, reel->past.latest.size);
        if (resized && !sw_picture_reset(before, reel->past.latest.size))
            return false;
        hundredths += sw_reel_moment(reel).pause;
        printf("[%" PRId64 ".%02d,\"o\",\"%s", hundredths / 100, (int)(hundredths % 100),
               resized ? CSI "2J" : "");
        print_changes(before, &reel->past.latest);
        puts("\"]");
        sw_picture_copy(before, &reel->past.latest);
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
        return sw_complain(SW_TOOL, &errors, SW_EXIT_WRONG_CALL);
    }
    sw_reel reel;
    sw_picture before = {0};
    if (sw_reel_load(&reel, path, &errors)) {
        print_heading(&reel);
        if (!print_frames(&reel, &before))
            sw_errors_add(&errors, path, 0, "out of memory");
        if (reel.lost)
            fprintf(stderr, SW_TOOL ": damaged frames left out: %d\n", reel.lost);
    }
    sw_picture_free(&before);
    sw_reel_free(&reel);
    return errors.count ? sw_complain(SW_TOOL, &errors, SW_EXIT_FAILURE)
                        : sw_finish_output(SW_TOOL);
}
