#include "rules/marks.h"

#include "dungeon/sight.h"
#include "dungeon/traits.h"
#include "rules/aim.h"
#include "rules/counts.h"
#include "rules/dice.h"
#include "rules/effect.h"
#include "rules/fight.h"
#include "rules/temperament.h"

/* `marker` is a copy, since another's marks may have killed it already. */
static void set_off(sw_world *world, const sw_object *marker)
{
    bool wasted = marker->mind.marks.count > 0;
    for (int i = 0; i < marker->mind.marks.count && !sw_is_over(world); i++) {
        sw_object *victim = sw_fighter_at(world, sw_grid_point(marker->mind.marks.tiles[i]));
        if (!victim || victim->id == marker->id)
            continue;
        wasted = false;
        sw_harm(world, SW_EVENT_STRUCK, marker, victim,
                sw_roll_against(world, victim, marker->kind->damage));
        sw_bus_deliver(world->bus);
    }
    if (wasted && sw_find(world, marker->id) && !sw_is_over(world))
        sw_publish(world, SW_EVENT_WASTED, sw_find(world, marker->id), NULL, 0);
}

void sw_set_off_marks(sw_world *world)
{
    /* Only those in her light can have run out, and it has no more tiles than this. */
    sw_object markers[2 * SW_LIGHT_RADIUS * (SW_LIGHT_RADIUS + 1)];
    int count = 0;
    SW_EACH_OF (monster, &world->objects, SW_MONSTER)
        if (monster->mind.primed && count < SW_COUNT(markers))
            markers[count++] = *monster;
    for (int i = 0; i < count; i++)
        for (int times = 1 + sw_has(world, &markers[i], SW_TWICE); times > 0; times--)
            set_off(world, &markers[i]);
    for (int i = 0; i < count && !sw_is_over(world); i++) {
        sw_object *monster = sw_find(world, markers[i].id);
        if (!monster || !monster->mind.primed)
            continue;
        sw_apply(world, &monster->kind->at_zero, monster);
        sw_restart_count(monster);
        monster->mind.fired = true;
    }
}

static bool is_counting(const sw_world *world, const sw_object *monster)
{
    const sw_point at = sw_where(world, monster);
    return sw_counts(monster->kind) && sw_distance(at, sw_player_at(world)) <= SW_LIGHT_RADIUS &&
           sw_count_of(world, monster) > 0 &&
           (!sw_has(world, monster, SW_TRUCE) || world->progress.visit.bloodied) &&
           sw_distance(at, sw_focus_of(world, monster)) <= sw_ring(world, monster) + 1 &&
           sw_is_lit(world, at);
}

void sw_drop_counts(sw_world *world)
{
    SW_EACH_OF (monster, &world->objects, SW_MONSTER) {
        const bool paused = monster->mind.paused;
        monster->mind.paused = false;
        if (paused || !is_counting(world, monster))
            continue;
        if (sw_count_of(world, monster) > 1) {
            monster->mind.counted++;
        } else if (sw_take_aim(world, monster)) {
            monster->mind.primed = true;
            sw_publish(world, SW_EVENT_MARKED, monster, NULL, 0);
        }
    }
}
