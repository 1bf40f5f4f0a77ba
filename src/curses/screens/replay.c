#include "curses/screens/replay.h"

#include <stdio.h>

#include "curses/panes/frame.h"
#include "curses/screens/choices.h"
#include "recording/recorder.h"

/* Speed is a power of two. Nobody wants to watch her think for more than a second. */
enum { SLOWEST = -2, FASTEST = 6, LONGEST_WAIT = 1000, LEAST_WAIT = 16, DEEPEST = 99 };

typedef struct player {
    sw_terminal *terminal;
    sw_reel *reel;
    bool playing, bare;
    int speed;
} player;

static int crop(int cursor, int size, int room)
{
    return sw_clamp(cursor - room / 2, 0, size - room);
}

/* A picture that is too large is cropped round its cursor. Returns where that is. */
static sw_point draw_picture(const player *p)
{
    const sw_picture *picture = &p->reel->past.latest;
    const sw_point room = p->terminal->picture.size;
    const sw_point corner = {crop(picture->cursor.x, picture->size.x, room.x),
                             crop(picture->cursor.y, picture->size.y, room.y)};
    sw_erase_screen(p->terminal);
    for (int y = 0; y < sw_min(picture->size.y, room.y); y++) {
        const sw_spot *row = sw_picture_row(picture, corner.y + y) + corner.x;
        for (int x = 0; x < sw_min(picture->size.x, room.x); x++)
            if (row[x].character > SW_WIDE_TAIL)
                sw_write_spot(&(sw_pen){p->terminal, {x, y}, room.x - 1}, row[x]);
    }
    return (sw_point){picture->cursor.x - corner.x, picture->cursor.y - corner.y};
}

static void draw_backdrop(void *p)
{
    draw_picture(p);
}

static bool is_at_end(const player *p)
{
    return p->reel->at == p->reel->count - 1;
}

static sw_point draw(const player *p)
{
    const sw_point cursor = draw_picture(p);
    const char *state = p->playing ? "Playing" : "Paused";
    char hints[200];
    snprintf(hints, sizeof hints, "%s|%s%dx %d%%|Space|%s|%s|step|%s|speed|Enter|levels|Esc|back",
             is_at_end(p) ? "The end" : state, p->speed < 0 ? "1/" : "",
             1 << (p->speed < 0 ? -p->speed : p->speed),
             (int)(100LL * (p->reel->at + 1) / p->reel->count), p->playing ? "pause" : "play",
             sw_either(p->terminal, "←→", "<>"), sw_either(p->terminal, "↑↓", "+-"));
    if (!p->bare)
        sw_draw_hints(p->terminal, hints);
    return cursor;
}

static int wait_before(const player *p, int frame)
{
    return (sw_min(10 * p->reel->frames[frame].moment.pause, LONGEST_WAIT) << -SLOWEST) >>
           (p->speed - SLOWEST);
}

/* Frames that come faster than a screen can show them are passed over. False if a key came. */
static bool advance(player *p)
{
    int frame = p->reel->at + 1;
    int wait = wait_before(p, frame);
    for (;
         wait < LEAST_WAIT && frame + 1 < p->reel->count && wait_before(p, frame + 1) < LEAST_WAIT;
         wait++)
        wait += wait_before(p, ++frame);
    if (sw_terminal_key_comes(p->terminal, wait))
        return false;
    sw_reel_seek(p->reel, frame);
    return true;
}

static void toggle(player *p)
{
    if (is_at_end(p))
        sw_reel_seek(p->reel, 0);
    p->playing = !p->playing;
}

/* The first frame of the `index`th level in it, or -1. */
static int start_of_level(const sw_reel *reel, int index)
{
    for (int depth = 0; depth <= DEEPEST; depth++) {
        const int frame = sw_reel_find_depth(reel, depth);
        if (frame >= 0 && index-- == 0)
            return frame;
    }
    return -1;
}

static bool level_item(const void *context, int index, sw_item *item)
{
    const player *p = context;
    const int frame = index ? start_of_level(p->reel, index - 1) : 0;
    if (frame < 0)
        return false;
    const sw_moment moment = p->reel->frames[frame].moment;
    if (index)
        snprintf(item->text, sizeof item->text, "Depth %d, from turn %d", moment.depth,
                 moment.turn);
    else
        snprintf(item->text, sizeof item->text, "%s", p->playing ? "Pause" : "Play");
    return true;
}

static void choose_level(player *p)
{
    sw_list list = {.title = "Recording",
                    .introduction = "While it plays, 1 to 9 and 0 go to a depth, Home and End to "
                                    "either end, and Tab hides the controls.",
                    .source = level_item,
                    .context = p,
                    .draw_backdrop = draw_backdrop,
                    .backdrop = p,
                    .is_menu = true};
    const int chosen = sw_list_run(p->terminal, &list);
    if (chosen == 0)
        toggle(p);
    else if (chosen > 0)
        sw_reel_seek(p->reel, start_of_level(p->reel, chosen - 1));
}

/* The frame that a key jumps to, or -1. */
static int destination(const sw_reel *reel, sw_key key)
{
    if (key >= '0' && key <= '9')
        return sw_reel_find_depth(reel, key == '0' ? 10 : key - '0');
    if (key == SW_KEY_PAGE_UP || key == SW_KEY_PAGE_DOWN)
        return sw_reel_find_depth(reel,
                                  sw_reel_moment(reel).depth + (key == SW_KEY_PAGE_UP ? -1 : 1));
    if (key == SW_KEY_END)
        return reel->count - 1;
    return key == SW_KEY_HOME ? 0 : -1;
}

/* x is frames, and y is less speed. */
static sw_point nudge(const sw_terminal *terminal, sw_key key)
{
    sw_direction direction;
    if ((key < '0' || key > '9') && sw_key_direction(sw_terminal_keys(terminal), key, &direction))
        return sw_step((sw_point){0, 0}, direction);
    return (sw_point){(key == '>' || key == '.') - (key == '<' || key == ','),
                      (key == '-') - (key == '+' || key == '=')};
}

static void obey(player *p, sw_key key)
{
    const sw_point by = nudge(p->terminal, key);
    const int frame = destination(p->reel, key);
    sw_reel_seek(p->reel, frame >= 0 ? frame : p->reel->at + by.x);
    p->playing &= by.x == 0;
    p->speed = sw_clamp(p->speed - by.y, SLOWEST, FASTEST);
    p->bare ^= key == SW_KEY_TAB;
    if (key == ' ')
        toggle(p);
    else if (key == SW_KEY_ENTER)
        choose_level(p);
}

void sw_play_reel(sw_terminal *terminal, sw_reel *reel)
{
    player p = {terminal, reel, .playing = true};
    for (sw_key key = SW_KEY_NONE; key != SW_KEY_ESCAPE && key != 'q';) {
        p.playing &= !is_at_end(&p);
        const sw_point cursor = draw(&p);
        sw_terminal_show(terminal, cursor);
        if (p.playing && advance(&p))
            continue;
        key = sw_terminal_ask(terminal, cursor);
        obey(&p, key);
    }
}

void sw_watch_run(sw_terminal *terminal, const char *home, sw_run_id run, int last_turns)
{
    sw_errors errors = {0};
    sw_reel reel;
    if (sw_reel_load(&reel, sw_recording_path(home, run.text).text, &errors)) {
        sw_reel_seek(&reel, last_turns ? sw_reel_find_last_turns(&reel, last_turns) : 0);
        sw_play_reel(terminal, &reel);
    } else {
        sw_show_text(terminal, "No recording", errors.lines[0]);
    }
    sw_reel_free(&reel);
}
