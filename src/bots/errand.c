#include "bots/errand.h"

#include "softwind/errand.h"
#include "softwind/journey.h"

/* The creatures keep still out of sight, so a memory holds until its tile is lit again. */
void sw_track_errand(sw_errand_memory *memory, const sw_view *view)
{
    const sw_errand_memory before = *memory;
    const sw_thing *thing;
    memory->depth = sw_view_status(view)->depth;
    memory->count = 0;
    for (int i = 0; (thing = sw_view_thing(view, i)) != NULL; i++)
        if (sw_kind_is_for_errand(thing->kind) && memory->count < SW_MOST_REMEMBERED)
            memory->creatures[memory->count++] = *thing;
    for (int i = 0; before.depth == memory->depth && i < before.count; i++) {
        bool holds = !sw_view_tile(view, before.creatures[i].at).lit;
        for (int seen = 0; seen < memory->count; seen++)
            holds &= memory->creatures[seen].id != before.creatures[i].id;
        if (holds && memory->count < SW_MOST_REMEMBERED)
            memory->creatures[memory->count++] = before.creatures[i];
    }
}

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
    return room != SW_NO_ROOM &&
           (sw_view_errand_move(view, memory->creatures, memory->count, command) ||
            search_room(memory, view, room, command));
}
