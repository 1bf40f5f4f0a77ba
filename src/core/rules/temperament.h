/* What a monster wants to do at each distance, and the tiles on which it could do it. */
#ifndef SW_RULES_TEMPERAMENT_H
#define SW_RULES_TEMPERAMENT_H

#include "dungeon/passage.h"

typedef enum sw_intent { SW_WANDER, SW_CLOSER, SW_SAME, SW_FURTHER, SW_STRIKE } sw_intent;

typedef struct sw_candidates {
    sw_point tiles[8];
    int count;
    bool unseen; /* the first choice depends on a tile that sw_is_unseen */
} sw_candidates;

/* What a monster with a clear line to her wants to do at this distance. */
sw_intent sw_intent_at(const sw_world *world, const sw_object *monster, int distance);

/* What it keeps its distance from and aims at: a decoy if there is one, unless she is too near to
 * be ignored. */
sw_point sw_focus_of(const sw_world *world, const sw_object *monster);

/* The neighbouring tiles that would admit the monster unhurt and lie closer, at the same distance
 * or further, best first. */
sw_candidates sw_candidates_for(const sw_world *world, const sw_object *monster, sw_intent intent);

/* Whether the walk would harm the monster, on the way or before the turn is out. */
bool sw_is_hazardous(const sw_world *world, const sw_object *monster, const sw_walk *walk);

/* Whether its post and its habit let a monster stand on this tile. */
bool sw_within_leash(const sw_world *world, const sw_object *monster, sw_point at);

#endif
