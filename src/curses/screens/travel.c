/* Moves that take more than one key or more than one turn: the leap, and journeys. */
#include "curses/screens/bindings.h"
#include "curses/screens/screens.h"

/* Just slow enough for the eye to follow. */
enum { STEP_MILLISECONDS = 8 };

void sw_leap(sw_session *session)
{
    sw_command command = {.type = SW_COMMAND_LEAP};
    sw_key key = SW_KEY_NONE;
    while (key == SW_KEY_NONE && sw_session_status(session)->leaps) {
        const sw_point cursor =
            sw_draw_frame(session->terminal, sw_session_view(session), &session->camera,
                          (sw_frame){.focus = sw_session_status(session)->at, .leaping = true});
        sw_draw_hints(session->terminal, "Leap which way?||arrows|leap|Esc|stay");
        key = sw_terminal_ask(session->terminal, cursor);
    }
    if (key == SW_KEY_NONE || sw_key_direction(key, &command.direction))
        sw_session_submit(session, command);
}

/* The key that stops a journey does nothing else, unless it is the one that started it. */
static bool is_stopped(sw_session *session, sw_key own_key, int milliseconds)
{
    sw_terminal *terminal = session->terminal;
    const sw_point cursor = sw_session_draw(session);
    sw_draw_hints(terminal, "any key|stop");
    sw_terminal_show(terminal, cursor);
    if (!sw_key_comes(&terminal->keyboard, milliseconds))
        return false;
    const sw_key key = sw_terminal_ask(terminal, cursor);
    return key != own_key && key != SW_KEY_NONE;
}

void sw_go_on_journey(sw_session *session, sw_goal goal, sw_key own_key)
{
    sw_journey journey = {.goal = goal};
    sw_command command;
    const char *why;
    while (sw_journey_next(&journey, sw_session_view(session), &command, &why)) {
        if (journey.steps > 1 &&
            is_stopped(session, own_key, goal.errand == SW_REST ? 0 : STEP_MILLISECONDS))
            return;
        if (!sw_session_submit(session, command))
            return;
    }
    session->notice = *why ? why : NULL;
}

void sw_explore(sw_session *session)
{
    sw_go_on_journey(session, (sw_goal){.errand = SW_EXPLORE}, 'o');
}

void sw_rest(sw_session *session)
{
    sw_go_on_journey(session, (sw_goal){.errand = SW_REST}, 'r');
}

/* Arriving does not descend, since there is no way back up. */
void sw_descend_or_travel(sw_session *session)
{
    if (!sw_session_submit(session, (sw_command){.type = SW_COMMAND_DESCEND})) {
        session->notice = NULL;
        sw_go_on_journey(session, (sw_goal){.errand = SW_TO_WAY_DOWN}, '>');
    }
}
