/* Monsters that bear a title. */
#ifndef SW_RULES_TITLES_H
#define SW_RULES_TITLES_H

#include "dungeon/world.h"

/* Announces each one that she sees for the first time. */
void sw_present_titles(sw_world *world);

#endif
