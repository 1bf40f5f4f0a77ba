#include "rules/machinery.h"

#include "dungeon/access.h"
#include "dungeon/sight.h"
#include "dungeon/traits.h"
#include "rules/stakes.h"

void sw_press(sw_world *world, sw_object *creature, sw_object *plate)
{
    (void)world;
    (void)creature;
    plate->state = SW_PULLED;
}

static void give_way(sw_world *world, sw_object *plate)
{
    sw_publish(world, SW_EVENT_CRUMBLED, plate, NULL, 0);
    sw_object_become(plate, plate->kind->leaves);
    sw_put(world, plate, sw_where(world, plate));
}

/* An imagined world knows too little of the level to say. */
static bool would_wall_her_in(sw_world *world, sw_object *plate)
{
    const sw_kind *kind = plate->kind;
    if (world->imagined.luck != SW_BY_DICE || kind->leaves->lasts)
        return false;
    const sw_access before = sw_access_from(world, sw_player_at(world));
    plate->kind = kind->leaves;
    const sw_access after = sw_access_from(world, sw_player_at(world));
    plate->kind = kind;
    return sw_is_access_lost(before, after);
}

/* Floor gives way only once it is bare, so that nothing is ever lost with it. */
void sw_release_plate(sw_world *world, sw_object *plate)
{
    const sw_point at = sw_where(world, plate);
    if (plate->state != SW_PULLED)
        return;
    SW_EACH_RESIDENT (resident, world, at)
        if (resident != plate && (plate->kind->leaves ? !sw_is_invisible(resident->kind)
                                                      : sw_is_creature(resident->kind)))
            return;
    if (!plate->kind->leaves)
        plate->state = SW_RESTING;
    else if (!would_wall_her_in(world, plate))
        give_way(world, plate);
}

static bool is_satisfied(const sw_world *world, const sw_object *gate)
{
    int controls = 0;
    SW_EACH_OBJECT (control, &world->objects) {
        if ((!sw_is(control, SW_LEVER) && !sw_is(control, SW_PLATE)) ||
            control->circuit != gate->circuit || sw_has(world, control, SW_RESETS))
            continue;
        if ((control->state == SW_PULLED) == control->backwards)
            return false;
        controls++;
    }
    return controls > 0;
}

/* Time starts to run when she first sees the thing. */
static void age(sw_world *world, sw_object *object)
{
    object->ticking = object->ticking || sw_is_lit(world, sw_where(world, object));
    if (!object->ticking || --object->timer > 0)
        return;
    if (sw_is(object, SW_LOOT))
        sw_publish(world, SW_EVENT_BURNT, object, NULL, 0);
    sw_lose_stake(world, object);
    sw_remove(world, object);
}

void sw_run_timers(sw_world *world)
{
    SW_EACH_OBJECT (object, &world->objects)
        if (object->timer && !sw_is(object, SW_PLAYER))
            age(world, object);
}

void sw_try_gate(sw_world *world, sw_object *gate)
{
    if (!is_satisfied(world, gate))
        return;
    sw_publish(world, SW_EVENT_GATE_OPENED, gate, NULL, 0);
    sw_remove(world, gate);
}

static bool is_perishable(const sw_object *object)
{
    return sw_is(object, SW_MONSTER) || sw_is(object, SW_PIT) || sw_is(object, SW_LOOT);
}

void sw_anchor(sw_world *world, const sw_object *object)
{
    sw_object *anchor =
        is_perishable(object)
            ? sw_spawn(world, sw_usual_kind(world->content, SW_ANCHOR), sw_where(world, object))
            : NULL;
    if (!anchor)
        return;
    anchor->anchored = (sw_anchored){object->kind, object->timer};
    anchor->piece = object->piece;
}

static void restore(sw_world *world, const sw_object *anchor)
{
    const sw_point at = sw_where(world, anchor);
    const bool fits = anchor->anchored.kind->class_ == SW_LOOT ||
                      (sw_admits(world, at, SW_AS_MONSTER) && !sw_resident(world, at, SW_LOOT));
    sw_object *object = fits ? sw_spawn(world, anchor->anchored.kind, at) : NULL;
    if (!object)
        return;
    object->piece = anchor->piece;
    object->timer = anchor->anchored.timer;
    object->mind.habit = sw_is(object, SW_MONSTER) ? SW_STAYS : SW_ROAMS;
}

static bool is_anchor_of(const sw_object *object, sw_piece_id piece)
{
    return sw_is(object, SW_ANCHOR) && object->anchored.kind && object->piece == piece;
}

void sw_reset_piece(sw_world *world, sw_object *player, const sw_object *bell)
{
    bool live = false;
    sw_note_guess(world); /* she cannot see anchors */
    SW_EACH_OBJECT (object, &world->objects)
        live |= is_anchor_of(object, bell->piece);
    sw_publish(world, live ? SW_EVENT_RESET : SW_EVENT_EXHAUSTED, player, bell, 0);
    SW_EACH_OBJECT (object, &world->objects) {
        if (!live || object->piece != bell->piece)
            continue;
        if (is_perishable(object))
            sw_remove(world, object);
        else if (sw_is(object, SW_LEVER))
            object->state = SW_RESTING;
    }
    SW_EACH_OBJECT (object, &world->objects)
        if (is_anchor_of(object, bell->piece))
            restore(world, object);
}

void sw_retire_piece(sw_world *world, sw_piece_id piece)
{
    SW_EACH_OBJECT (object, &world->objects)
        if (is_anchor_of(object, piece))
            sw_remove(world, object);
}
