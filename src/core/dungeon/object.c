#include "dungeon/object.h"

#include <string.h>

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
    sw_objects_regroup(objects, object);
    return object;
}

static uint8_t group_of(sw_class class_)
{
    return (uint8_t)(class_ == SW_PLAYER ? SW_MONSTER : class_);
}

void sw_objects_regroup(sw_objects *objects, const sw_object *object)
{
    objects->groups[object->id - objects->first_id] = group_of(object->kind->class_);
}

sw_object *sw_objects_like(const sw_objects *objects, const sw_object *first, sw_class class_)
{
    const uint8_t *end = objects->groups + objects->count;
    for (const uint8_t *next = objects->groups + (first - objects->slots); next < end; next++) {
        if (*next != group_of(class_) &&
            (next = memchr(next, group_of(class_), (size_t)(end - next))) == NULL)
            break;
        if (objects->slots[next - objects->groups].kind)
            return (sw_object *)&objects->slots[next - objects->groups];
    }
    return NULL;
}
