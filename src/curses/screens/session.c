#include "curses/screens/session.h"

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
    return answer.outcome == SW_DONE;
}
