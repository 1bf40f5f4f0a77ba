/* A set piece's riddle: inscriptions on its caskets, from which she can work out which is the
 * mimic. */
#ifndef SW_LEVELS_RIDDLE_H
#define SW_LEVELS_RIDDLE_H

#include "dungeon/builder.h"
#include "dungeon/world.h"

/* What she is told about the inscriptions. */
typedef enum sw_riddle { SW_NO_RIDDLE, SW_ONE_TRUE, SW_ONE_FALSE, SW_MIMIC_LIES } sw_riddle;

/* NULL-ended, in the order of sw_riddle. */
extern const char *const sw_riddle_names[];

enum { SW_FEWEST_CASKETS = 3, SW_MOST_CASKETS = 5 };

/* Takes the chests from id `first` on, whose labels are their names. Moves the mimic to any one of
 * them, and inscribes them so that only that one fits the riddle. Returns false, having done
 * nothing, unless their number is within the limits, all have names and just one is a mimic. */
bool sw_pose_riddle(sw_world *world, sw_builder *builder, sw_id first, sw_riddle riddle,
                    sw_random *random);

#endif
