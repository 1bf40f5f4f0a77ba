#include "rules/piece_reset.h"

#include "dungeon/arbiter.h"

static bool can_be_lost(const sw_object *object)
{
    return sw_is(object, SW_MONSTER) || sw_is(object, SW_PIT) || sw_is(object, SW_LOOT);
}

void sw_add_anchor(sw_world *world, const sw_object *object)
{
    sw_object *anchor =
        can_be_lost(object)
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
        if (can_be_lost(object))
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
