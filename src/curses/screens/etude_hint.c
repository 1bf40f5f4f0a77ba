#include "curses/screens/etude_hint.h"

#include "curses/words/describe.h"
#include "softwind/etude.h"

/* Enough for every built-in etude, and few enough to take about a second. */
enum { HINT_POSITIONS = 30000 };

void sw_give_hint(sw_session *session)
{
    const sw_solution solution = sw_game_solve(session->game, HINT_POSITIONS);
    const sw_command move = solution.moves[0];
    if (solution.result == SW_NO_SOLUTION)
        sw_session_notify(session, "It cannot be solved from here. Undo, or start again.");
    else if (solution.result != SW_SOLUTION_FOUND)
        sw_session_notify(session, "No short solution can be found from here.");
    else if (move.kind && sw_kind_is_aimed(move.kind))
        sw_session_notify(
            session, "Hint: use the %s, aimed %s. Moves to go: %d.", sw_kind_name(move.kind, 1),
            sw_describe_position(sw_session_view(session), move.at).text, solution.length);
    else
        sw_session_notify(session, "Hint: %s%s. Moves to go: %d.",
                          move.type == SW_COMMAND_STEP ? "step " : "", sw_command_format(move).text,
                          solution.length);
}
