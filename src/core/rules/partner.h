/* Monsters that depend on another. Only one that she saw counts, so that she can foresee it. */
#ifndef SW_RULES_PARTNER_H
#define SW_RULES_PARTNER_H

#include "dungeon/world.h"

/* The nearest other monster of the same kind, or NULL. */
const sw_object *sw_nearest_of_its_kind(const sw_world *world, const sw_object *monster);

/* Whether a chaperone is near enough to stop it from flinching. */
bool sw_is_chaperoned(const sw_world *world, const sw_object *monster);

#endif
