#include "dungeon/object.h"

#include <stdlib.h>
#include <string.h>

const char *const sw_curse_names[] = {"none", "lethargy", "weakness", NULL};
const char *const sw_habit_names[] = {"roams", "lingers", "stays", NULL};

void sw_objects_clear(sw_objects *objects, sw_id first_id)
{
    objects->first_id = objects->next_id = first_id;
    objects->count = objects->gone = 0;
}

void sw_objects_copy(sw_objects *to, const sw_objects *from)
{
    to->first_id = from->first_id;
    to->next_id = from->next_id;
    to->count = from->count;
    to->gone = from->gone;
    memcpy(to->slots, from->slots, (size_t)from->count * sizeof *from->slots);
}

void sw_object_become(sw_object *object, const sw_kind *kind)
{
    *object = (sw_object){
        .id = object->id,
        .kind = kind,
        .holds = kind->holds,
        .timer = kind->lasts,
        .state =
            kind->class_ == SW_SPIKES && sw_kind_has(kind, SW_ALWAYS_UP) ? SW_RAISED : SW_RESTING,
        .body = {.health = kind->health,
                 .limit = kind->health,
                 .strength = kind->strength,
                 .speed = kind->speed},
    };
}

sw_object *sw_objects_restore(sw_objects *objects, const sw_object *object)
{
    if (objects->count == SW_OBJECT_SLOTS || object->id < objects->next_id)
        return NULL;
    objects->next_id = object->id + 1;
    objects->slots[objects->count] = *object;
    return &objects->slots[objects->count++];
}

sw_object *sw_objects_add(sw_objects *objects, const sw_kind *kind)
{
    sw_object object = {.id = objects->next_id};
    sw_object_become(&object, kind);
    return sw_objects_restore(objects, &object);
}

static int compare_with_id(const void *id, const void *object)
{
    const sw_id wanted = *(const sw_id *)id;
    const sw_id found = ((const sw_object *)object)->id;
    return (wanted > found) - (wanted < found);
}

sw_object *sw_objects_find(const sw_objects *objects, sw_id id)
{
    sw_object *object = bsearch(&id, objects->slots, (size_t)objects->count, sizeof *objects->slots,
                                compare_with_id);
    return object && object->kind ? object : NULL;
}

sw_state sw_spikes_by_clock(const sw_object *spikes, int turn)
{
    const bool down = (turn + spikes->phase) % SW_SPIKE_PERIOD < SW_SPIKE_PERIOD / 2;
    return down && !sw_kind_has(spikes->kind, SW_ALWAYS_UP) ? SW_RESTING : SW_RAISED;
}
