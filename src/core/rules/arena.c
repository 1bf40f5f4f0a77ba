#include "rules/arena.h"

#include "dungeon/placed_shape.h"
#include "dungeon/terrain.h"
#include "rules/bare_floor.h"

/* A monster that was killed is replaced on the next turn that is a multiple of this. */
enum { REPLACEMENT_TURNS = 12 };

static int home_room(const sw_world *world, const sw_object *keeper)
{
    return sw_room_at(world->plan, keeper->mind.post);
}

/* A mod may have changed the floors since the room was built. One of another size is left out. */
static bool find_floor(const sw_world *world, const sw_object *keeper, sw_placed_shape *floor)
{
    const sw_floors *floors = &keeper->kind->arena;
    const int falls = keeper->body.limit - keeper->body.health;
    const int room = home_room(world, keeper);
    if (room == SW_NO_ROOM || floors->count == 0)
        return false;
    const sw_rect area = world->plan->rooms[room].area;
    *floor = sw_orient_shape(floors->items[sw_clamp(falls, 0, floors->count - 1)],
                             keeper->staging.orientation);
    const sw_point last = floor->area.max;
    floor->area = area;
    return last.x == area.max.x - area.min.x && last.y == area.max.y - area.min.y;
}

static const sw_kind *drawn_at(const sw_world *world, const sw_placed_shape *floor, sw_point at)
{
    const char letter = sw_shape_letter_at(floor, at);
    const sw_shape_letter *own = sw_find_shape_letter(floor->shape, letter);
    if (!sw_is_floor(world->plan, at))
        return NULL;
    if (letter == SW_SHAPE_SPIKES || letter == SW_SHAPE_PIT || letter == SW_SHAPE_BLOCK)
        return sw_usual_kind(world->content, letter == SW_SHAPE_SPIKES ? SW_SPIKES
                                             : letter == SW_SHAPE_PIT  ? SW_PIT
                                                                       : SW_BLOCK);
    return own ? own->kind : NULL;
}

static bool is_prop(const sw_object *object)
{
    return SW_CLASS_BIT(object->kind->class_) & SW_SHAPE_PROP_CLASSES;
}

/* Only harmless ground is laid under a creature, and nothing that she cannot enter over an item. */
static bool has_space_for(const sw_world *world, const sw_kind *kind, sw_point at)
{
    const bool harmless = kind->class_ == SW_TERRAIN && !sw_kind_has(kind, SW_BURNS);
    const bool solid = sw_blocks_player(kind);
    SW_EACH_RESIDENT (resident, world, at)
        if (!sw_is_invisible(resident->kind) &&
            (solid || is_prop(resident) || (sw_is_creature(resident->kind) && !harmless)))
            return false;
    return true;
}

static void lay_props(sw_world *world, const sw_placed_shape *floor)
{
    SW_EACH_POINT (at, floor->area) {
        const sw_kind *kind = drawn_at(world, floor, at);
        if (!kind || kind->class_ == SW_MONSTER)
            continue;
        sw_object *rope = sw_terrain_at(world, at, SW_RELEASES);
        if (rope && !sw_fighter_at(world, at))
            rope->state = SW_RESTING;
        sw_object *prop = has_space_for(world, kind, at) ? sw_spawn(world, kind, at) : NULL;
        if (prop && sw_is(prop, SW_SPIKES))
            prop->state = sw_spikes_by_clock(prop, world->run.turn);
    }
}

static bool is_post_taken(const sw_world *world, const sw_kind *kind, sw_point post)
{
    SW_EACH_OF (monster, &world->objects, SW_MONSTER)
        if (monster->kind == kind && sw_same_point(monster->mind.post, post))
            return true;
    return false;
}

static void call_retinue(sw_world *world, const sw_placed_shape *floor)
{
    SW_EACH_POINT (post, floor->area) {
        const sw_kind *kind = drawn_at(world, floor, post);
        sw_point at;
        if (!kind || kind->class_ != SW_MONSTER || is_post_taken(world, kind, post) ||
            !sw_find_entrance(world, post, &at))
            continue;
        sw_object *monster = sw_spawn(world, kind, at);
        if (monster && sw_is(monster, SW_MONSTER))
            monster->mind =
                (sw_mind){.post = post, .habit = SW_STAYS, .summoned = true, .paused = true};
    }
}

void sw_lay_arena(sw_world *world, const sw_object *keeper)
{
    sw_placed_shape floor;
    if (!find_floor(world, keeper, &floor))
        return;
    lay_props(world, &floor);
    call_retinue(world, &floor);
}

/* Sets their timers instead of removing them, since one may be in the middle of a move. */
void sw_dismiss_retinue(sw_world *world, const sw_object *keeper)
{
    SW_EACH_OF (monster, &world->objects, SW_MONSTER) {
        if (!keeper->staging.in_arena || !monster->mind.summoned ||
            home_room(world, monster) != home_room(world, keeper))
            continue;
        monster->timer = 1;
        monster->ticking = true;
    }
}

static void clear_props(sw_world *world, int room)
{
    SW_EACH_OBJECT (object, &world->objects)
        if (is_prop(object) && sw_room_of(world, object) == room)
            sw_remove(world, object);
}

/* An imagined world may not know the whole room, so there the floor stays as she sees it. */
void sw_maintain_arenas(sw_world *world)
{
    sw_placed_shape floor;
    if (sw_is_imagined(world))
        return;
    SW_EACH_OF (keeper, &world->objects, SW_MONSTER) {
        if (!keeper->staging.in_arena || !find_floor(world, keeper, &floor))
            continue;
        const bool felled = sw_turn_notes_of(world, keeper)->felled;
        if (felled)
            clear_props(world, home_room(world, keeper));
        lay_props(world, &floor);
        if (felled || world->run.turn % REPLACEMENT_TURNS == 0)
            call_retinue(world, &floor);
    }
}
