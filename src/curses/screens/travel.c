#include "curses/screens/travel.h"

/* Just slow enough for the eye to follow. */
enum { STEP_MILLISECONDS = 8 };

/* Any key stops a journey and is discarded, except the key that started it, which is ignored. */
static bool is_stopped(sw_session *session, sw_key_action started_by, int milliseconds)
{
    sw_terminal *terminal = session->terminal;
    const sw_point cursor = sw_session_draw(session);
    sw_draw_hints(terminal, "any key|stop");
    sw_terminal_show(terminal, cursor);
    if (!sw_terminal_key_ready(terminal, milliseconds))
        return false;
    const sw_key key = sw_terminal_get_key(terminal, cursor);
    return key != SW_KEY_NONE && (started_by == SW_NO_ACTION ||
                                  sw_action_for_key(sw_terminal_keys(terminal), key) != started_by);
}

static bool is_explored(const sw_session *session)
{
    sw_command ignored;
    return !sw_view_route(sw_session_view(session), (sw_goal){.errand = SW_EXPLORE}, &ignored);
}

/* The library does not know the key bindings, so a hint about what to press is added to its
 * message. */
static void explain_end(sw_session *session, sw_errand errand, const char *why)
{
    const sw_keymap *keymap = sw_terminal_keys(session->terminal);
    if (errand == SW_EXPLORE && is_explored(session))
        sw_session_notify(session, "%s Try %s for places, %s for down.", why,
                          sw_first_key(keymap, SW_ACTION_GO).text,
                          sw_first_key(keymap, SW_ACTION_DESCEND).text);
    else if (errand == SW_TO_WAY_DOWN && !is_explored(session))
        sw_session_notify(session, "%s Press %s to explore.", why,
                          sw_first_key(keymap, SW_ACTION_EXPLORE).text);
    else
        sw_session_notify(session, "%s", why);
}

void sw_go_on_journey(sw_session *session, sw_goal goal, sw_key_action started_by)
{
    sw_journey journey = {.goal = goal};
    sw_command command;
    const char *why;
    while (sw_journey_next(&journey, sw_session_view(session), &command, &why)) {
        if (journey.steps > 1 && !session->terminal->screen_reader &&
            is_stopped(session, started_by, goal.errand == SW_REST ? 0 : STEP_MILLISECONDS))
            return;
        if (!sw_session_submit(session, command))
            return;
    }
    if (*why)
        explain_end(session, goal.errand, why);
}

void sw_travel_to(sw_session *session, sw_point to)
{
    sw_go_on_journey(session, (sw_goal){.errand = SW_TRAVEL, .to = to}, SW_NO_ACTION);
}

void sw_explore(sw_session *session)
{
    sw_go_on_journey(session, (sw_goal){.errand = SW_EXPLORE}, SW_ACTION_EXPLORE);
}

void sw_rest(sw_session *session)
{
    sw_go_on_journey(session, (sw_goal){.errand = SW_REST}, SW_ACTION_REST);
}

/* Travel stops on the way down without taking it, since there is no way back up. */
void sw_descend_or_travel(sw_session *session)
{
    if (!sw_session_submit(session, (sw_command){.type = SW_COMMAND_DESCEND})) {
        *session->notice = '\0';
        sw_go_on_journey(session, (sw_goal){.errand = SW_TO_WAY_DOWN}, SW_ACTION_DESCEND);
    }
}
