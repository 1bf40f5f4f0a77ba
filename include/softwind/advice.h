/* Judgements that a frontend shows beside the forecast. Like it, they use only the view. */
#ifndef SOFTWIND_ADVICE_H
#define SOFTWIND_ADVICE_H

#include "softwind/forecast.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Finds her best leap, weighing the harm to her against what it kills or wounds. Returns
 * false, and leaves `*direction` alone, if no leap is possible. */
bool sw_view_best_leap(const sw_view *view, sw_direction *direction);

/* Lists the commands that would use an item: one for each lit thing that it is made to be aimed at,
 * or just one if it is not aimed. Start with `*place` at 0, and call it until it returns false.
 * Their forecasts tell which are possible. */
bool sw_view_next_use(const sw_view *view, const sw_kind *item, int *place, sw_command *use);

/* When no step, wait or leap is safe, finds the use of a tool or item that would harm her least.
 * Returns false, and leaves `*use` alone, if some move is safe or no use would do better. */
bool sw_view_safest_use(const sw_view *view, sw_command *use);

/* What the turn spent choosing at a chest would cost, leaving out what the chosen item does. */
sw_forecast sw_view_forecast_choice(const sw_view *view);

#ifdef __cplusplus
}
#endif

#endif
