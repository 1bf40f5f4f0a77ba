#include "dungeon/sight.h"
#include "dungeon/traits.h"
#include "rules/fight.h"
#include "rules/flinch.h"
#include "rules/marks.h"
#include "rules/spikes.h"
#include "rules/things.h"
#include "rules/verbs.h"
#include "rules/wind.h"

enum { FULL_COURT = 3 };

void sw_charge(sw_doing d)
{
    sw_publish(d.world, SW_EVENT_CHARGED, d.subject, NULL, 0);
    sw_hurtle(d.world, d.subject, d.subject->mind.marks.facing, SW_MAX_MARKS);
}

/* What a level needs, and what belongs to a set piece, are left alone. */
static sw_object *nearest_to_meddle_with(sw_doing d, sw_class class_)
{
    const sw_point at = sw_where(d.world, d.subject);
    sw_object *nearest = NULL;
    SW_EACH_OBJECT (object, &d.world->objects) {
        const sw_point there = sw_where(d.world, object);
        if (!sw_is(object, class_) || sw_has(d.world, object, SW_VITAL) ||
            sw_has(d.world, object, SW_RESETS) || (class_ == SW_LOOT && object->label))
            continue;
        if (sw_distance(at, there) <= 2 * SW_LIGHT_RADIUS && sw_clear_line(d.world, at, there) &&
            (!nearest || sw_distance(at, there) < sw_distance(at, sw_where(d.world, nearest))))
            nearest = object;
    }
    return nearest;
}

void sw_steal(sw_doing d)
{
    sw_object *loot = nearest_to_meddle_with(d, SW_LOOT);
    const sw_kind *held = d.subject->holds;
    if (held && !sw_among(held->traits, SW_VITAL)) {
        sw_publish(d.world, SW_EVENT_VANISHED, d.subject, NULL, 0);
        sw_remove(d.world, d.subject);
    } else if (loot && !held) {
        sw_publish(d.world, SW_EVENT_STOLE, d.subject, loot, 0);
        d.subject->holds = loot->kind;
        sw_remove(d.world, loot);
    }
}

void sw_meddle(sw_doing d)
{
    sw_object *lever = nearest_to_meddle_with(d, SW_LEVER);
    if (lever)
        sw_pull(d.world, d.subject, lever);
}

static void drag(sw_doing d, sw_object *catch_, sw_direction way)
{
    sw_publish(d.world, SW_EVENT_DRAGGED, d.subject, catch_, 0);
    if (sw_is(catch_, SW_MONSTER)) {
        sw_hurtle(d.world, catch_, way, d.amount);
        return;
    }
    for (int left = d.amount; left > 0 && !sw_is_over(d.world); left--)
        if (sw_admits(d.world, sw_step(sw_player_at(d.world), way), SW_AS_PLAYER))
            sw_enter(d.world, catch_, sw_step(sw_player_at(d.world), way));
}

void sw_reel(sw_doing d)
{
    const sw_marks marks = d.subject->mind.marks;
    sw_id caught[SW_MAX_MARKS];
    for (int i = 0; i < marks.count; i++)
        caught[i] = sw_party_of(sw_fighter_at(d.world, sw_grid_point(marks.tiles[i]))).id;
    for (int i = 0; i < marks.count && d.subject->kind && !sw_is_over(d.world); i++)
        if (caught[i] != d.subject->id && sw_find(d.world, caught[i]))
            drag(d, sw_find(d.world, caught[i]), sw_turn_right(marks.facing, 2));
}

void sw_drum(sw_doing d)
{
    sw_publish(d.world, SW_EVENT_DRUMMED, d.subject, NULL, 0);
    SW_EACH_OBJECT (monster, &d.world->objects)
        if (sw_is(monster, SW_MONSTER) && sw_is_lit(d.world, sw_where(d.world, monster)))
            sw_set_count(d.world, monster, 1);
}

void sw_tighten(sw_doing d)
{
    if (sw_ring(d.world, d.subject) == 1)
        return;
    d.subject->mind.tightened++;
    sw_publish(d.world, SW_EVENT_TIGHTENED, d.subject, NULL, sw_ring(d.world, d.subject));
}

void sw_build(sw_doing d)
{
    for (int i = 0; i < d.subject->mind.marks.count; i++)
        sw_conjure(d.world, d.kind, sw_grid_point(d.subject->mind.marks.tiles[i]));
}

void sw_perish(sw_doing d)
{
    sw_publish(d.world, SW_EVENT_DIED, NULL, d.subject, 0);
    sw_destroy(d.world, d.subject);
}

void sw_summon(sw_doing d)
{
    int attending = 0;
    sw_point at;
    SW_EACH_OBJECT (monster, &d.world->objects)
        attending += monster != d.subject && sw_is(monster, SW_MONSTER) &&
                     sw_counts(monster->kind) && sw_is_lit(d.world, sw_where(d.world, monster));
    const sw_object *called =
        attending < FULL_COURT && sw_find_entrance(d.world, sw_where(d.world, d.subject), &at)
            ? sw_spawn(d.world, d.kind, at)
            : NULL;
    if (called)
        sw_publish(d.world, SW_EVENT_APPEARED, called, NULL, 0);
}

void sw_loose_gale(sw_doing d)
{
    sw_bring_on_gale(d.world);
}
