/* The pictures on the title, the descent and the endings. Each has a plainer form for terminals
 * that are not rich in colours. */
#ifndef SW_SCREENS_ARTWORK_H
#define SW_SCREENS_ARTWORK_H

#include "curses/terminal/canvas.h"

enum { SW_PALACE_WIDTH = 40, SW_PALACE_HEIGHT = 12, SW_NAME_HEIGHT = 4 };

typedef enum sw_sky { SW_DUSK, SW_NIGHT, SW_MORNING } sw_sky;

/* Fills `area` with a sky that brightens toward its last row. */
void sw_draw_sky(const sw_terminal *terminal, sw_rect area, sw_sky sky);

/* These draw over the sky, from the top left `corner`. */
void sw_draw_palace(const sw_terminal *terminal, sw_point corner, sw_sky sky);
void sw_draw_wind(const sw_terminal *terminal, sw_point corner, int length);

/* Fills `area` with a lawn in flower. */
void sw_draw_garden(const sw_terminal *terminal, sw_rect area);

/* The game's name in large letters, centred from this row down. */
void sw_draw_name(const sw_terminal *terminal, int row);

/* Writes text and leaves the paper that is behind it. */
void sw_write_over(const sw_terminal *terminal, sw_point at, sw_style style, const char *text);

#endif
