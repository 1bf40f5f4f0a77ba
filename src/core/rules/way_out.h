/* One shape alone always leaves her a way out. */
#ifndef SW_RULES_WAY_OUT_H
#define SW_RULES_WAY_OUT_H

#include "dungeon/world.h"

/* Takes away one of the marks just laid, if no step or wait would otherwise escape them. */
void sw_leave_way_out(const sw_world *world, sw_object *marker);

#endif
