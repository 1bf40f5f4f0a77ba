#include "rules/verbs_of_monsters.h"

#include "dungeon/sight.h"
#include "dungeon/traits.h"
#include "rules/bare_floor.h"
#include "rules/combat.h"
#include "rules/counts.h"
#include "rules/flinch.h"
#include "rules/interactions.h"
#include "rules/leavings.h"
#include "rules/spikes.h"
#include "rules/wind.h"

enum { MAX_COUNTING_MONSTERS = 3 };

void sw_charge(sw_verb_call call)
{
    sw_publish(call.world, SW_EVENT_CHARGED, call.subject, NULL, 0);
    const sw_direction way = call.subject->mind.marks.facing;
    sw_push_tiles(call.world, call.subject, way, SW_MAX_MARKS);
    if (!call.subject->kind || !sw_counts_falls(call.subject))
        return;
    const sw_point ahead = sw_step(sw_where(call.world, call.subject), way);
    const sw_object *block = sw_resident(call.world, ahead, SW_BLOCK);
    if (block)
        sw_harm(call.world, SW_EVENT_HARMED, block, call.subject, 1);
}

/* Skips vital things, bells, and loot that belongs to a set piece or a fight. */
static sw_object *nearest_to_meddle_with(sw_verb_call call, sw_class class_)
{
    const sw_point at = sw_where(call.world, call.subject);
    sw_object *nearest = NULL;
    sw_note_guess(call.world); /* there may be a nearer one that she has not seen */
    SW_EACH_OBJECT (object, &call.world->objects) {
        const sw_point there = sw_where(call.world, object);
        if (!sw_is(object, class_) || sw_has(call.world, object, SW_VITAL) ||
            sw_has(call.world, object, SW_RESETS) ||
            (class_ == SW_LOOT && (object->piece || object->fight_id)))
            continue;
        if (sw_distance(at, there) <= 2 * SW_LIGHT_RADIUS && sw_clear_line(call.world, at, there) &&
            (!nearest || sw_distance(at, there) < sw_distance(at, sw_where(call.world, nearest))))
            nearest = object;
    }
    return nearest;
}

void sw_steal(sw_verb_call call)
{
    sw_object *loot = nearest_to_meddle_with(call, SW_LOOT);
    const sw_kind *held = call.subject->holds;
    if (held && !sw_kind_has(held, SW_VITAL)) {
        sw_publish(call.world, SW_EVENT_VANISHED, call.subject, NULL, 0);
        sw_remove(call.world, call.subject);
    } else if (loot && !held) {
        sw_publish(call.world, SW_EVENT_STOLE, call.subject, loot, 0);
        call.subject->holds = loot->kind;
        sw_remove(call.world, loot);
    }
}

void sw_meddle(sw_verb_call call)
{
    sw_object *lever = nearest_to_meddle_with(call, SW_LEVER);
    if (lever)
        sw_pull(call.world, call.subject, lever);
}

static void drag(sw_verb_call call, sw_object *caught, sw_direction way)
{
    if (sw_is(caught, SW_MONSTER)) {
        sw_push_tiles(call.world, caught, way, call.amount);
        return;
    }
    for (int left = call.amount; left > 0 && !sw_is_over(call.world); left--)
        sw_push_once(call.world, caught, sw_step(sw_player_at(call.world), way));
}

static void move_the_marked(sw_verb_call call, sw_event_type how, sw_direction way)
{
    const sw_marks marks = call.subject->mind.marks;
    sw_id caught[SW_MAX_MARKS];
    for (int i = 0; i < marks.count; i++)
        caught[i] =
            sw_party_of(sw_fighter_at(call.world,
                                      sw_mark_tile(&marks, i, sw_where(call.world, call.subject))))
                .id;
    for (int i = 0; i < marks.count && call.subject->kind && !sw_is_over(call.world); i++) {
        sw_object *creature = sw_find(call.world, caught[i]);
        if (!creature || creature == call.subject)
            continue;
        sw_publish(call.world, how, call.subject, creature, call.amount);
        drag(call, creature, way);
    }
}

void sw_reel(sw_verb_call call)
{
    move_the_marked(call, SW_EVENT_DRAGGED, sw_turn_right(call.subject->mind.marks.facing, 2));
}

void sw_repel(sw_verb_call call)
{
    move_the_marked(call, SW_EVENT_PUSHED, call.subject->mind.marks.facing);
}

void sw_drum(sw_verb_call call)
{
    sw_publish(call.world, SW_EVENT_DRUMMED, call.subject, NULL, 0);
    SW_EACH_OF (monster, &call.world->objects, SW_MONSTER)
        if (sw_is_lit(call.world, sw_where(call.world, monster)))
            sw_set_count(call.world, monster, 1);
}

void sw_tighten(sw_verb_call call)
{
    if (sw_ring(call.world, call.subject) == 1)
        return;
    call.subject->mind.tightened++;
    sw_publish(call.world, SW_EVENT_TIGHTENED, call.subject, NULL,
               sw_ring(call.world, call.subject));
}

/* Terrain waits for the end of the turn, so that it cannot change where this one takes her. */
void sw_build(sw_verb_call call)
{
    const sw_marks *marks = &call.subject->mind.marks;
    for (int i = 0; i < marks->count; i++) {
        const sw_point at = sw_mark_tile(marks, i, sw_where(call.world, call.subject));
        if (call.kind->class_ == SW_TERRAIN)
            sw_queue_leaving(call.world, call.kind, at);
        else
            sw_create_on_bare_floor(call.world, call.kind, at);
    }
}

void sw_perish(sw_verb_call call)
{
    sw_bus_publish(call.world->bus, (sw_event){SW_EVENT_DIED,
                                               {.kind = call.subject->kind},
                                               sw_party_of(call.subject),
                                               .at = sw_where(call.world, call.subject)});
    sw_destroy(call.world, call.subject);
}

static bool is_all_seen_within(const sw_world *world, sw_point centre, int distance)
{
    const sw_rect area = sw_rect_around(centre, distance);
    SW_EACH_POINT (at, area)
        if (sw_distance(centre, at) <= distance && sw_is_unseen(world, at))
            return false;
    return true;
}

void sw_summon(sw_verb_call call)
{
    int counting = 0;
    sw_point at;
    SW_EACH_OBJECT (monster, &call.world->objects)
        counting += monster != call.subject && sw_is(monster, SW_MONSTER) &&
                    sw_kind_has_count(monster->kind) &&
                    sw_is_lit(call.world, sw_where(call.world, monster));
    if (counting >= MAX_COUNTING_MONSTERS)
        return;
    const sw_point near = sw_where(call.world, call.subject);
    const bool has_place = sw_find_entrance(call.world, near, &at);
    if (!has_place || !is_all_seen_within(call.world, near, sw_distance(near, at)))
        sw_note_guess(call.world); /* the real place may be one that she cannot see */
    sw_object *called = has_place ? sw_spawn(call.world, call.kind, at) : NULL;
    if (!called)
        return;
    called->mind.summoned = true;
    sw_publish(call.world, SW_EVENT_APPEARED, called, NULL, 0);
}

void sw_loose_gale(sw_verb_call call)
{
    sw_bring_on_gale(call.world);
}
