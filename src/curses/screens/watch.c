#include "curses/screens/watch.h"

#include <stdio.h>
#include <string.h>

#include "curses/panes/layout.h"
#include "curses/screens/recorded_picture.h"
#include "curses/terminal/signals.h"
#include "curses/terminal/speech.h"
#include "curses/words/describe.h"
#include "curses/words/recorded_words.h"
#include "files/live_games.h"
#include "files/results.h"
#include "recording/recorder.h"
#include "recording/tail.h"

enum { POLL_MILLISECONDS = 50, NEWS_ROWS = 4, PAN_COLUMNS = 10, PAN_ROWS = 4 };

typedef enum presence { AWAY, FINISHED, PLAYING, HIDDEN } presence;

typedef struct follower {
    sw_terminal *terminal;
    const char *state_dir, *name;
    presence presence;
    sw_run_id run;         /* the latest that was shown */
    sw_ending_text ending; /* of that run, if she has FINISHED it */
    sw_tail tail;
    sw_point pan;    /* from the player's cursor to the middle of the screen */
    sw_point corner; /* the cell of the picture that is at the top left */
    bool hide_bars;
    sw_recorded_words said; /* the latest that was spoken */
} follower;

static sw_spoken_text describe_presence(const follower *f)
{
    static const char *const words[] = {[AWAY] = "has left the map",
                                        [FINISHED] = "has finished: ",
                                        [PLAYING] = "is playing",
                                        [HIDDEN] = "is in today's dungeon"};
    sw_spoken_text sentence = {""};
    sw_add_spoken(&sentence, "%s %s%s", f->name, words[f->presence],
                  f->presence == FINISHED ? f->ending.text : "");
    return sentence;
}

/* A game writes its results before it leaves the list of those being played. */
static bool find_ending(follower *f)
{
    sw_slot slot;
    sw_slot_init(&slot, f->state_dir, f->name);
    return sw_results_find(&slot, f->run, &f->ending);
}

/* The recording is read after the list, so that the last frame of a run is not missed. */
static bool update(follower *f)
{
    sw_live_game game;
    const presence before = f->presence;
    if (sw_find_live_game(f->state_dir, f->name, &game))
        f->presence = game.spoiler ? HIDDEN : PLAYING;
    else if (before != FINISHED)
        f->presence = before == PLAYING && find_ending(f) ? FINISHED : AWAY;
    if (f->presence == PLAYING) {
        f->run = game.run;
        const sw_path path = sw_recording_path(f->state_dir, game.run.text);
        if (strcmp(path.text, f->tail.path.text) != 0) {
            sw_tail_free(&f->tail);
            f->tail.path = path;
        }
    }
    const bool changed = sw_tail_update(&f->tail);
    if (changed && f->terminal->idle_limit)
        sw_set_idle_alarm(f->terminal->idle_limit);
    return changed || f->presence != before;
}

/* What a crop would lose of the status and the crawl is written again at the top and bottom. */
static void draw_words(const follower *f, const sw_picture *picture)
{
    const sw_terminal *terminal = f->terminal;
    const sw_point last = sw_terminal_area(terminal).max;
    const sw_recorded_words status = sw_recorded_status(picture);
    const sw_recorded_words news = sw_recorded_news(picture);
    const int rows = sw_min(sw_rows_needed(terminal, news.text, last.x + 1), NEWS_ROWS);
    if (*status.text) {
        sw_pen pen = {terminal, {0, 0}, last.x};
        sw_write(&pen, SW_BOLD, status.text);
        sw_write_fill(&pen, SW_NORMAL, " ");
    }
    for (int y = last.y - rows; y < last.y; y++)
        sw_write_fill(&(sw_pen){terminal, {0, y}, last.x}, SW_NORMAL, " ");
    sw_write_wrapped(terminal, (sw_rect){{0, last.y - rows}, {last.x, last.y - 1}}, SW_NORMAL,
                     news.text);
}

static void draw_bar(const follower *f, const sw_picture *picture)
{
    const sw_style style = {.bold = true, .reverse = true};
    const sw_rect area = sw_terminal_area(f->terminal);
    sw_pen pen = sw_pen_in(f->terminal, area, area.max.y);
    char keys[80] = " Tab hides  Esc back ";
    if (picture->cells && sw_is_cropped(f->terminal, picture))
        snprintf(keys, sizeof keys, " %dx%d: arrows pan  Tab hides  Esc back ", picture->size.x,
                 picture->size.y);
    sw_write_right(&pen, style, keys);
    sw_writef(&pen, style, " %s", describe_presence(f).text);
    sw_write_fill(&pen, style, " ");
}

static sw_point draw(follower *f)
{
    const sw_picture *picture = &f->tail.history.latest;
    sw_erase_screen(f->terminal);
    if (picture->cells)
        f->corner = sw_draw_recorded(
            f->terminal, picture,
            (sw_point){picture->cursor.x + f->pan.x, picture->cursor.y + f->pan.y});
    if (picture->cells && !f->hide_bars && sw_is_cropped(f->terminal, picture))
        draw_words(f, picture);
    if (!f->hide_bars)
        draw_bar(f, picture);
    return (sw_point){picture->cursor.x - f->corner.x, picture->cursor.y - f->corner.y};
}

/* A turn is several frames, so what has just been said is not repeated. */
static void speak_turn(follower *f)
{
    sw_recorded_words words;
    if (!f->terminal->screen_reader || !f->tail.history.latest.cells)
        return;
    snprintf(words.text, sizeof words.text, "Turn %d. %.2000s", f->tail.info.turn,
             sw_recorded_news(&f->tail.history.latest).text);
    if (strncmp(words.text, f->said.text, strlen(words.text)) == 0)
        return;
    sw_speak(f->terminal, "%s", words.text);
    f->said = words;
}

static void speak_status(const follower *f)
{
    if (f->tail.history.latest.cells)
        sw_speak(f->terminal, "%s", sw_recorded_status(&f->tail.history.latest).text);
}

/* Moves the view by so many cells from where it is, which may be against an edge. */
static void pan_by(follower *f, sw_point by)
{
    const sw_point room = f->terminal->picture.size;
    const sw_point cursor = f->tail.history.latest.cursor;
    f->pan = (sw_point){f->corner.x + room.x / 2 + by.x - cursor.x,
                        f->corner.y + room.y / 2 + by.y - cursor.y};
}

/* False if the key leaves. */
static bool handle_key(follower *f, sw_key key)
{
    const sw_point room = f->terminal->picture.size;
    const sw_point click = f->terminal->keyboard.pointer;
    sw_direction direction;
    if (key == SW_KEY_ESCAPE || key == 'q' || key == SW_KEY_RIGHT_CLICK ||
        (key == SW_KEY_CLICK && click.y == room.y - 1 && !f->hide_bars))
        return false;
    if (key == SW_KEY_CLICK) {
        pan_by(f, (sw_point){click.x - room.x / 2, click.y - room.y / 2});
    } else if (key == SW_KEY_ENTER) {
        f->pan = (sw_point){0, 0};
        speak_status(f);
    } else if (key == SW_KEY_TAB) {
        f->hide_bars = !f->hide_bars;
    } else if (sw_key_direction(sw_terminal_keys(f->terminal), key, &direction)) {
        const sw_point way = sw_step((sw_point){0, 0}, direction);
        pan_by(f, (sw_point){way.x * PAN_COLUMNS, way.y * PAN_ROWS});
    }
    return true;
}

/* False if a key came first. */
static bool await_change(follower *f)
{
    const presence before = f->presence;
    do {
        if (sw_terminal_key_ready(f->terminal, POLL_MILLISECONDS))
            return false;
    } while (!update(f));
    speak_turn(f);
    if (f->presence != before)
        sw_speak(f->terminal, "%s.", describe_presence(f).text);
    return true;
}

void sw_follow_player(sw_terminal *terminal, const char *state_dir, const char *name)
{
    follower f = {terminal, state_dir, name, .presence = AWAY};
    update(&f);
    sw_speak(terminal, "%s. Enter says her status, and Escape goes back.",
             describe_presence(&f).text);
    speak_status(&f);
    speak_turn(&f);
    for (bool watching = true; watching;) {
        const sw_point cursor = draw(&f);
        sw_terminal_show(terminal, cursor);
        watching = await_change(&f) || handle_key(&f, sw_terminal_poll_key(terminal));
    }
    sw_tail_free(&f.tail);
}
