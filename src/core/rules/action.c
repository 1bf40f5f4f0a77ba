#include "rules/action.h"

#include "rules/effect.h"
#include "rules/move.h"
#include "rules/things.h"
#include "rules/turn.h"

static sw_phrase refuse_step(const sw_world *world, sw_direction direction)
{
    if ((unsigned)direction >= SW_DIRECTIONS)
        return SW_SAY_UNKNOWN_COMMAND;
    return sw_is_floor(world->plan, sw_step(sw_player_at(world), direction)) ? SW_SAY_NOTHING
                                                                             : SW_SAY_WALL;
}

static sw_phrase refuse_use(const sw_world *world, const sw_kind *kind)
{
    if (!kind || world->run.pack[kind->index] == 0)
        return SW_SAY_NOT_CARRIED;
    return sw_is_of_use(&kind->effect, sw_player(world)) ? SW_SAY_NOTHING : SW_SAY_NO_USE;
}

sw_phrase sw_refusal(const sw_world *world, sw_command command)
{
    switch (command.type) {
    case SW_COMMAND_WAIT:
        return SW_SAY_NOTHING;
    case SW_COMMAND_STEP:
        return refuse_step(world, command.direction);
    case SW_COMMAND_USE:
        return refuse_use(world, command.kind);
    default:
        return SW_SAY_UNKNOWN_COMMAND;
    }
}

void sw_play_turn(sw_world *world, sw_command command)
{
    if (command.type == SW_COMMAND_STEP) {
        if (sw_enter(world, sw_player(world), sw_step(sw_player_at(world), command.direction)))
            world->run.heading = command.direction;
    } else if (command.type == SW_COMMAND_USE) {
        sw_use(world, command.kind);
    }
    sw_finish_turn(world);
}
