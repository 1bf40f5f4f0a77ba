/* Reactions: the effects that events set off in her, her items, a decree or a monster. An event
 * only makes a reaction due, and it is carried out between moves. A chain always ends, because a
 * reaction fires for each monster, or for her, only once in a turn. */
#ifndef SW_RULES_REACTIONS_H
#define SW_RULES_REACTIONS_H

#include "dungeon/world.h"

/* Forgets the last turn's chain. */
void sw_start_chain(sw_world *world);

/* A listener, whose context is the world. */
void sw_note_triggers(const sw_event *event, void *context);

/* Delivers the bus, and carries out what is due until nothing more is. */
void sw_run_chain(sw_world *world);

/* Whether she, her items, the decree or any monster has a reaction that moves monsters. */
bool sw_chain_may_move_monsters(const sw_world *world);

#endif
