/* The invariant checker: all that must hold of a game between commands. */
#include "dungeon/arbiter.h"
#include "dungeon/sight.h"
#include "game/state.h"

typedef struct checker {
    const sw_world *world;
    const sw_view *view;
    sw_errors *errors;
} checker;

static void expect(const checker *c, bool holds, sw_point at, const char *otherwise)
{
    if (!holds)
        sw_errors_add(c->errors, NULL, 0, "turn %d, at (%d,%d): %s", c->world->run.turn, at.x, at.y,
                      otherwise);
}

static bool touches_floor(const sw_plan *plan, sw_point at)
{
    for (int eighth = 0; eighth < 8; eighth++)
        if (sw_is_floor(plan, sw_around(at, eighth)))
            return true;
    return false;
}

static void check_tile(const checker *c, sw_point at)
{
    const sw_plan *plan = c->world->plan;
    const int room = sw_room_at(plan, at);
    if (!sw_is_floor(plan, at))
        expect(c, (sw_tile_at(plan, at) == SW_WALL) == touches_floor(plan, at), at,
               "walls are not exactly the rock that touches floor");
    if (room != SW_NO_ROOM)
        expect(c, room < plan->room_count && sw_rect_holds(plan->rooms[room].area, at), at,
               "a tile is outside its room");
    const bool lit =
        c->view->status.developer ? sw_tile_at(plan, at) != SW_ROCK : sw_is_lit(c->world, at);
    expect(c, sw_view_tile(c->view, at).lit == lit, at, "the view's light is out of date");
}

/* Returns how many residents the index lists for this tile. */
static int check_residents(const checker *c, sw_point at)
{
    int count = 0;
    int blockers = 0;
    sw_layer layer = 0;
    SW_EACH_RESIDENT (resident, c->world, at) {
        const sw_class class_ = resident->kind->class_;
        expect(c, sw_same_point(sw_where(c->world, resident), at), at,
               "the index disagrees with the contents map");
        expect(c, sw_classes[class_].layer >= layer, at, "residents are out of order");
        layer = sw_classes[class_].layer;
        blockers += sw_arbitrate(class_, SW_AS_FLYING).verdict == SW_REFUSE;
        count++;
    }
    expect(c, blockers <= 1, at, "two solid things share a tile");
    return count;
}

static void check_body(const checker *c, const sw_object *creature, sw_point at)
{
    const sw_body *body = &creature->body;
    const bool fell = sw_is(creature, SW_PLAYER) && sw_player_is_dead(c->world);
    expect(c, fell ? body->health == 0 : body->health > 0, at, "Health disagrees with being alive");
    expect(c, body->strength >= 1 && body->speed >= 0 && body->poison >= 0, at,
           "an attribute is too low");
}

static void check_object(const checker *c, const sw_object *object)
{
    const sw_world *world = c->world;
    const sw_point at = sw_where(world, object);

    expect(c, sw_is_floor(world->plan, at), at, "an object is not on the floor");
    expect(c, sw_is(object, SW_PLAYER) == (object == sw_player(world)), at,
           "there is a second player");
    expect(c, object->announcer <= world->plan->announcer_count, at,
           "a proxy points at no announcer");
    if (sw_is(object, SW_PLAYER) || sw_is(object, SW_MONSTER))
        check_body(c, object, at);
    if (object->mind.count_expired && !sw_is_over(world) && !c->view->status.developer)
        expect(c, sw_is_lit(world, at), at, "marks were laid from out of sight");
}

/* The lookahead finds things by id, and nothing that can be remembered ever moves. */
static void check_memory(const checker *c, const sw_thing *memory)
{
    const sw_object *object = sw_find(c->world, memory->id);
    bool shared = object && !sw_same_point(sw_where(c->world, object), memory->at);
    for (const sw_thing *other = c->view->things; other < memory; other++)
        shared |= other->id == memory->id;
    expect(c, !shared, memory->at, "a memory has the id of something else");
}

static void check_things(const checker *c)
{
    const sw_thing *thing;
    for (int i = 0; (thing = sw_view_thing(c->view, i)) != NULL; i++) {
        const sw_object *object = sw_find(c->world, thing->id);
        expect(c, thing->id >= c->world->objects.first_id, thing->at,
               "the view remembers an earlier level");
        expect(c, thing->lit || !sw_is_creature(thing->kind), thing->at,
               "a creature shows in the dark");
        expect(c, !thing->lit || (object && sw_same_point(sw_where(c->world, object), thing->at)),
               thing->at, "the view shows what is not there");
        if (!thing->lit)
            check_memory(c, thing);
    }
}

bool sw_game_check(const sw_game *game, sw_errors *errors)
{
    const sw_world *world = game->world;
    const checker c = {world, &game->view, errors};
    const int errors_before = errors->count;
    const sw_rect area = sw_plan_area(world->plan);
    const sw_point her = sw_player_at(world);
    int unlisted = 0;
    SW_EACH_POINT (at, area) {
        check_tile(&c, at);
        unlisted -= check_residents(&c, at);
    }
    SW_EACH_OBJECT (object, &world->objects) {
        check_object(&c, object);
        unlisted++;
    }
    check_things(&c);
    expect(&c, unlisted == 0, her, "the index does not list every object once");
    expect(&c, sw_player(world) != NULL, her, "there is no player");
    expect(&c, world->run.keys >= 0, her, "she owes a key");
    expect(&c, sw_purse(&world->run) >= 0, her, "she has spent more Favour than she earned");
    expect(&c, game->bus.queued == 0 && !game->bus.lost_event, her, "an event was not delivered");
    return errors->count == errors_before;
}
