#include "rules/marks.h"

#include <stdlib.h>

#include "dungeon/arbiter.h"
#include "dungeon/sight.h"
#include "rules/dice.h"
#include "rules/fight.h"

static sw_point stride(sw_point from, sw_direction way, int steps)
{
    const sw_point unit = sw_step((sw_point){0, 0}, way);
    return (sw_point){from.x + steps * unit.x, from.y + steps * unit.y};
}

sw_point sw_mark_tile(const sw_kind *kind, sw_marks marks, int index)
{
    const sw_point offset = kind->shape.offsets[index];
    return stride(stride(marks.centre, marks.facing, offset.x), sw_turn_right(marks.facing, 1),
                  offset.y);
}

/* The bits of `tiles` that fall on this point. */
static int bits_at(const sw_object *marker, sw_point at)
{
    const sw_marks marks = marker->mind.marks;
    int bits = 0;
    for (int i = 0; marks.tiles && i < marker->kind->shape.count; i++)
        if (sw_same_point(sw_mark_tile(marker->kind, marks, i), at))
            bits |= 1 << i;
    return bits & marks.tiles;
}

bool sw_marks_cover(const sw_object *marker, sw_point at)
{
    return bits_at(marker, at) != 0;
}

static bool has_run_out(const sw_object *monster)
{
    return sw_is(monster, SW_MONSTER) && monster->kind->shape.count &&
           monster->mind.counted >= monster->kind->count;
}

static void set_off(sw_world *world, const sw_object *marker)
{
    SW_EACH_OBJECT (victim, &world->objects) {
        const bool fights = sw_is(victim, SW_PLAYER) || sw_is(victim, SW_MONSTER);
        if (fights && victim->id != marker->id && !sw_is_over(world) &&
            sw_marks_cover(marker, sw_where(world, victim)))
            sw_harm(world, SW_EVENT_STRUCK, marker, victim,
                    sw_roll_against(world, victim, marker->kind->damage));
    }
}

void sw_set_off_marks(sw_world *world)
{
    /* Only those within her light can have laid marks, and so many tiles are not in it. */
    sw_object markers[2 * SW_LIGHT_RADIUS * (SW_LIGHT_RADIUS + 1)];
    int count = 0;
    SW_EACH_OBJECT (monster, &world->objects) {
        if (!has_run_out(monster) || count == SW_COUNT(markers))
            continue;
        markers[count++] = *monster;
        monster->mind.counted = 0;
        monster->mind.marks = (sw_marks){0};
    }
    for (int i = 0; i < count; i++)
        set_off(world, &markers[i]);
}

/* The longer axis between them; ties are horizontal. */
static sw_direction line_between(sw_point from, sw_point to)
{
    if (abs(to.x - from.x) >= abs(to.y - from.y))
        return to.x > from.x ? SW_EAST : SW_WEST;
    return to.y > from.y ? SW_SOUTH : SW_NORTH;
}

static bool is_refuge(const sw_world *world, sw_point at)
{
    const sw_object *spikes = sw_resident(world, at, SW_SPIKES);
    return sw_admits(world, at, SW_AS_PLAYER) && (!spikes || spikes->state == SW_HELD);
}

/* One shape always leaves a way out, so where walls have taken it away, a tile is spared. */
static void leave_way_out(const sw_world *world, sw_object *marker)
{
    const sw_point her = sw_player_at(world);
    sw_point spared = her;
    if (!sw_marks_cover(marker, her))
        return;
    for (sw_direction way = 0; way <= SW_WEST; way++) {
        if (!is_refuge(world, sw_step(her, way)))
            continue;
        spared = sw_step(her, way);
        if (!sw_marks_cover(marker, spared))
            return;
    }
    marker->mind.marks.tiles &= ~bits_at(marker, spared);
}

static void lay_marks(sw_world *world, sw_object *marker)
{
    const sw_kind *kind = marker->kind;
    const sw_point her = sw_player_at(world);
    const sw_point at = sw_where(world, marker);
    const bool on_line = kind->aim == SW_ALONG_ITS_LINE;
    const int reach = sw_max(abs(her.x - at.x), abs(her.y - at.y));
    sw_marks marks = {her, on_line ? line_between(at, her) : world->run.heading, 0};
    for (int i = 0; i < kind->shape.count; i++) {
        const sw_point tile = sw_mark_tile(kind, marks, i);
        const bool behind = on_line && kind->shape.offsets[i].x <= -reach;
        if (!behind && sw_is_floor(world->plan, tile) && sw_is_lit(world, tile))
            marks.tiles |= 1 << i;
    }
    marker->mind.marks = marks;
    leave_way_out(world, marker);
    sw_publish(world, SW_EVENT_MARKED, marker, NULL, 0);
}

void sw_drop_counts(sw_world *world)
{
    SW_EACH_OBJECT (monster, &world->objects) {
        const bool flinched = monster->mind.flinched;
        monster->mind.flinched = false;
        if (!sw_is(monster, SW_MONSTER) || !monster->kind->shape.count || flinched)
            continue;
        const sw_point at = sw_where(world, monster);
        if (sw_distance(at, sw_player_at(world)) > monster->kind->ring + 1 || !sw_is_lit(world, at))
            continue;
        monster->mind.counted++;
        if (has_run_out(monster))
            lay_marks(world, monster);
    }
}
