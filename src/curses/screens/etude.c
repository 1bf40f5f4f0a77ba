#include "curses/screens/etude.h"

#include <stdio.h>
#include <stdlib.h>

#include "curses/screens/play.h"
#include "curses/terminal/speech.h"
#include "files/text.h"

/* Without dice the same moves give the same game, so undoing one plays the others again. */
static sw_game *replay(const sw_etude_context *etudes, const sw_etude *etude,
                       const sw_move_log *log)
{
    sw_game *game =
        sw_game_new(etudes->content, (sw_setup){.level = &etude->level}, etudes->errors);
    for (int i = 0; game && i < log->count; i++)
        sw_game_submit(game, log->moves[i]);
    return game;
}

static sw_key key_of(const sw_session *session, sw_key_action action)
{
    return sw_key_for_action(sw_terminal_keys(session->terminal), action);
}

static void introduce(const sw_session *session, int number)
{
    const sw_keymap *keys = sw_terminal_keys(session->terminal);
    const sw_key_text undo = sw_key_to_press(keys, SW_ACTION_UNDO);
    const sw_key_text restart = sw_key_to_press(keys, SW_ACTION_RESTART);
    const sw_key_text hint = sw_key_to_press(keys, SW_ACTION_HINT);
    if (number)
        sw_speak(session->terminal, "Etude %d.", number);
    sw_speak(session->terminal, "%s: undo. %s: restart. %s: hint.", undo.text, restart.text,
             hint.text);
}

/* The menu covers the side panes, so that the map and the last lines of the crawl can be read. */
static sw_list result_menu(sw_session *session, const char *title, const char *text,
                           const sw_choice *choices)
{
    sw_list list = sw_menu_of(title, choices, sw_session_backdrop, session);
    list.introduction = *text ? text : NULL;
    list.min_left = session->camera.area.max.x + 1;
    list.sits_low = true;
    return list;
}

/* Escape undoes, since that is what she nearly always wants. */
static sw_request_to_stop ask_after_failure(sw_session *session)
{
    static const sw_request_to_stop requests[] = {SW_WANTS_UNDO, SW_WANTS_RESTART, SW_WANTS_ETUDES};
    const sw_choice choices[] = {{key_of(session, SW_ACTION_UNDO), "Undo that move"},
                                 {key_of(session, SW_ACTION_RESTART), "Start again"},
                                 {key_of(session, SW_ACTION_ABANDON), "Choose another etude"},
                                 {0}};
    char cause[160];
    snprintf(cause, sizeof cause, "%s.", sw_session_status(session)->ending);
    sw_capitalise(cause);
    sw_list list = result_menu(session, "Not like that", cause, choices);
    return requests[sw_max(0, sw_list_run(session->terminal, &list))];
}

static sw_request_to_stop ask_after_success(const sw_etude_context *etudes, sw_session *session,
                                            const sw_etude *etude, int number)
{
    static const sw_request_to_stop requests[] = {SW_WANTS_NEXT_ETUDE, SW_WANTS_RESTART,
                                                  SW_WANTS_ETUDES};
    const sw_choice choices[] = {{SW_KEY_NONE, "The next etude"},
                                 {key_of(session, SW_ACTION_RESTART), "This one again"},
                                 {key_of(session, SW_ACTION_ABANDON), "Choose another etude"},
                                 {0}};
    const sw_status *status = sw_session_status(session);
    const int first = !number || number == sw_etude_count();
    char title[80];
    char text[SW_ERROR_SIZE + 80] = "";
    snprintf(title, sizeof title, "Solved in %d move%s", status->turn, sw_plural_s(status->turn));
    if (status->turn == status->par)
        sw_append(text, sizeof text, "That is par.");
    else if (status->par)
        sw_append(text, sizeof text, "Par is %d.", status->par);
    if (number && !sw_record_etude(etudes->profile, etude->id, status->turn))
        sw_append(text, sizeof text, "\nCould not save that: %s", etudes->profile->error);
    sw_list list = result_menu(session, title, text, choices + first);
    const int chosen = sw_list_run(session->terminal, &list);
    return chosen < 0 ? SW_WANTS_ETUDES : requests[first + chosen];
}

/* The camera and what a screen reader has already told her carry over. */
static void reopen(sw_session *session, sw_game *game)
{
    const sw_camera camera = session->camera;
    const sw_reader reader = session->reader;
    sw_game_free(session->game);
    sw_session_open(session, session->terminal, session->content, game);
    session->camera = camera;
    session->reader = reader;
    session->reader.pending = session->terminal->screen_reader;
}

sw_etude_exit sw_play_etude(const sw_etude_context *etudes, const sw_etude *etude, int number)
{
    sw_move_log log = {0};
    sw_session session;
    sw_request_to_stop request = SW_WANTS_TITLE;
    sw_game *game = replay(etudes, etude, &log);
    if (!game)
        return SW_ETUDE_TO_TITLE;
    sw_session_open(&session, etudes->terminal, etudes->content, game);
    session.etude_moves = &log;
    introduce(&session, number);
    sw_play(&session);
    while (!etudes->terminal->quitting) {
        const sw_fate fate = sw_session_status(&session)->fate;
        if (fate == SW_PLAYING)
            request = session.request;
        else
            request = fate == SW_WON ? ask_after_success(etudes, &session, etude, number)
                                     : ask_after_failure(&session);
        if (request != SW_WANTS_UNDO && request != SW_WANTS_RESTART)
            break;
        log.count = request == SW_WANTS_UNDO ? log.count - 1 : 0;
        game = replay(etudes, etude, &log);
        if (!game)
            break;
        reopen(&session, game);
        session.etude_moves = &log;
        sw_speak(etudes->terminal, request == SW_WANTS_UNDO ? "Undone." : "Back at the start.");
        sw_play_on(&session);
    }
    sw_game_free(session.game);
    free(log.moves);
    if (etudes->terminal->quitting || etudes->errors->count || request == SW_WANTS_TITLE)
        return SW_ETUDE_TO_TITLE;
    return request == SW_WANTS_NEXT_ETUDE ? SW_ETUDE_TO_NEXT : SW_ETUDE_TO_LIST;
}
