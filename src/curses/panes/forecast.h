/* The forecast pane: what each of her moves would cost, and do. */
#ifndef SW_PANES_FORECAST_H
#define SW_PANES_FORECAST_H

#include "curses/terminal/canvas.h"
#include "softwind/forecast.h"

enum { SW_FORECAST_ROWS = 6 };

/* The forecast as the player has asked to see it. Without kill hints it has no Favour, and its
 * effect is only the stakes lost, since leaving out just the kills would give them away. */
sw_forecast sw_shown_forecast(const sw_terminal *terminal, const sw_view *view, sw_command command);

/* Finds the move that a row tells of. False if the pane has no such row. */
bool sw_forecast_row(const sw_terminal *terminal, const sw_view *view, int row, bool leaping,
                     sw_command *command);

/* Draws her steps, the wait and her best leap; or if she is `leaping`, every leap. */
void sw_draw_forecast(const sw_terminal *terminal, const sw_view *view, sw_rect area, bool leaping);

/* Draws the row above `area`. When no move is safe, it names a tool or item that would do better.
 */
void sw_draw_forecast_title(const sw_terminal *terminal, const sw_view *view, sw_rect area,
                            bool leaping, bool notes_carriers);

/* "fatal", "may be fatal" or "". */
const char *sw_danger_words(const sw_forecast *forecast);

#endif
