#include "curses/screens/step.h"

#include "curses/screens/chest.h"
#include "curses/screens/dressmaker.h"

void sw_take_step(sw_session *session, sw_direction direction)
{
    const sw_point from = sw_session_status(session)->at;
    if (!sw_visit_dressmaker(session, sw_step(from, direction)) &&
        !sw_choose_at_chest(session, direction) &&
        sw_session_submit(session, (sw_command){.type = SW_COMMAND_STEP, .direction = direction}) &&
        sw_same_point(from, sw_session_status(session)->at))
        sw_choose_at_chest(session, direction);
}
