#include "curses/screens/play.h"

#include <string.h>

#include "curses/screens/dispatch.h"
#include "curses/screens/look.h"
#include "curses/screens/preview.h"
#include "curses/screens/travel.h"
#include "softwind/lessons.h"

/* The diagonal keys of other roguelikes: letters, and the number pad with or without Num Lock. */
static bool is_diagonal(sw_key key)
{
    return (key >= SW_KEY_HOME && key <= SW_KEY_PAGE_DOWN) ||
           (key <= '~' && strchr("yubnYUN7913", key));
}

static void explain_key(sw_session *session, sw_key key)
{
    const sw_keymap *keymap = sw_terminal_keys(session->terminal);
    if (is_diagonal(key))
        sw_session_notify(session,
                          "Her Highness walks four ways only: north, south, east and west.");
    else
        sw_session_notify(session, "That key does nothing. Press %s for help, or %s for a menu.",
                          sw_key_to_press(keymap, SW_ACTION_HELP).text,
                          sw_key_to_press(keymap, SW_ACTION_MENU).text);
}

/* A left click steps to an adjacent tile, looks at a monster or at her, and otherwise travels. A
 * right click previews a move to the tile, or else looks. Either previews a row of the forecast,
 * and on the last row opens the menu. */
static void handle_click(sw_session *session, sw_key click)
{
    const sw_point her = sw_session_status(session)->at;
    sw_point at;
    if (session->terminal->keyboard.pointer.y == sw_terminal_area(session->terminal).max.y) {
        sw_dispatch(session, SW_ACTION_MENU);
        return;
    }
    if (!sw_clicked_tile(session, click, &at)) {
        sw_preview_clicked_row(session);
        return;
    }
    for (sw_direction way = 0; way <= SW_WEST && click == SW_KEY_CLICK; way++) {
        if (sw_same_point(sw_step(her, way), at)) {
            sw_dispatch(session, (sw_key_action)(SW_ACTION_NORTH + way));
            return;
        }
    }
    if (click == SW_KEY_RIGHT_CLICK && sw_preview_tile(session, at))
        return;
    const sw_thing *top = sw_view_thing_at(sw_session_view(session), at, 0);
    if (click == SW_KEY_RIGHT_CLICK || sw_same_point(at, her) ||
        (top && sw_kind_class(top->kind) == SW_MONSTER))
        sw_look_at(session, at);
    else
        sw_travel_to(session, at);
}

static void handle_key(sw_session *session, sw_key key)
{
    const sw_key_action action = sw_action_for_key(sw_terminal_keys(session->terminal), key);
    *session->notice = '\0';
    session->config_warning = NULL;
    if (sw_session_allows(session, action))
        sw_dispatch(session, action);
    else if (key == SW_KEY_CLICK || key == SW_KEY_RIGHT_CLICK)
        handle_click(session, key);
    else if (key != SW_KEY_ESCAPE && key < SW_KEY_CLICK)
        explain_key(session, key);
    if (sw_game_report(session->game, session->to_report))
        sw_reader_speak_messages(&session->reader, session->terminal, sw_session_view(session));
    session->to_report = SW_EVENT_ANY;
}

void sw_play(sw_session *session)
{
    sw_reader_introduce(&session->reader, session->terminal, sw_session_view(session));
    sw_play_on(session);
}

void sw_play_on(sw_session *session)
{
    const sw_status *status = sw_session_status(session);
    session->request = SW_PLAYS_ON;
    while (status->fate == SW_PLAYING && !session->request && !session->terminal->quitting) {
        sw_reader_speak_changes(&session->reader, session->terminal, sw_session_view(session));
        const sw_point cursor = sw_session_draw(session);
        sw_draw_last_row(session);
        const sw_key key = sw_terminal_get_key(session->terminal, cursor);
        if (key != SW_KEY_NONE)
            handle_key(session, key);
    }
}
