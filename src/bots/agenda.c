#include "bots/agenda.h"

#include "bots/moves.h"
#include "softwind/journey.h"

bool sw_is_late(const sw_view *view)
{
    const sw_status *status = sw_view_status(view);
    return status->wind != SW_WIND_SOFT || (status->wind_turns && status->wind_turns < 50);
}

static bool head_down(const sw_view *view, sw_command *command)
{
    const sw_thing *thing;
    for (int i = 0; (thing = sw_view_thing_at(view, sw_view_status(view)->at, i)) != NULL; i++) {
        if (sw_kind_class(thing->kind) == SW_WAY_DOWN) {
            *command = (sw_command){.type = SW_COMMAND_DESCEND};
            return true;
        }
    }
    return sw_view_route(view, (sw_goal){.errand = SW_TO_WAY_DOWN}, command);
}

static bool head_for_chest(const sw_view *view, sw_command *command)
{
    const sw_thing *thing;
    for (int i = 0; (thing = sw_view_thing(view, i)) != NULL; i++) {
        const bool opens = thing->state == SW_OPEN ||
                           (thing->state == SW_RESTING && sw_view_status(view)->keys > 0);
        if (sw_kind_class(thing->kind) == SW_CHEST && opens &&
            sw_view_route(view, (sw_goal){SW_TRAVEL, thing->at}, command))
            return true;
    }
    return false;
}

static bool recover(const sw_bot *bot, const sw_view *view, sw_command *command)
{
    const sw_body *body = &sw_view_status(view)->body;
    *command = (sw_command){.type = SW_COMMAND_USE,
                            .kind = sw_content_find(bot->content, SW_LOOT, "antidote")};
    if (body->poison > 1 && sw_view_forecast(view, *command).possible)
        return true;
    return 4 * body->health < 3 * body->limit && !sw_foes_in_sight(view).count &&
           sw_view_route(view, (sw_goal){.errand = SW_REST}, command);
}

sw_command sw_next_on_agenda(const sw_bot *bot, const sw_view *view)
{
    const sw_thing *foe = sw_foes_in_sight(view).nearest;
    const bool hurried = bot->skill == SW_RUSHER || sw_is_late(view);
    sw_command command;
    if ((hurried && head_down(view, &command)) ||
        (!hurried && bot->skill != SW_RECKLESS && recover(bot, view, &command)) ||
        (!hurried && head_for_chest(view, &command)) ||
        sw_view_route(view, (sw_goal){.errand = SW_EXPLORE}, &command) ||
        head_down(view, &command) ||
        (foe && sw_view_route(view, (sw_goal){SW_TRAVEL, foe->at}, &command)))
        return command;
    return sw_move(SW_WAIT_MOVE);
}
