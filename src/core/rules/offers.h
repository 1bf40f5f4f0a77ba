/* What the dressmaker and the chests offer. It depends only on the seed, the level and what she
 * has, and is never something that she has already. */
#ifndef SW_RULES_OFFERS_H
#define SW_RULES_OFFERS_H

#include "dungeon/world.h"

/* The things that she has, herself included, that combine with `kind`: by index from 0 until NULL.
 */
const sw_kind *sw_partner_of(const sw_world *world, const sw_kind *kind, int index);

/* Replaces the dressmaker's stock, with nothing that was in it. */
void sw_draw_stock(sw_world *world);

/* Replaces each of a chest's offers that she has already, or could not use. */
void sw_replace_owned_offers(const sw_world *world, sw_object *chest);

#endif
