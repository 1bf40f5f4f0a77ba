#include "dungeon/world.h"

#include <string.h>

#include "dungeon/arbiter.h"

void sw_world_clear(sw_world *world)
{
    sw_objects_clear(&world->objects);
    sw_contents_clear(&world->contents, world->objects.first_id);
    memset(world->spoken, 0, sizeof world->spoken);
    memset(world->crossed, 0, sizeof world->crossed);
    world->visit = (sw_visit){0};
    world->trail = (sw_marks){0};
    world->decoy = 0;
    world->player = 0;
}

void sw_world_copy(sw_world *to, const sw_world *from)
{
    memcpy(to, from,
           offsetof(sw_world, contents.placements) +
               (size_t)from->contents.used * sizeof(sw_placement));
    memcpy(&to->objects, &from->objects,
           offsetof(sw_objects, next) + (size_t)from->objects.count * sizeof(sw_chains));
    memcpy(to->objects.slots, from->objects.slots, (size_t)from->objects.count * sizeof(sw_object));
}

sw_object *sw_spawn(sw_world *world, const sw_kind *kind, sw_point at)
{
    const bool disguised = kind->class_ == SW_MONSTER && kind->temperament->disguise;
    sw_object *object =
        sw_objects_add(&world->objects, disguised ? sw_usual_kind(world->content, SW_CHEST) : kind);
    if (!object)
        return NULL;
    if (disguised)
        object->holds = kind;
    if (sw_is(object, SW_MONSTER))
        object->mind.post = at;
    if (sw_is(object, SW_PLAYER))
        world->player = object->id;
    sw_put(world, object, at);
    return object;
}

void sw_put(sw_world *world, const sw_object *object, sw_point at)
{
    sw_contents_put(&world->contents, object->id, at, sw_asking_order(object->kind->class_));
}

void sw_remove(sw_world *world, sw_object *object)
{
    sw_contents_lift(&world->contents, object->id);
    object->kind = NULL;
}

sw_object *sw_fighter_at(const sw_world *world, sw_point at)
{
    sw_object *top = sw_first_resident(world, at);
    return top && (sw_is(top, SW_PLAYER) || sw_is(top, SW_MONSTER)) ? top : NULL;
}

void sw_publish(sw_world *world, sw_event_type type, const sw_object *actor,
                const sw_object *target, int amount)
{
    sw_bus_publish(world->bus, (sw_event){.type = type,
                                          .actor = sw_party_of(actor),
                                          .target = sw_party_of(target),
                                          .at = sw_where(world, target ? target : actor),
                                          .amount = amount});
}
