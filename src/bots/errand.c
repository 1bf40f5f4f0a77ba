#include "bots/errand.h"

#include "softwind/journey.h"

/* After this many waits, a creature out of sight is not where the bot thinks. It looks again. */
enum { MOST_WAITS = 12 };

static bool is_bare_floor_of(const sw_view *view, int room, sw_point at)
{
    const sw_known_tile tile = sw_view_tile(view, at);
    return tile.type == SW_FLOOR && tile.room == room && !sw_view_thing_at(view, at, 0);
}

/* Crosses the room to its far side, and then back, which shows what is missing and stirs up what is
 * stuck. */
static bool search_room(sw_errand_memory *memory, const sw_view *view, int room,
                        sw_command *command)
{
    const sw_point her = sw_view_status(view)->at;
    const sw_rect area = sw_view_room(view, room)->area;
    if (is_bare_floor_of(view, room, memory->search_at) &&
        sw_view_route(view, (sw_goal){SW_TRAVEL, .to = memory->search_at}, command))
        return true;
    memory->search_at = her;
    for (sw_point at = area.min; at.y <= area.max.y; at.y++)
        for (at.x = area.min.x; at.x <= area.max.x; at.x++)
            if (is_bare_floor_of(view, room, at) &&
                sw_distance(her, at) > sw_distance(her, memory->search_at))
                memory->search_at = at;
    return sw_view_route(view, (sw_goal){SW_TRAVEL, .to = memory->search_at}, command);
}

bool sw_step_toward_errand(sw_errand_memory *memory, const sw_view *view, sw_command *command)
{
    const int room = sw_view_errand_room(view);
    if (room == SW_NO_ROOM)
        return false;
    if (memory->waits > MOST_WAITS)
        *memory = (sw_errand_memory){0};
    const bool advised = sw_advise_on_errand(&memory->tracker, view, command);
    memory->waits = advised && command->type == SW_COMMAND_WAIT ? memory->waits + 1 : 0;
    return advised || search_room(memory, view, room, command);
}
