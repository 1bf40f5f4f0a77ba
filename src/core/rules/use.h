/* Using an item from the pack. */
#ifndef SW_RULES_USE_H
#define SW_RULES_USE_H

#include "dungeon/world.h"

/* What an item that needs a target would act on at this point, or NULL. */
sw_object *sw_target_at(const sw_world *world, const sw_kind *kind, sw_point at);

/* It must have passed sw_refusal. */
void sw_use(sw_world *world, const sw_kind *kind, sw_point at);

#endif
