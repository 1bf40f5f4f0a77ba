#include "bots/moves.h"

sw_command sw_move(int number)
{
    if (number == SW_WAIT_MOVE)
        return (sw_command){.type = SW_COMMAND_WAIT};
    return (sw_command){.type = number < SW_WAIT_MOVE ? SW_COMMAND_STEP : SW_COMMAND_LEAP,
                        .direction = (sw_direction)(number % SW_FIRST_LEAP)};
}

sw_foes sw_foes_in_sight(const sw_view *view)
{
    const sw_point her = sw_view_status(view)->at;
    const sw_thing *thing;
    sw_foes foes = {0};
    for (int i = 0; (thing = sw_view_thing(view, i)) != NULL; i++) {
        if (sw_kind_class(thing->kind) != SW_MONSTER || thing->peaceful)
            continue;
        if (sw_kind_unbars(thing->kind))
            foes.keeper = thing;
        foes.count++;
        foes.wounds += thing->body.limit - thing->body.health;

        if (!foes.nearest || sw_distance(thing->at, her) < sw_distance(foes.nearest->at, her))
            foes.nearest = thing;
    }
    return foes;
}

const sw_thing *sw_foe_attacked(const sw_view *view, sw_command command)
{
    const sw_thing *thing =
        sw_view_thing_at(view, sw_step(sw_view_status(view)->at, command.direction), 0);
    return command.type == SW_COMMAND_STEP && thing && sw_kind_class(thing->kind) == SW_MONSTER
               ? thing
               : NULL;
}
