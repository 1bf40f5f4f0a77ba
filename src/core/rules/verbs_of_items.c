#include "dungeon/sight.h"
#include "dungeon/traits.h"
#include "rules/flinch.h"
#include "rules/marks.h"
#include "rules/spikes.h"
#include "rules/things.h"
#include "rules/verbs.h"

void sw_release(sw_doing d)
{
    const sw_object *released = sw_spawn(d.world, d.kind, sw_where(d.world, d.subject));
    if (released)
        sw_publish(d.world, SW_EVENT_APPEARED, released, NULL, 0);
}

void sw_unbar(sw_doing d)
{
    SW_EACH_OBJECT (way, &d.world->objects) {
        if (way->state != SW_BARRED || (sw_has(d.world, way, SW_SEALED) && !d.mighty))
            continue;
        way->state = SW_RESTING;
        sw_publish(d.world, SW_EVENT_UNBARRED, way, sw_player(d.world), 0);
    }
}

/* The farthest go first, and make room. */
void sw_scatter(sw_doing d)
{
    const sw_point centre = sw_where(d.world, d.subject);
    for (int distance = sw_min(d.amount, SW_LIGHT_RADIUS); distance > 0; distance--) {
        SW_EACH_OBJECT (monster, &d.world->objects) {
            const sw_point at = sw_where(d.world, monster);
            if (!sw_is(monster, SW_MONSTER) || sw_distance(centre, at) != distance ||
                !sw_is_lit(d.world, at))
                continue;
            monster->mind.paused = true;
            sw_blunder(d.world, monster, sw_step(at, sw_line_between(centre, at)));
        }
    }
}

void sw_hook(sw_doing d)
{
    sw_publish(d.world, SW_EVENT_DRAGGED, sw_player(d.world), d.subject, 0);
    sw_hurtle(d.world, d.subject,
              sw_line_between(sw_where(d.world, d.subject), sw_player_at(d.world)), d.amount);
}

void sw_provoke(sw_doing d)
{
    d.subject->mind.tightened = d.subject->kind->ring;
    sw_publish(d.world, SW_EVENT_ANGERED, d.subject, NULL, 0);
}

/* It is lifted while she takes its tile, and then lands blind on hers. */
void sw_swap(sw_doing d)
{
    const sw_point hers = sw_player_at(d.world);
    const sw_point its = sw_where(d.world, d.subject);
    sw_contents_lift(&d.world->contents, sw_slot_of(d.world, d.subject));
    const sw_point left = sw_enter(d.world, sw_player(d.world), its) ? hers : its;

    if (sw_enter_as(d.world, d.subject, left,
                    sw_has(d.world, d.subject, SW_FLIES) ? SW_AS_FLYING : SW_AS_FLINCHING) !=
        SW_ENTERED)
        sw_put(d.world, d.subject, left);
    d.world->now.came_from = sw_player_at(d.world); /* she has not stepped toward anyone */
}

void sw_hasten(sw_doing d)
{
    SW_EACH_OBJECT (spikes, &d.world->objects)
        if (sw_is(spikes, SW_SPIKES) && sw_is_lit(d.world, sw_where(d.world, spikes)))
            sw_shift_spikes(spikes, 1);
}

/* Behind her if it can be, so that she may walk on. */
void sw_set_down(sw_doing d)
{
    for (int quarters = 2; quarters < 2 + SW_DIRECTIONS; quarters++)
        if (sw_conjure(d.world, d.kind,
                       sw_step(sw_where(d.world, d.subject),
                               sw_turn_right(d.world->run.heading, quarters))))
            return;
}

void sw_hem(sw_doing d)
{
    const sw_point her = sw_player_at(d.world);
    const sw_point at = sw_where(d.world, d.subject);
    for (sw_direction way = 0; way <= SW_WEST; way++)
        if (sw_distance(her, sw_step(at, way)) > sw_distance(her, at))
            sw_conjure(d.world, d.kind, sw_step(at, way));
    d.subject->mind.stuck = true; /* or it would only circle out again */
}

void sw_work(sw_doing d)
{
    sw_pull(d.world, sw_player(d.world), d.subject);
}

void sw_hush(sw_doing d)
{
    SW_EACH_OBJECT (monster, &d.world->objects)
        if (sw_is(monster, SW_MONSTER) && sw_is_lit(d.world, sw_where(d.world, monster)))
            sw_set_count(d.world, monster, SW_MAX_STAT);
}
