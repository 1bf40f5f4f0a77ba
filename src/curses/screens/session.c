#include "curses/screens/session.h"

#include "curses/screens/screens.h"

/* A new level is a cut, and not a scroll. */
static void reset_camera(const sw_event *event, void *context)
{
    (void)event;
    ((sw_session *)context)->camera = (sw_camera){0};
}

void sw_session_open(sw_session *session, sw_terminal *terminal, const sw_content *content,
                     sw_game *game)
{
    *session = (sw_session){.terminal = terminal, .content = content, .game = game};
    sw_game_subscribe(game, SW_EVENT_ARRIVED, reset_camera, session);
    if (sw_session_status(session)->developer)
        sw_game_subscribe(game, SW_EVENT_ANY, sw_trace_event, session);
}

sw_point sw_session_draw(sw_session *session)
{
    return sw_draw_frame(session->terminal, sw_session_view(session), &session->camera,
                         (sw_frame){.focus = sw_session_status(session)->at});
}

void sw_session_backdrop(void *session)
{
    sw_session_draw(session);
}

bool sw_ask_yes(sw_terminal *terminal, const char *question, void (*draw)(void *), void *backdrop)
{
    sw_key key = SW_KEY_NONE;
    while (key == SW_KEY_NONE) {
        sw_erase_screen();
        if (draw)
            draw(backdrop);
        key = sw_terminal_ask(terminal, sw_draw_notice(terminal, question, " (y/n) "));
    }
    return key == 'y' || key == 'Y';
}

bool sw_session_submit(sw_session *session, sw_command command)
{
    sw_answer answer = sw_game_submit(session->game, command);
    if (answer.outcome == SW_NEEDS_CONFIRMATION &&
        sw_ask_yes(session->terminal, answer.reason, sw_session_backdrop, session)) {
        command.confirmed = true;
        answer = sw_game_submit(session->game, command);
    }
    if (answer.outcome == SW_REFUSED)
        session->notice = answer.reason;
    if (answer.outcome == SW_DONE && session->keeper)
        sw_keeper_note(session->keeper, command);
    session->warned = false;
    return answer.outcome == SW_DONE;
}
