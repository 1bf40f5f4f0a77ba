#include "curses/screens/perform.h"

#include "curses/screens/book.h"
#include "curses/screens/chest.h"
#include "curses/screens/command_menu.h"
#include "curses/screens/developer.h"
#include "curses/screens/help.h"
#include "curses/screens/history.h"
#include "curses/screens/leap.h"
#include "curses/screens/look.h"
#include "curses/screens/options.h"
#include "curses/screens/pack.h"
#include "curses/screens/places.h"
#include "curses/screens/survey.h"
#include "curses/screens/travel.h"

/* It asks nothing, but will not lose turns at the first press. */
static void save_and_exit(sw_session *session)
{
    sw_keeper *keeper = session->keeper;
    const bool safe = !keeper || !sw_keeper_at_risk(keeper) || sw_keeper_save(keeper);
    session->terminal->quitting = safe || session->warned;
    session->warned = true;
}

static void leave_for_title(sw_session *session)
{
    session->leaving = true;
}

static void wait_a_turn(sw_session *session)
{
    sw_session_submit(session, (sw_command){.type = SW_COMMAND_WAIT});
}

static void abandon(sw_session *session)
{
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
    const sw_action action = sw_choose_command(session);
    if (action != SW_NO_ACTION)
        sw_perform(session, action);
}

/* The bump that uncovers a chest's choice leads straight to it, and so does any later one. */
static void step(sw_session *session, sw_direction direction)
{
    const sw_point from = sw_session_status(session)->at;
    if (!sw_choose_at_chest(session, direction) &&
        sw_session_submit(session, (sw_command){.type = SW_COMMAND_STEP, .direction = direction}) &&
        sw_same_point(from, sw_session_status(session)->at))
        sw_choose_at_chest(session, direction);
}

void sw_perform(sw_session *session, sw_action action)
{
    static void (*const screens[SW_ACTIONS])(sw_session *) = {
        [SW_DO_WAIT] = wait_a_turn,
        [SW_DO_LEAP] = sw_leap,
        [SW_DO_EXPLORE] = sw_explore,
        [SW_DO_REST] = sw_rest,
        [SW_DO_DESCEND] = sw_descend_or_travel,
        [SW_DO_GO] = sw_go_to_place,
        [SW_DO_LOOK] = sw_look_around,
        [SW_DO_NEXT] = sw_look_at_things,
        [SW_DO_PACK] = sw_show_pack,
        [SW_DO_DROP] = sw_choose_to_drop,
        [SW_DO_MAP] = sw_show_whole_map,
        [SW_DO_HISTORY] = sw_show_history,
        [SW_DO_BOOK] = sw_show_book,
        [SW_DO_MENU] = show_menu,
        [SW_DO_HELP] = sw_show_help,
        [SW_DO_OPTIONS] = show_options,
        [SW_DO_TITLE] = leave_for_title,
        [SW_DO_SAVE] = save_and_exit,
        [SW_DO_ABANDON] = abandon,
        [SW_DO_MONSTERS] = sw_list_monsters,
        [SW_DO_THINGS] = sw_list_things,
        [SW_DO_EXITS] = sw_list_exits,
        [SW_DO_FORECAST] = sw_list_forecast,
        [SW_DO_STATUS] = sw_list_status,
        [SW_DO_JUMP] = sw_jump_to_depth,
        [SW_DO_PLACE] = sw_place_object,
        [SW_DO_TRACE] = show_trace,
    };
    if (sw_is_step(action))
        step(session, (sw_direction)(action - SW_DO_NORTH));
    else if (sw_is_run(action))
        sw_go_on_journey(
            session,
            (sw_goal){.errand = SW_RUN, .direction = (sw_direction)(action - SW_DO_RUN_NORTH)},
            action);
    else
        screens[action](session);
}
