#include "curses/screens/dispatch.h"

#include "curses/screens/book.h"
#include "curses/screens/carried.h"
#include "curses/screens/command_menu.h"
#include "curses/screens/developer.h"
#include "curses/screens/etude_hint.h"
#include "curses/screens/help.h"
#include "curses/screens/history.h"
#include "curses/screens/leap.h"
#include "curses/screens/look.h"
#include "curses/screens/options.h"
#include "curses/screens/pack.h"
#include "curses/screens/places.h"
#include "curses/screens/preview.h"
#include "curses/screens/step.h"
#include "curses/screens/surroundings.h"
#include "curses/screens/travel.h"
#include "softwind/lessons.h"

/* Exits without asking. If turns would be lost, the first press warns and the second exits. */
static void save_and_exit(sw_session *session)
{
    sw_autosave *autosave = session->autosave;
    const bool safe = !autosave || !sw_autosave_at_risk(autosave) || sw_autosave_flush(autosave);
    session->terminal->quitting = safe || session->knows_exit_loses_turns;
    session->knows_exit_loses_turns = true;
}

static void leave_for_title(sw_session *session)
{
    session->request = SW_WANTS_TITLE;
}

static void undo(sw_session *session)
{
    if (session->etude_moves->count)
        session->request = SW_WANTS_UNDO;
    else
        sw_session_notify(session, "There is nothing to undo.");
}

static void restart(sw_session *session)
{
    session->request = SW_WANTS_RESTART;
}

static void skip_lesson(sw_session *session)
{
    const bool unfinished = sw_game_has_task(session->game);
    if (!sw_game_skip_task(session->game)) {
        sw_session_notify(
            session, "No lesson is left to skip. Press %s on the way down to finish.",
            sw_key_to_press(sw_terminal_keys(session->terminal), SW_ACTION_DESCEND).text);
        return;
    }
    session->lessons_skipped += unfinished;
    sw_reader_speak_messages(&session->reader, session->terminal, sw_session_view(session));
}

static void wait_a_turn(sw_session *session)
{
    sw_session_submit(session, (sw_command){.type = SW_COMMAND_WAIT});
}

static void abandon(sw_session *session)
{
    if (session->etude_moves)
        session->request = SW_WANTS_ETUDES;
    else
        sw_session_submit(session, (sw_command){.type = SW_COMMAND_ABANDON});
}

static void show_options(sw_session *session)
{
    sw_show_options(session->terminal, sw_session_backdrop, session);
}

static void show_trace(sw_session *session)
{
    sw_show_trace(session->terminal, &session->trace);
}

static void show_menu(sw_session *session)
{
    const sw_key_action action = sw_choose_command(session);
    if (action != SW_NO_ACTION)
        sw_dispatch(session, action);
}

static void use_tool(sw_session *session, sw_key_action action)
{
    const sw_kind *tool = sw_tool_for(session, action);
    if (tool)
        sw_preview_use(session, tool);
    else
        sw_session_notify(session, "You have no tool in that slot.");
}

void sw_dispatch(sw_session *session, sw_key_action action)
{
    static void (*const screens[SW_KEY_ACTIONS])(sw_session *) = {
        [SW_ACTION_WAIT] = wait_a_turn,
        [SW_ACTION_LEAP] = sw_leap,
        [SW_ACTION_PREVIEW] = sw_preview_moves,
        [SW_ACTION_EXPLORE] = sw_explore,
        [SW_ACTION_REST] = sw_rest,
        [SW_ACTION_DESCEND] = sw_descend_or_travel,
        [SW_ACTION_GO] = sw_go_to_place,
        [SW_ACTION_LOOK] = sw_look_around,
        [SW_ACTION_NEXT] = sw_look_at_things,
        [SW_ACTION_PACK] = sw_show_pack,
        [SW_ACTION_DROP] = sw_choose_to_drop,
        [SW_ACTION_MAP] = sw_show_whole_map,
        [SW_ACTION_HISTORY] = sw_show_history,
        [SW_ACTION_BOOK] = sw_show_book,
        [SW_ACTION_MENU] = show_menu,
        [SW_ACTION_HELP] = sw_show_help,
        [SW_ACTION_OPTIONS] = show_options,
        [SW_ACTION_TITLE] = leave_for_title,
        [SW_ACTION_SAVE] = save_and_exit,
        [SW_ACTION_ABANDON] = abandon,
        [SW_ACTION_MONSTERS] = sw_list_monsters,
        [SW_ACTION_THINGS] = sw_list_things,
        [SW_ACTION_EXITS] = sw_list_exits,
        [SW_ACTION_FORECAST] = sw_list_forecast,
        [SW_ACTION_STATUS] = sw_list_status,
        [SW_ACTION_UNDO] = undo,
        [SW_ACTION_RESTART] = restart,
        [SW_ACTION_HINT] = sw_give_hint,
        [SW_ACTION_SKIP] = skip_lesson,
        [SW_ACTION_JUMP] = sw_jump_to_depth,
        [SW_ACTION_PLACE] = sw_place_object,
        [SW_ACTION_TRACE] = show_trace,
    };
    if (action == SW_ACTION_THINGS)
        session->to_report = SW_EVENT_LOOKED;
    if (sw_is_step(action))
        sw_take_step(session, (sw_direction)(action - SW_ACTION_NORTH));
    else if (sw_is_tool(action))
        use_tool(session, action);
    else if (sw_is_run(action))
        sw_go_on_journey(
            session,
            (sw_goal){.errand = SW_RUN, .direction = (sw_direction)(action - SW_ACTION_RUN_NORTH)},
            action);
    else
        screens[action](session);
}
