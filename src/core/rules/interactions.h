/* What chests, decor, doors and webs do when someone walks into them. */
#ifndef SW_RULES_INTERACTIONS_H
#define SW_RULES_INTERACTIONS_H

#include "dungeon/world.h"

void sw_open_or_empty(sw_world *world, sw_object *player, sw_object *chest);
void sw_search(sw_world *world, sw_object *player, sw_object *decor);
void sw_open_door(sw_world *world, sw_object *creature, sw_object *door);

void sw_snare(sw_world *world, sw_object *creature, sw_object *web);

/* Whatever curse the decor has falls on the creature, once. */
void sw_lay_curse(sw_world *world, sw_object *decor, sw_object *creature);

/* Removes a monster or decor, leaving what it held on its tile. */
void sw_destroy(sw_world *world, sw_object *holder);

#endif
