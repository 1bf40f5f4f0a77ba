/* What a bot takes from a chest or buys from a dressmaker. It knows no item by name. */
#ifndef SW_BOTS_SHOPPING_H
#define SW_BOTS_SHOPPING_H

#include "softwind/view.h"

/* The better of a chest's two offers. */
const sw_kind *sw_best_offer(const sw_view *view, const sw_thing *chest, bool aims);

/* Whether she could buy anything at all from this thing. */
bool sw_can_shop_at(const sw_view *view, const sw_thing *thing);

/* What to buy from the dressmaker beside her, or NULL for nothing. One that stocks up spends what
 * is left on Health, once her regalia slots are full. */
const sw_kind *sw_best_purchase(const sw_view *view, const sw_thing *dressmaker, bool stocks_up);

#endif
