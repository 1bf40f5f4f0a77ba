#include "curses/screens/travel.h"

#include "curses/panes/last_row.h"
#include "curses/screens/descent.h"
#include "curses/screens/dressmaker.h"
#include "curses/words/describe.h"
#include "files/text.h"
#include "softwind/lessons.h"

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

static bool has_route(const sw_session *session, sw_errand errand)
{
    sw_command ignored;
    return sw_view_route(sw_session_view(session), (sw_goal){.errand = errand}, &ignored);
}

static bool has_fresh_announcement(const sw_view *view)
{
    for (int i = sw_view_line_count(view) - 1; i >= 0 && sw_view_line(view, i)->fresh; i--)
        if (sw_view_line(view, i)->tone == SW_TONE_ANNOUNCEMENT)
            return true;
    return false;
}

/* The library does not know the key bindings, so a hint about what to press is added to its
 * message. */
static void explain_end(sw_session *session, sw_errand errand, const char *why)
{
    const sw_keymap *keymap = sw_terminal_keys(session->terminal);
    const bool explored = errand == SW_EXPLORE && !has_route(session, SW_EXPLORE);
    if (explored && sw_game_has_task(session->game))
        sw_session_notify(session, "%s Do as this room asks, or %s skips it.", why,
                          sw_key_to_press(keymap, SW_ACTION_SKIP).text);
    else if (explored && !has_route(session, SW_TO_WAY_DOWN))
        sw_session_notify(session, "%s Try %s for places.", why,
                          sw_key_to_press(keymap, SW_ACTION_GO).text);
    else if (explored)
        sw_session_notify(session, "%s Try %s for places, %s for down.", why,
                          sw_key_to_press(keymap, SW_ACTION_GO).text,
                          sw_key_to_press(keymap, SW_ACTION_DESCEND).text);
    else if (errand == SW_TO_WAY_DOWN && !has_route(session, SW_TO_WAY_DOWN) &&
             has_route(session, SW_EXPLORE))
        sw_session_notify(session, "%s Press %s to explore.", why,
                          sw_key_to_press(keymap, SW_ACTION_EXPLORE).text);
    else
        sw_session_notify(session, "%s", why);
}

/* A journey ends beside a chest or a lever. By ear she cannot tell on which side of her it is. */
static void point_out_goal(sw_session *session, sw_goal goal)
{
    const sw_view *view = sw_session_view(session);
    for (sw_direction way = 0; way <= SW_WEST; way++) {
        const sw_point at = sw_step(sw_view_status(view)->at, way);
        const sw_thing *thing = sw_view_thing_at(view, at, 0);
        if (!thing)
            continue;
        const bool is_full_chest =
            sw_kind_class(thing->kind) == SW_CHEST && thing->state != SW_EMPTY;
        if (goal.errand == SW_TRAVEL ? sw_same_point(at, goal.to)
                                     : goal.errand == SW_EXPLORE && is_full_chest) {
            sw_spoken_text words = {""};
            sw_add_spoken(&words, "%s%sBeside you: %s.", session->notice,
                          *session->notice ? " " : "", sw_describe_thing(view, thing).text);
            sw_session_notify(session, "%s", words.text);
        }
    }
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
    /* A key that was typed ahead would carry her on before she had read why she stopped. */
    if (journey.steps > 0 && goal.errand == SW_EXPLORE &&
        (*why || has_fresh_announcement(sw_session_view(session))))
        sw_terminal_drop_keys(session->terminal);
    if (*why)
        explain_end(session, goal.errand, why);
    if (session->terminal->screen_reader)
        point_out_goal(session, goal);
}

void sw_travel_to(sw_session *session, sw_point to)
{
    sw_go_on_journey(session, (sw_goal){.errand = SW_TRAVEL, .to = to}, SW_NO_ACTION);
    if (!sw_view_has_new_danger(sw_session_view(session)))
        sw_visit_dressmaker(session, to);
}

void sw_explore(sw_session *session)
{
    sw_go_on_journey(session, (sw_goal){.errand = SW_EXPLORE}, SW_ACTION_EXPLORE);
}

/* Where the wind is counting, the first press says the cost and the second rests. */
void sw_rest(sw_session *session)
{
    const int turns = sw_view_rest_turns(sw_session_view(session));
    const int left = sw_session_status(session)->wind_turns;
    if (turns > 0 && left > 0 && !session->knows_rest_cost) {
        session->knows_rest_cost = true;
        sw_session_notify(
            session, "Resting takes up to %d of the wind's %d turn%s. Press %s again to rest.",
            sw_min(turns, left), left, sw_plural_s(left),
            sw_key_to_press(sw_terminal_keys(session->terminal), SW_ACTION_REST).text);
        return;
    }
    sw_go_on_journey(session, (sw_goal){.errand = SW_REST}, SW_ACTION_REST);
}

/* Travel stops on the way down without taking it, since there is no way back up. */
void sw_descend_or_travel(sw_session *session)
{
    if (!sw_session_submit(session, (sw_command){.type = SW_COMMAND_DESCEND})) {
        *session->notice = '\0';
        sw_go_on_journey(session, (sw_goal){.errand = SW_TO_WAY_DOWN}, SW_ACTION_DESCEND);
    } else if (sw_session_status(session)->fate == SW_PLAYING) {
        sw_show_descent(session);
    }
}
