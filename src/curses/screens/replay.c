#include "curses/screens/replay.h"

#include <errno.h>
#include <stdio.h>
#include <unistd.h>

#include "curses/panes/last_row.h"
#include "curses/screens/boxed_menu.h"
#include "curses/screens/recorded_picture.h"
#include "recording/recorder.h"

/* Speeds are powers of two. Waits are in milliseconds, and longer pauses are cut to MAX_WAIT. */
enum { SLOWEST = -2, FASTEST = 6, MAX_WAIT = 1000, MIN_WAIT = 16 };

typedef struct viewer {
    sw_terminal *terminal;
    sw_playback *playback;
    bool playing, hide_controls;
    int speed;
} viewer;

/* Returns where the cursor is. */
static sw_point draw_picture(const viewer *v)
{
    const sw_picture *picture = &v->playback->history.latest;
    const sw_point corner = sw_draw_recorded(v->terminal, picture, picture->cursor);
    return (sw_point){picture->cursor.x - corner.x, picture->cursor.y - corner.y};
}

static void draw_backdrop(void *v)
{
    draw_picture(v);
}

static bool is_at_end(const viewer *v)
{
    return v->playback->at == v->playback->count - 1;
}

/* Goes above the controls, when part of the picture is cut off. */
static void draw_size_needed(const viewer *v)
{
    const sw_point needed = v->playback->history.latest.size;
    const sw_point room = v->terminal->picture.size;
    if (!sw_is_cropped(v->terminal, &v->playback->history.latest))
        return;
    const sw_style style = {.bold = true, .reverse = true};
    sw_pen pen = sw_pen_in(v->terminal, sw_terminal_area(v->terminal), room.y - 2);
    sw_writef(&pen, style, " Cropped: this recording needs %dx%d, and has %dx%d. Tab hides this.",
              needed.x, needed.y, room.x, room.y);
    sw_write_fill(&pen, style, " ");
}

static sw_point draw(const viewer *v)
{
    const sw_point cursor = draw_picture(v);
    const char *state = v->playing ? "Playing" : "Paused";
    char hints[200];
    snprintf(hints, sizeof hints, "%s|%s%dx %d%%|Space|%s|%s|step|%s|speed|Enter|levels|Esc|back",
             is_at_end(v) ? "The end" : state, v->speed < 0 ? "1/" : "",
             1 << (v->speed < 0 ? -v->speed : v->speed),
             (int)(100LL * (v->playback->at + 1) / v->playback->count),
             v->playing ? "pause" : "play", sw_unicode_or_ascii(v->terminal, "←→", "<>"),
             sw_unicode_or_ascii(v->terminal, "↑↓", "+-"));
    if (!v->hide_controls) {
        draw_size_needed(v);
        sw_draw_hints(v->terminal, hints);
    }
    return cursor;
}

static int wait_before(const viewer *v, int frame)
{
    return (sw_min(10 * v->playback->frames[frame].info.pause, MAX_WAIT) << -SLOWEST) >>
           (v->speed - SLOWEST);
}

/* Skips frames that come faster than a screen can show them. False if a key was pressed. */
static bool advance(viewer *v)
{
    int frame = v->playback->at + 1;
    int wait = wait_before(v, frame);
    for (;
         wait < MIN_WAIT && frame + 1 < v->playback->count && wait_before(v, frame + 1) < MIN_WAIT;
         wait++)
        wait += wait_before(v, ++frame);
    if (sw_terminal_key_ready(v->terminal, wait))
        return false;
    sw_playback_seek(v->playback, frame);
    return true;
}

static void toggle(viewer *v)
{
    if (is_at_end(v))
        sw_playback_seek(v->playback, 0);
    v->playing = !v->playing;
}

/* The first frame of the `index`th level in it, or -1. */
static int start_of_level(const sw_playback *playback, int index)
{
    for (int i = 0; i < playback->count; i++) {
        const bool arrives =
            i == 0 || playback->frames[i].info.depth != playback->frames[i - 1].info.depth;
        if (arrives && index-- == 0)
            return i;
    }
    return -1;
}

static bool level_item(const void *context, int index, sw_list_item *item)
{
    const viewer *v = context;
    const int frame = index ? start_of_level(v->playback, index - 1) : 0;
    if (frame < 0)
        return false;
    const sw_frame_info info = v->playback->frames[frame].info;
    if (index)
        snprintf(item->text, sizeof item->text, "Depth %d, from turn %d", info.depth, info.turn);
    else
        snprintf(item->text, sizeof item->text, "%s", v->playing ? "Pause" : "Play");
    return true;
}

static void choose_level(viewer *v)
{
    sw_list list = {.title = "Recording",
                    .introduction = "While it plays, 1 to 9 and 0 go to a depth, Home and End to "
                                    "either end, and Tab hides the controls.",
                    .source = level_item,
                    .context = v,
                    .draw_backdrop = draw_backdrop,
                    .backdrop = v,
                    .is_menu = true};
    const int chosen = sw_list_run(v->terminal, &list);
    if (chosen == 0)
        toggle(v);
    else if (chosen > 0)
        sw_playback_seek(v->playback, start_of_level(v->playback, chosen - 1));
}

/* The frame that a key jumps to, or -1. */
static int destination(const sw_playback *playback, sw_key key)
{
    if (key >= '0' && key <= '9')
        return sw_playback_find_depth(playback, key == '0' ? 10 : key - '0');
    if (key == SW_KEY_PAGE_UP || key == SW_KEY_PAGE_DOWN)
        return sw_playback_find_depth(playback, sw_playback_info(playback).depth +
                                                    (key == SW_KEY_PAGE_UP ? -1 : 1));
    if (key == SW_KEY_END)
        return playback->count - 1;
    return key == SW_KEY_HOME ? 0 : -1;
}

/* x is the number of frames to step, and y is how much to slow down. */
static sw_point seek_and_speed_change(const sw_terminal *terminal, sw_key key)
{
    sw_direction direction;
    if ((key < '0' || key > '9') && sw_key_direction(sw_terminal_keys(terminal), key, &direction))
        return sw_step((sw_point){0, 0}, direction);
    return (sw_point){(key == '>' || key == '.') - (key == '<' || key == ','),
                      (key == '-') - (key == '+' || key == '=')};
}

static void handle_key(viewer *v, sw_key key)
{
    const sw_point by = seek_and_speed_change(v->terminal, key);
    const int frame = destination(v->playback, key);
    sw_playback_seek(v->playback, frame >= 0 ? frame : v->playback->at + by.x);
    v->playing &= by.x == 0;
    v->speed = sw_clamp(v->speed - by.y, SLOWEST, FASTEST);
    v->hide_controls ^= key == SW_KEY_TAB;
    if (key == ' ')
        toggle(v);
    else if (key == SW_KEY_ENTER)
        choose_level(v);
}

void sw_show_playback(sw_terminal *terminal, sw_playback *playback)
{
    viewer v = {terminal, playback, .playing = true};
    for (sw_key key = SW_KEY_NONE; key != SW_KEY_ESCAPE && key != 'q';) {
        v.playing &= !is_at_end(&v);
        const sw_point cursor = draw(&v);
        sw_terminal_show(terminal, cursor);
        if (v.playing && advance(&v))
            continue;
        key = sw_terminal_get_key(terminal, cursor);
        handle_key(&v, key);
    }
}

void sw_watch_run(sw_terminal *terminal, const char *state_dir, sw_run_id run, int last_turns)
{
    const sw_path path = sw_recording_path(state_dir, run.text);
    sw_errors errors = {0};
    sw_playback playback;
    if (sw_playback_load(&playback, path.text, &errors)) {
        sw_playback_seek(&playback,
                         last_turns ? sw_playback_find_last_turns(&playback, last_turns) : 0);
        sw_show_playback(terminal, &playback);
    } else {
        const bool deleted = access(path.text, F_OK) != 0 && errno == ENOENT;
        sw_show_text(terminal, "No recording",
                     deleted ? "This run's recording has not been kept." : errors.lines[0]);
    }
    sw_playback_free(&playback);
}
