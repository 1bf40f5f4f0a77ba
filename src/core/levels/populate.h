/* Fills a generated level with doors, announcers, traps, treasure and monsters. */
#ifndef SW_LEVELS_POPULATE_H
#define SW_LEVELS_POPULATE_H

#include "levels/populator.h"

/* The rooms have been laid out, and the world is empty. It locks the tiles once any set piece has
 * added its walls. */
void sw_populate(sw_populator *s);

/* The same, but without treasure, decor or a guard. */
void sw_populate_one_fight(sw_populator *s);

#endif
