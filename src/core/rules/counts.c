#include "rules/counts.h"

#include "dungeon/sight.h"
#include "dungeon/traits.h"

enum { SLOW_START = 2 };

static int full_count(const sw_world *world, const sw_object *monster)
{
    return (monster->mind.own_count ? monster->mind.own_count : monster->kind->count) +
           (sw_has(world, monster, SW_SLOW_START) && !monster->mind.fired ? SLOW_START : 0);
}

int sw_count_of(const sw_world *world, const sw_object *monster)
{
    if (!sw_is(monster, SW_MONSTER) || !sw_kind_has_count(monster->kind) ||
        (sw_has(world, monster, SW_DORMANT) && !monster->mind.hurt))
        return SW_NO_COUNT;
    return monster->mind.count_expired
               ? 0
               : sw_max(1, full_count(world, monster) - monster->mind.counted);
}

void sw_set_count(const sw_world *world, sw_object *monster, int count)
{
    if (sw_count_of(world, monster) <= 0)
        return;
    monster->mind.counted = sw_max(0, full_count(world, monster) - count);
    monster->mind.paused = true;
}

void sw_restart_count(sw_object *monster)
{
    monster->mind.counted = 0;
    monster->mind.count_expired = false;
    monster->mind.marks = (sw_marks){0};
}

int sw_find_mark(const sw_marks *marks, sw_point marker, sw_point at)
{
    for (int i = 0; i < marks->count; i++)
        if (sw_same_point(sw_mark_tile(marks, i, marker), at))
            return i;
    return -1;
}

bool sw_marks_cover(const sw_world *world, const sw_object *marker, sw_point at)
{
    return sw_find_mark(&marker->mind.marks, sw_where(world, marker), at) >= 0;
}

void sw_set_down_marks(const sw_world *world, sw_object *marker)
{
    const sw_marks held = marker->mind.marks;
    sw_marks *marks = &marker->mind.marks;
    *marks = (sw_marks){.facing = held.facing};
    for (int i = 0; i < held.count; i++) {
        const sw_point at = sw_mark_tile(&held, i, sw_where(world, marker));
        /* A tile that she has not seen may be floor, with a monster on it. */
        if (sw_is_floor(world->plan, at) || (sw_is_imagined(world) && sw_is_unseen(world, at)))
            marks->points[marks->count++] = sw_small(at);
    }
}
