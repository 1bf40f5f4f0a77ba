/* The two ways of laying out rooms. Each digs, adds rooms and links, and leaves the rest to others.
 * Every level has 5 to 12 rooms, all reachable, on at least one loop. */
#ifndef SW_LEVELS_GENERATORS_H
#define SW_LEVELS_GENERATORS_H

#include "base/random.h"
#include "content/depth.h"
#include "dungeon/builder.h"

/* The floor fits in this. With its outer walls that is 50 by 28, the size of the small map. */
enum { SW_WIDEST = 48, SW_TALLEST = 26 };

/* Rooms wall to wall, with a door between every two neighbours. It may fit fewer than asked for. */
void sw_lay_out_chambers(sw_builder *builder, int rooms, sw_random *random);

/* For playing a single fight: a small starting room, with one chamber to its east. */
void sw_lay_out_one_fight(sw_builder *builder, sw_random *random);

/* Separate rooms, joined by bent halls. */
void sw_lay_out_halls(sw_builder *builder, int rooms, sw_random *random);

#endif
