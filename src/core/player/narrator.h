/* Puts into words the events that the player takes part in or can see or hear. */
#ifndef SW_PLAYER_NARRATOR_H
#define SW_PLAYER_NARRATOR_H

#include "dungeon/world.h"
#include "player/crawl.h"

/* Whether she learns of an event even without seeing it: the end of an errand, or a gate of her own
 * room opening. */
bool sw_is_heard(const sw_world *world, const sw_event *event);

void sw_narrate(sw_crawl *crawl, const sw_world *world, const sw_event *event);

#endif
