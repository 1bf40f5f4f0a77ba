#include "levels/populator.h"

static bool is_ordinary_of_class(const sw_kind *kind, const void *class_)
{
    return kind->class_ == *(const sw_class *)class_ && !kind->treasure &&
           !sw_kind_has(kind, SW_STAKE);
}

const sw_kind *sw_pick_of(const sw_populator *s, sw_class class_)
{
    return sw_pick_kind(s->world, s->random, is_ordinary_of_class, &class_);
}

typedef struct treasure_filter {
    const sw_kind *other;
    bool regalia;
} treasure_filter;

static bool is_wanted_treasure(const sw_kind *kind, const void *context)
{
    const treasure_filter *filter = context;
    return kind->class_ == SW_LOOT && kind->treasure && kind != filter->other &&
           (kind->slot == SW_REGALIA) == filter->regalia;
}

/* Regalia are seldom found, so that a build has to be earned. */
const sw_kind *sw_pick_treasure(const sw_populator *s, const sw_kind *other)
{
    treasure_filter filter = {other, sw_one_in(s->random, 8)};
    const sw_kind *kind = sw_pick_kind(s->world, s->random, is_wanted_treasure, &filter);
    filter.regalia = !filter.regalia;
    return kind ? kind : sw_pick_kind(s->world, s->random, is_wanted_treasure, &filter);
}

int sw_any_room_between(const sw_populator *s, int first, int last)
{
    int rooms[SW_MAX_ROOMS] = {first};
    int count = 0;
    for (int room = first; room <= last; room++)
        if ((!s->piece_room || room != s->piece_room) && !sw_is_arena(s, room))
            rooms[count++] = room;
    return rooms[sw_roll(s->random, 0, sw_max(0, count - 1))];
}

int sw_any_room(const sw_populator *s)
{
    return sw_any_room_between(s, 0, s->layout.count - 1);
}

int sw_any_room_but_first(const sw_populator *s)
{
    return sw_any_room_between(s, 1, s->layout.count - 1);
}

sw_object *sw_add_anywhere(const sw_populator *s, const sw_kind *kind, sw_rect area)
{
    sw_point at;
    if (!kind || !sw_find_tile(s->world, area, sw_is_vacant, s->random, &at))
        return NULL;
    sw_object *added = sw_spawn(s->world, kind, at);
    if (sw_is(added, SW_MONSTER))
        added->mind.habit = SW_LINGERS; /* so that it is still in its room when she arrives */
    return added;
}

sw_object *sw_add_furniture(const sw_populator *s, const sw_kind *kind, int room)
{
    sw_point at;
    return kind && !sw_is_drawn_errand_room(s, room) &&
                   sw_find_tile_by_wall(s->world, sw_area_of(s, room), s->random, &at)
               ? sw_spawn(s->world, kind, at)
               : NULL;
}

sw_point sw_room_exit(const sw_populator *s, int room)
{
    const sw_plan *plan = s->world->plan;
    sw_point onward = s->guarded_way;
    for (const sw_link *link = plan->links; link < plan->links + plan->link_count; link++)
        onward = link->rooms[0] == room ? link->thresholds[0] : onward;
    return onward;
}

sw_object *sw_add_near_exit(const sw_populator *s, const sw_kind *kind, int room)
{
    enum { TRIES = 6 };
    const sw_point onward = sw_room_exit(s, room);
    const sw_rect area = sw_area_of(s, room);
    sw_point best = onward;
    bool found = false;
    for (int i = 0; kind && i < TRIES; i++) {
        const bool loose = SW_CLASS_BIT(kind->class_) & SW_ITEM_CLASSES;
        sw_point at;
        if (!(loose ? sw_find_tile(s->world, area, sw_is_vacant, s->random, &at)
                    : sw_find_tile_by_wall(s->world, area, s->random, &at)))
            break;
        best = found && sw_distance(best, onward) <= sw_distance(at, onward) ? best : at;
        found = true;
    }
    return found ? sw_spawn(s->world, kind, best) : NULL;
}
