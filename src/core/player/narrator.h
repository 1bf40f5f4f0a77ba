/* Puts into words the events that the player takes part in or can see. */
#ifndef SW_PLAYER_NARRATOR_H
#define SW_PLAYER_NARRATOR_H

#include "dungeon/world.h"
#include "player/crawl.h"

void sw_narrate(sw_crawl *crawl, const sw_world *world, const sw_event *event);

#endif
