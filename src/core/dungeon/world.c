#include "dungeon/world.h"

#include <stdlib.h>

sw_world *sw_world_new(const sw_content *content, const sw_plan *plan, sw_bus *bus)
{
    /* Not zeroed, since most of its slots are never used. */
    sw_world *world = malloc(sizeof *world);
    if (!world)
        return NULL;
    world->content = content;
    world->plan = plan;
    world->bus = bus;
    world->trial = NULL;
    world->run = (sw_run){0};
    world->imagined = (sw_imagining){0};
    world->objects.next_id = 1;
    sw_world_clear(world);
    return world;
}

void sw_world_free(sw_world *world)
{
    if (world)
        free(world->trial);
    free(world);
}

sw_world *sw_trial_copy(sw_world *world)
{
    if (!world->trial)
        world->trial = sw_world_new(NULL, NULL, NULL);
    if (world->trial)
        sw_world_copy(world->trial, world);
    return world->trial;
}

void sw_world_clear(sw_world *world)
{
    sw_objects_clear(&world->objects, world->objects.next_id);
    sw_contents_clear(&world->contents);
    world->progress = (sw_progress){0};
    world->now = (sw_turn){0};
    world->player_slot = SW_NOBODY;
}

void sw_world_copy(sw_world *to, const sw_world *from)
{
    to->content = from->content;
    to->plan = from->plan;
    to->bus = from->bus;
    to->run = from->run;
    to->progress = from->progress;
    to->now = from->now;
    to->imagined = from->imagined;
    to->player_slot = from->player_slot;
    sw_contents_copy(&to->contents, &from->contents);
    sw_objects_copy(&to->objects, &from->objects);
}

static void settle(sw_world *world, const sw_object *object, sw_point at)
{
    if (sw_is(object, SW_PLAYER))
        world->player_slot = sw_slot_of(world, object);
    sw_put(world, object, at);
}

void sw_world_sweep(sw_world *world)
{
    enum { MANY = 256 };
    sw_objects *objects = &world->objects;
    int kept = 0;
    if (objects->gone < MANY)
        return;
    SW_EACH_OBJECT (object, objects) {
        const sw_point at = sw_where(world, object);
        sw_contents_lift(&world->contents, sw_slot_of(world, object));
        objects->slots[kept] = *object;
        settle(world, &objects->slots[kept++], at);
    }
    objects->count = kept;
    objects->gone = 0;
}

bool sw_restore(sw_world *world, const sw_object *object, sw_point at)
{
    const sw_object *restored = sw_objects_restore(&world->objects, object);
    if (restored)
        settle(world, restored, at);
    return restored != NULL;
}

sw_object *sw_spawn(sw_world *world, const sw_kind *kind, sw_point at)
{
    const bool disguised = kind->class_ == SW_MONSTER && kind->temperament->disguise;
    sw_object *object =
        sw_objects_add(&world->objects, disguised ? sw_usual_kind(world->content, SW_CHEST) : kind);
    if (!object)
        return NULL;
    if (disguised) {
        object->mimic = kind;
        object->holds = NULL;
    }
    if (sw_is(object, SW_MONSTER))
        object->mind.post = at;
    if (object->kind->household)
        object->body.health = object->body.limit =
            sw_min(kind->health + world->plan->rules.extra_health, SW_MAX_STAT);
    *sw_turn_notes_of(world, object) = (sw_turn_notes){.is_new = true};
    settle(world, object, at);
    return object;
}

void sw_put(sw_world *world, const sw_object *object, sw_point at)
{
    sw_contents_put(&world->contents, sw_slot_of(world, object), at,
                    (int)sw_class_of(object->kind)->layer);
}

void sw_remove(sw_world *world, sw_object *object)
{
    sw_contents_lift(&world->contents, sw_slot_of(world, object));
    object->kind = NULL;
    world->objects.gone++;
}

sw_object *sw_fighter_at(const sw_world *world, sw_point at)
{
    sw_object *top = sw_first_resident(world, at);
    return top && sw_is_fighter(top) ? top : NULL;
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

void sw_use_up(sw_world *world, sw_object *object)
{
    if (!sw_is(object, SW_TERRAIN) || !object->kind->becomes) {
        sw_remove(world, object);
        return;
    }
    sw_object_become(object, object->kind->becomes);
    object->ticking = object->timer > 0;
}
