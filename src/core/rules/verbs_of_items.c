#include "rules/verbs_of_items.h"

#include "dungeon/traits.h"
#include "rules/bare_floor.h"
#include "rules/counts.h"
#include "rules/flinch.h"
#include "rules/spikes.h"

void sw_release(sw_verb_call call)
{
    const sw_object *released = sw_spawn(call.world, call.kind, sw_where(call.world, call.subject));
    if (released)
        sw_publish(call.world, SW_EVENT_APPEARED, released, NULL, 0);
}

void sw_unbar(sw_verb_call call)
{
    SW_EACH_OBJECT (way, &call.world->objects) {
        if (way->state != SW_BARRED || (sw_has(call.world, way, SW_SEALED) && !call.from_death))
            continue;
        way->state = SW_RESTING;
        sw_publish(call.world, SW_EVENT_UNBARRED, way, sw_player(call.world), 0);
    }
}

/* The farthest monsters are pushed first, to make room for the nearer ones. */
void sw_scatter(sw_verb_call call)
{
    const sw_point centre = sw_where(call.world, call.subject);
    for (int distance = sw_min(call.amount, SW_LIGHT_RADIUS); distance > 0; distance--) {
        SW_EACH_OBJECT (monster, &call.world->objects) {
            const sw_point at = sw_where(call.world, monster);
            if (!sw_is(monster, SW_MONSTER) || sw_distance(centre, at) != distance ||
                !sw_turn_notes_of(call.world, monster)->seen)
                continue;
            monster->mind.paused = true;
            sw_push_or_shove(call.world, monster, sw_step(at, sw_line_between(centre, at)));
        }
    }
}

void sw_hook(sw_verb_call call)
{
    sw_publish(call.world, SW_EVENT_DRAGGED, sw_player(call.world), call.subject, 0);
    sw_push_tiles(call.world, call.subject,
                  sw_line_between(sw_where(call.world, call.subject), sw_player_at(call.world)),
                  call.amount);
}

void sw_provoke(sw_verb_call call)
{
    if (sw_has(call.world, call.subject, SW_BLADE_PROOF))
        return; /* it would stop flinching, and so could never be beaten */
    call.subject->mind.tightened = call.subject->kind->ring;
    sw_publish(call.world, SW_EVENT_ANGERED, call.subject, NULL, 0);
}

void sw_swap(sw_verb_call call)
{
    if (call.world->now.answering)
        sw_note_guess(call.world); /* it may be anywhere by now */
    if (!sw_is_within_reach(call.world, sw_where(call.world, call.subject)))
        return;
    sw_change_places(call.world, call.subject);
    call.world->now.came_from = sw_player_at(call.world); /* she has not stepped toward anyone */
}

void sw_hasten(sw_verb_call call)
{
    SW_EACH_OF (spikes, &call.world->objects, SW_SPIKES) {
        if (!sw_turn_notes_of(call.world, spikes)->seen)
            continue;
        sw_shift_spikes(spikes, 1);
        sw_publish(call.world, SW_EVENT_HASTENED, spikes, NULL, 0);
    }
}

/* Tries the tile behind her first, so that her way ahead stays clear. */
void sw_set_down(sw_verb_call call)
{
    for (int quarters = 2; quarters < 2 + SW_DIRECTIONS; quarters++)
        if (sw_create_on_bare_floor(call.world, call.kind,
                                    sw_step(sw_where(call.world, call.subject),
                                            sw_turn_right(call.world->run.heading, quarters))))
            return;
}

void sw_hem(sw_verb_call call)
{
    const sw_point her = sw_player_at(call.world);
    const sw_point at = sw_where(call.world, call.subject);
    for (sw_direction way = 0; way <= SW_WEST; way++)
        if (sw_distance(her, sw_step(at, way)) > sw_distance(her, at))
            sw_create_on_bare_floor(call.world, call.kind, sw_step(at, way));
    call.subject->mind.stuck = true; /* otherwise it would circle out this turn */
}

void sw_work(sw_verb_call call)
{
    sw_pull(call.world, sw_player(call.world), call.subject);
}

void sw_hush(sw_verb_call call)
{
    SW_EACH_OF (monster, &call.world->objects, SW_MONSTER) {
        if (!sw_turn_notes_of(call.world, monster)->seen || sw_count_of(call.world, monster) <= 0)
            continue;
        sw_set_count(call.world, monster, SW_MAX_STAT);
        sw_publish(call.world, SW_EVENT_HUSHED, monster, NULL, 0);
    }
}
