/* What happens at 0 Health. */
#ifndef SW_RULES_DEATH_H
#define SW_RULES_DEATH_H

#include "dungeon/world.h"

/* `how` is the event that did it, and `by` may be nobody. A monster is gone at once, unless it is
 * undying and has not yet been brought down in enough ways. */
void sw_bring_down(sw_world *world, sw_event_type how, sw_party by, sw_object *victim);

/* The names of the means that can bring down the undying, in the order of the bits of
 * sw_mind.downs. NULL-ended. */
extern const char *const sw_means_names[];

/* Gives back one leap, if she has spent any. A kill by a hazard or a mark earns this. */
void sw_give_leap_back(sw_world *world);

#endif
