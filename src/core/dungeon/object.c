#include "dungeon/object.h"

const char *const sw_curse_names[] = {"none", "lethargy", "weakness", NULL};
const char *const sw_habit_names[] = {"roams", "lingers", "stays", NULL};

void sw_objects_clear(sw_objects *objects)
{
    objects->first_id = objects->first_id ? objects->first_id + (sw_id)objects->count : 1;
    objects->count = 0;
    objects->first = objects->last = (sw_chains){0};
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

bool sw_is_in_group(const sw_object *object, sw_group group)
{
    if (group == SW_FIGHTERS)
        return sw_is(object, SW_PLAYER) || sw_is(object, SW_MONSTER);
    if (group == SW_ALL_SPIKES)
        return sw_is(object, SW_SPIKES);
    if (group == SW_RESTLESS)
        return sw_is(object, SW_PLATE) || object->timer;
    return sw_is(object, SW_PATHFINDER) || sw_is(object, SW_GATE) ||
           sw_among(object->kind->traits, SW_LURES);
}

/* Nothing ever leaves a chain, so whoever walks one must still look at what it finds. */
void sw_objects_regroup(sw_objects *objects, const sw_object *object)
{
    const uint16_t own = (uint16_t)(object->id - objects->first_id + 1);
    for (sw_group group = 0; group < SW_GROUPS; group++) {
        const uint16_t last = objects->last.of[group];
        uint16_t *link =
            last && last < own ? &objects->next[last - 1].of[group] : &objects->first.of[group];
        if (!sw_is_in_group(object, group))
            continue;
        while (*link && *link < own)
            link = &objects->next[*link - 1].of[group];
        if (*link == own)
            continue;
        objects->next[own - 1].of[group] = *link;
        *link = own;
        objects->last.of[group] = last < own ? own : last;
    }
}
