#include "dungeon/object.h"

const char *const sw_curse_names[] = {"none", "lethargy", "weakness", NULL};
const char *const sw_habit_names[] = {"roams", "lingers", "stays", NULL};

void sw_objects_clear(sw_objects *objects)
{
    objects->first_id = objects->first_id ? objects->first_id + (sw_id)objects->count : 1;
    objects->count = 0;
}

void sw_object_become(sw_object *object, const sw_kind *kind)
{
    *object = (sw_object){
        .id = object->id,
        .kind = kind,
        .holds = kind->holds,
        .timer = kind->lasts,
        .offset = sw_among(kind->traits, SW_ALWAYS_UP) ? SW_NEVER_DOWN : 0,
        .state = sw_among(kind->traits, SW_ALWAYS_UP) ? SW_RAISED : SW_RESTING,
        .body = {.health = kind->health,
                 .limit = kind->health,
                 .strength = kind->strength,
                 .speed = kind->speed},
    };
}

sw_object *sw_objects_add(sw_objects *objects, const sw_kind *kind)
{
    if (objects->count == SW_MAX_OBJECTS)
        return NULL;
    sw_object *object = &objects->slots[objects->count];
    object->id = objects->first_id + (sw_id)objects->count++;
    sw_object_become(object, kind);
    return object;
}

sw_object *sw_objects_find(const sw_objects *objects, sw_id id)
{
    const sw_id slot = id - objects->first_id; /* older ids wrap round, and fail the test too */
    if (slot >= (sw_id)objects->count || !objects->slots[slot].kind)
        return NULL;
    return (sw_object *)&objects->slots[slot];
}

sw_object *sw_objects_after(const sw_objects *objects, sw_id id)
{
    for (int slot = id < objects->first_id ? 0 : (int)(id - objects->first_id) + 1;
         slot < objects->count; slot++)
        if (objects->slots[slot].kind)
            return (sw_object *)&objects->slots[slot];
    return NULL;
}
