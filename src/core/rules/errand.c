#include "rules/errand.h"

#include "dungeon/sight.h"
#include "dungeon/terrain.h"
#include "dungeon/traits.h"
#include "rules/bare_floor.h"
#include "rules/move.h"
#include "rules/spikes.h"
#include "rules/verbs_of_herding.h"
#include "rules/verbs_of_items.h"
#include "rules/wind.h"

bool sw_is_errand_pending(const sw_world *world)
{
    if (!world->plan->errand)
        return false;
    SW_EACH_OF (way, &world->objects, SW_WAY_DOWN)
        if (way->state == SW_BARRED)
            return true;
    return false;
}

static bool is_in_room(const sw_world *world, sw_point at)
{
    return sw_is_herding_errand(world->plan->errand) &&
           sw_room_at(world->plan, at) == world->plan->errand_room;
}

static sw_footing footing_on(const sw_errand_kind *errand, const sw_kind *kind,
                             const sw_object *thing)
{
    switch (thing->kind->class_) {
    case SW_PIT:
        return sw_kind_has(thing->kind, SW_BOTTOMLESS) ? SW_DEADLY : SW_HAZARD;
    case SW_SPIKES:
        return sw_kind_has(thing->kind, SW_ALWAYS_UP) && thing->state == SW_RAISED &&
                       kind->health <= sw_spike_damage(SW_RAISED).low
                   ? SW_DEADLY
                   : SW_HAZARD;
    case SW_TERRAIN:
        return sw_diverts(thing) || sw_coming_burn(thing) ? SW_HAZARD : SW_PLAIN_FLOOR;
    case SW_WAY_DOWN:
        return errand->target ? SW_PLAIN_FLOOR : SW_TARGET;
    case SW_PLATE:
        if (thing->kind->leaves)
            return SW_HAZARD;
        return thing->kind == errand->target ? SW_TARGET : SW_PLAIN_FLOOR;
    default:
        return sw_is_creature(thing->kind) ||
                       sw_arbitrate(thing->kind->class_, SW_AS_MONSTER).verdict == SW_ACCEPT
                   ? SW_PLAIN_FLOOR
                   : SW_BARRIER;
    }
}

sw_footing sw_footing_for(const sw_world *world, const sw_kind *kind, sw_point at)
{
    sw_footing worst = SW_PLAIN_FLOOR;
    bool target = false;
    if (!is_in_room(world, at) || !sw_is_floor(world->plan, at))
        return SW_BARRIER;
    SW_EACH_RESIDENT (resident, world, at) {
        const sw_footing footing = footing_on(world->plan->errand, kind, resident);
        worst = footing < worst ? footing : worst;
        target |= footing == SW_TARGET;
    }
    return target && worst == SW_PLAIN_FLOOR ? SW_TARGET : worst;
}

typedef struct mover {
    sw_world *world;
    const sw_object *monster;
} mover;

static sw_footing footing_now(void *context, sw_point at)
{
    const mover *who = context;
    const sw_object *other = sw_fighter_at(who->world, at);
    if (sw_is_unseen(who->world, at))
        sw_note_guess(who->world);
    return other && other != who->monster ? SW_BARRIER
                                          : sw_footing_for(who->world, who->monster->kind, at);
}

static bool is_on_target(const sw_world *world, const sw_object *monster)
{
    return sw_footing_for(world, monster->kind, sw_where(world, monster)) == SW_TARGET;
}

static void tell(sw_world *world, sw_event_type type, const sw_object *monster, const char *text)
{
    sw_bus_publish(world->bus, (sw_event){type, sw_party_of(monster),
                                          .at = sw_where(world, monster), .text = text});
}

static void end_errand(sw_world *world)
{
    SW_EACH_OF (monster, &world->objects, SW_MONSTER)
        if (monster->kind->gait)
            sw_remove(world, monster);
    sw_unbar((sw_verb_call){world, sw_player(world), .from_death = true});
}

/* A straight run is walked tile by tile, so that whatever is on the way has its say. */
static void walk_to(sw_world *world, sw_object *monster, sw_direction course, sw_point to)
{
    while (monster->kind->gait == SW_GAIT_DARTS && !monster->mind.stuck) {
        const sw_point at = sw_where(world, monster);
        if (sw_distance(sw_step(at, course), to) > sw_distance(at, to) ||
            !sw_enter(world, monster, sw_step(at, course)) || !monster->kind)
            break;
    }
    if (monster->kind && !monster->mind.stuck && !sw_same_point(sw_where(world, monster), to))
        sw_enter(world, monster, to);
}

static void maul(sw_world *world, const sw_object *monster)
{
    sw_object *victim = sw_resident(
        world, sw_step(sw_where(world, monster), sw_turn_right(monster->mind.course, 2)),
        SW_MONSTER);
    if (victim && sw_is_hostile(world, victim) && sw_turn_notes_of(world, victim)->seen &&
        sw_turn_notes_of(world, monster)->seen)
        sw_harm_plainly((sw_verb_call){world, victim, .source = monster->kind,
                                       .amount = monster->body.strength});
}

void sw_move_by_gait(sw_world *world, sw_object *monster)
{
    const sw_gait_scene scene = {sw_player_at(world), world->now.came_from, world->run.heading,
                                 footing_now, &(mover){world, monster}};
    const sw_figure before = {monster->kind, sw_where(world, monster), monster->mind.course};
    const sw_turn_notes *notes = sw_turn_notes_of(world, monster);
    const bool stuck = monster->mind.stuck;
    sw_figure after = before;
    monster->mind.stuck = false;
    if (notes->felled || (!notes->seen && !sw_moves_unseen(monster->kind)))
        return;
    const sw_gait_result result = sw_follow_gait(&after, &scene);
    if (result == SW_STRIKES) {
        sw_enter(world, monster, scene.her);
        return;
    }
    if (stuck || !is_in_room(world, scene.her))
        return;
    monster->mind.course = after.course;
    if (result == SW_FLINCHED)
        sw_push_once(world, monster, after.at);
    else if (result == SW_TURNED_BACK)
        maul(world, monster);
    else
        walk_to(world, monster, before.course, after.at);
    if (!monster->kind)
        return;
    if (result == SW_CAUGHT && world->plan->errand->goal == SW_CATCH &&
        sw_same_point(sw_where(world, monster), after.at)) {
        tell(world, SW_EVENT_ERRAND_DONE, monster, world->plan->errand->done);
        end_errand(world);
    } else if (monster->kind->gait == SW_GAIT_SETTLES && !sw_same_point(before.at, after.at) &&
               is_on_target(world, monster)) {
        sw_publish(world, SW_EVENT_SETTLED, monster, NULL, 0);
    }
}

static void send_back(sw_world *world, sw_object *monster)
{
    const sw_errand_kind *errand = world->plan->errand;
    sw_point place;
    tell(world, SW_EVENT_SENT_BACK, monster, errand ? errand->setback : "");
    sw_turn_notes_of(world, monster)->by_chance = world->imagined.positions_guessed = true;
    if (sw_find_bare_tile(world, monster->mind.post, 2, &place))
        sw_enter_as(world, monster, SW_AS_MONSTER, place, SW_NO_DIRECTION);
}

static bool has_done_its_part(const sw_world *world, const sw_object *monster)
{
    const bool felled = sw_turn_notes_of(world, monster)->felled;
    if (world->plan->errand->goal == SW_FELL_TOGETHER)
        return felled;
    return world->plan->errand->goal == SW_LEAD_TO_TARGET && !felled &&
           is_on_target(world, monster);
}

static void finish(sw_world *world, const sw_object *last)
{
    tell(world, SW_EVENT_ERRAND_DONE, last, world->plan->errand->done);
    SW_EACH_OF (monster, &world->objects, SW_MONSTER) {
        if (monster->kind->gait && sw_turn_notes_of(world, monster)->felled) {
            sw_publish(world, SW_EVENT_DIED, NULL, monster, 0);
            world->now.kills++;
        }
    }
    end_errand(world);
}

/* An imagined world lacks the creatures that she cannot see, so it cannot tell that one is lost. */
static bool must_be_excused(const sw_world *world, int creatures)
{
    return world->imagined.luck == SW_BY_DICE &&
           (sw_wind_now(world) == SW_WIND_GALE ||
            creatures < world->plan->errand->creatures.count) &&
           sw_is_errand_pending(world);
}

void sw_settle_errand(sw_world *world)
{
    const sw_object *last = NULL;
    int creatures = 0;
    int done = 0;
    if (!sw_is_herding_errand(world->plan->errand))
        return;
    SW_EACH_OF (monster, &world->objects, SW_MONSTER) {
        creatures += monster->kind->gait != SW_NO_GAIT;
        if (monster->kind->gait && has_done_its_part(world, monster)) {
            last = monster;
            done++;
        }
    }
    if (done >= world->plan->errand->creatures.count) {
        finish(world, last);
    } else if (must_be_excused(world, creatures)) {
        sw_publish(world, SW_EVENT_EXCUSED, NULL, sw_player(world), 0);
        end_errand(world);
    }
    SW_EACH_OF (monster, &world->objects, SW_MONSTER)
        if (monster->kind->gait && (sw_turn_notes_of(world, monster)->felled ||
                                    !is_in_room(world, sw_where(world, monster))))
            send_back(world, monster);
}
