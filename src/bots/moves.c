#include "bots/moves.h"

#include "softwind/advice.h"
#include "softwind/errand.h"

sw_command sw_move(int number)
{
    if (number == SW_WAIT_MOVE)
        return (sw_command){.type = SW_COMMAND_WAIT};
    return (sw_command){.type = number < SW_WAIT_MOVE ? SW_COMMAND_STEP : SW_COMMAND_LEAP,
                        .direction = (sw_direction)(number % SW_FIRST_LEAP)};
}

static void add_option(sw_options *options, sw_command command)
{
    if (options->count < SW_MAX_OPTIONS)
        options->commands[options->count++] = command;
}

static void add_uses(sw_options *options, const sw_view *view, const sw_kind *item)
{
    sw_command use;
    for (int place = 0; sw_view_next_use(view, item, &place, &use);)
        add_option(options, use);
}

sw_options sw_options_of(const sw_view *view, bool with_items)
{
    sw_options options = {.count = 0};
    const sw_kind *kind;
    for (int i = 0; i < SW_MOVES; i++)
        add_option(&options, sw_move(i));
    for (int i = 0; with_items && (kind = sw_content_kind(sw_view_content(view), i)) != NULL; i++)
        if (sw_kind_slot(kind) ? sw_view_charges(view, kind) : sw_view_carried(view, kind))
            add_uses(&options, view, kind);
    return options;
}

sw_foes sw_foes_in_sight(const sw_view *view)
{
    const sw_point her = sw_view_status(view)->at;
    const sw_thing *thing;
    sw_foes foes = {0};
    for (int i = 0; (thing = sw_view_thing(view, i)) != NULL; i++) {
        if (sw_kind_class(thing->kind) != SW_MONSTER || thing->peaceful ||
            sw_kind_is_for_errand(thing->kind))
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

bool sw_sees_a_monster(const sw_view *view)
{
    const sw_thing *thing;
    for (int i = 0; (thing = sw_view_thing(view, i)) != NULL; i++)
        if (sw_kind_class(thing->kind) == SW_MONSTER)
            return true;
    return false;
}

const sw_thing *sw_foe_attacked(const sw_view *view, sw_command command)
{
    const sw_thing *thing =
        sw_view_thing_at(view, sw_step(sw_view_status(view)->at, command.direction), 0);
    return command.type == SW_COMMAND_STEP && thing && sw_kind_class(thing->kind) == SW_MONSTER
               ? thing
               : NULL;
}
