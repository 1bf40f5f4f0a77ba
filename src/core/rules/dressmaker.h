/* Buying from a dressmaker, with Favour. */
#ifndef SW_RULES_DRESSMAKER_H
#define SW_RULES_DRESSMAKER_H

#include "dungeon/world.h"

/* What this dressmaker sells her now, by index from 0 until NULL: the level's stock, then the
 * improved forms of what she has, then what its kind always sells. */
const sw_kind *sw_ware_of(const sw_world *world, const sw_kind *dressmaker, int index);

int sw_price_of(const sw_world *world, const sw_kind *ware);

/* Why she could not have a ware even if she were beside the dressmaker, or SW_SAY_NOTHING. */
sw_phrase sw_refuse_ware(const sw_world *world, const sw_kind *ware);

/* The same, but a dressmaker beside her must sell it. The kind may be NULL. */
sw_phrase sw_refuse_purchase(const sw_world *world, const sw_kind *kind);

/* The purchase must not have been refused. */
void sw_buy(sw_world *world, const sw_kind *ware);

#endif
