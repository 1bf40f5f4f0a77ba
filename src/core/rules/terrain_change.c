#include "rules/terrain_change.h"

void sw_use_up(sw_world *world, sw_object *object)
{
    if (!sw_is(object, SW_TERRAIN) || !object->kind->becomes) {
        sw_remove(world, object);
        return;
    }
    sw_object_become(object, object->kind->becomes);
    object->ticking = object->timer > 0;
}
