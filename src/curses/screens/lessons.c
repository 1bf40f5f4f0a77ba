#include "curses/screens/lessons.h"

#include <stdio.h>

#include "curses/screens/history.h"
#include "curses/screens/play.h"
#include "softwind/lessons.h"

typedef struct key_namer {
    const sw_terminal *terminal;
    sw_key_text name; /* the latest, which the library borrows */
} key_namer;

static const char *name_key(const char *id, void *context)
{
    key_namer *namer = context;
    const sw_key_action action = sw_key_action_named(id);
    if (action == SW_NO_ACTION)
        return NULL;
    namer->name = sw_key_to_press(sw_terminal_keys(namer->terminal), action);
    return namer->name.text;
}

/* Each room is one lesson, and the level lists them in order. */
typedef struct progress {
    sw_profile_store *profile;
    const sw_view *view;
    int done;         /* lessons passed or skipped */
    int done_earlier; /* those of them that she did before this visit */
} progress;

/* A failure to save is reported on exit, when the profile is tried again. */
static void keep_place(const progress *place, int done)
{
    sw_profile_set_lessons_done(sw_stored_profile(place->profile), done);
    sw_profile_store_save(place->profile);
}

/* Tasks are not simply counted, since a defeat restarts a room whose task may be done already. */
static void note_lesson_done(const sw_event *event, void *context)
{
    progress *place = context;
    place->done = sw_max(place->done, sw_view_tile(place->view, event->at).room + 1);
    keep_place(place, place->done);
}

static sw_next_screen show_report(sw_session *session, const progress *place)
{
    static const sw_next_entry entries[] = {{{'n', "On to the real thing"}, SW_NEXT_NEW_RUN, true},
                                            {{'p', "Practise with etudes"}, SW_NEXT_ETUDES, true},
                                            {{'r', "The lessons again"}, SW_NEXT_LEARN, true},
                                            {{'m', "Read the history"}, SW_NEXT_TITLE, true},
                                            {{'t', "Title screen"}, SW_NEXT_TITLE, true},
                                            {{'q', "Quit"}, SW_NEXT_QUIT, true},
                                            {.offered = false}};
    const bool finished = sw_session_status(session)->fate == SW_WON;
    char earlier[40] = "";
    char report[200];
    if (place->done_earlier)
        snprintf(earlier, sizeof earlier, " Done earlier: %d.", place->done_earlier);
    snprintf(report, sizeof report, "%s\nLessons passed: %d. Skipped: %d.%s",
             !finished                  ? "School is out."
             : session->lessons_skipped ? "Her Highness has attended most of her education."
                                        : "Her Highness's education is complete.",
             place->done - place->done_earlier - session->lessons_skipped, session->lessons_skipped,
             earlier);
    sw_list list = sw_menu_of("School report", NULL, sw_session_backdrop, session);
    list.introduction = report;
    for (;;) {
        const sw_next_entry chosen = sw_choose_next(session->terminal, &list, entries);
        if (chosen.choice.key != 'm')
            return chosen.next;
        sw_show_history(session);
    }
}

/* Skips up to `most` lessons, and returns how many there were to skip. */
static int skip_lessons(sw_game *game, int most)
{
    int skipped = 0;
    while (skipped < most && sw_game_has_task(game) && sw_game_skip_task(game))
        skipped++;
    return skipped;
}

typedef enum starting_point { BACK_OUT = SW_LIST_CLOSED, CARRY_ON, START_AGAIN } starting_point;

static starting_point ask_where_to_start(sw_terminal *terminal, const sw_view *view, int done)
{
    const sw_room *room = sw_view_room(view, sw_view_tile(view, sw_view_status(view)->at).room);
    char carry_on[120];
    snprintf(carry_on, sizeof carry_on, "Carry on at lesson %d: %.80s", done + 1,
             room ? room->name : "");
    const sw_choice choices[] = {
        [CARRY_ON] = {'c', carry_on}, [START_AGAIN] = {'b', "Begin again"}, {0}};
    sw_list list = sw_menu_of("The lessons", choices, NULL, NULL);
    list.hints = NULL;
    return (starting_point)sw_list_run(terminal, &list);
}

/* Returns the game at her place in it, or NULL if she backs out or there is an error. */
static sw_game *open_lessons(sw_terminal *terminal, const sw_content *content, sw_setup setup,
                             progress *place, sw_errors *errors)
{
    sw_game *game = sw_game_new(content, setup, errors);
    if (!game)
        return NULL;
    const int done = skip_lessons(game, sw_profile_lessons_done(sw_stored_profile(place->profile)));
    const starting_point start =
        done ? ask_where_to_start(terminal, sw_game_view(game), done) : CARRY_ON;
    if (start == CARRY_ON) {
        place->done = place->done_earlier = done;
        return game;
    }
    sw_game_free(game);
    if (start == BACK_OUT)
        return NULL;
    keep_place(place, 0);
    return sw_game_new(content, setup, errors);
}

sw_next_screen sw_give_lessons(sw_terminal *terminal, const sw_content *content,
                               sw_profile_store *profile, sw_setup setup,
                               const char *config_warning, sw_errors *errors)
{
    const sw_source lessons = sw_learning_level();
    key_namer namer = {terminal, {""}};
    progress place = {.profile = profile};
    sw_session session;
    setup = (sw_setup){.seed = setup.seed,
                       .level = &lessons,
                       .developer = setup.developer,
                       .practice = true,
                       .wording = {terminal->screen_reader, name_key, &namer}};
    sw_game *game = open_lessons(terminal, content, setup, &place, errors);
    if (!game)
        return errors->count ? SW_NEXT_QUIT : SW_NEXT_TITLE;

    place.view = sw_game_view(game);
    sw_session_open(&session, terminal, content, game);
    sw_game_subscribe(game, SW_EVENT_TASK_DONE, note_lesson_done, &place);
    session.config_warning = config_warning;
    sw_play(&session);

    const sw_fate fate = sw_session_status(&session)->fate;
    if (fate == SW_WON)
        keep_place(&place, 0);
    const sw_next_screen next = fate == SW_PLAYING ? SW_NEXT_TITLE : show_report(&session, &place);
    sw_game_free(game);
    return next;
}
