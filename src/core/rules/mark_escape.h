/* Ensures that she can always escape the marks of any one monster. */
#ifndef SW_RULES_MARK_ESCAPE_H
#define SW_RULES_MARK_ESCAPE_H

#include "dungeon/world.h"

/* Takes away one of the marks just laid, if no step or wait would otherwise escape them. */
void sw_ensure_mark_escape(sw_world *world, sw_object *marker);

#endif
