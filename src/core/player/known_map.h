/* The tiles and things of the view: those in her light, and those that she remembers. */
#ifndef SW_PLAYER_KNOWN_MAP_H
#define SW_PLAYER_KNOWN_MAP_H

#include "player/knowledge.h"

/* The view's status must be up to date. */
void sw_observe_map(sw_view *view, const sw_world *world);

void sw_view_remember_tile(sw_view *view, sw_point at);

/* Adds the known part of an object. Those of one tile must be added together. */
void sw_view_remember_object(sw_view *view, const sw_world *world, const sw_object *known,
                             sw_point at);

/* Drops a thing that she knows to be gone, if she remembers it. */
void sw_view_forget_object(sw_view *view, sw_id id);

#endif
