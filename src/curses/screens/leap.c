#include "curses/screens/leap.h"

#include "curses/panes/carried.h"
#include "curses/panes/forecast.h"
#include "curses/panes/last_row.h"
#include "curses/screens/preview.h"
#include "curses/terminal/speech.h"
#include "curses/words/moves.h"

void sw_leap(sw_session *session)
{
    sw_command command = {.type = SW_COMMAND_LEAP};
    sw_key key = SW_KEY_NONE;
    const sw_kind *tool = sw_tool_in_place_of_leap(sw_session_view(session));
    if (tool) {
        sw_preview_use(session, tool);
        return;
    }
    while (key == SW_KEY_NONE && sw_session_status(session)->leaps) {
        const sw_point cursor = sw_draw_panes(
            session->terminal, sw_session_view(session), &session->camera,
            (sw_pane_options){.focus = sw_session_status(session)->at, .leaping = true});
        sw_draw_hints(session->terminal,
                      "Leap which way?||{steps}|leap|{preview}|preview|Esc|stay");
        for (sw_direction way = 0; session->terminal->screen_reader && way <= SW_WEST; way++)
            sw_speak(session->terminal, "%s: %s.", sw_direction_name(way),
                     sw_describe_forecast(
                         sw_shown_forecast(session->terminal, sw_session_view(session),
                                           (sw_command){SW_COMMAND_LEAP, .direction = way}))
                         .text);
        sw_speak(session->terminal, "Leap which way?");
        key = sw_terminal_get_key(session->terminal, cursor);
    }
    if (key == SW_KEY_NONE ||
        sw_key_direction(sw_terminal_keys(session->terminal), key, &command.direction))
        sw_session_submit(session, command);
    else if (sw_action_for_key(sw_terminal_keys(session->terminal), key) == SW_ACTION_PREVIEW)
        sw_preview_leaps(session);
}
