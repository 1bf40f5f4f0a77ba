/* Draws a picture through curses, which works on any terminal. Curses must have been started. */
#ifndef SW_TERMINAL_DISPLAY_CELLS_H
#define SW_TERMINAL_DISPLAY_CELLS_H

#include "recording/picture.h"
#include "recording/themes.h"

typedef struct sw_colour_pair {
    int ink, paper;
} sw_colour_pair;

/* More than any palette that curses draws has. */
enum { SW_MAX_PAIRS = 64 };

typedef struct sw_cell_drawer {
    sw_palette palette;
    bool reverse_loses_colour; /* the terminal cannot show both at once */
    int pair_count;
    sw_colour_pair pairs[SW_MAX_PAIRS]; /* curses numbers them from 1 */
} sw_cell_drawer;

/* Call it whenever the palette changes, and then draw the next picture whole. */
void sw_start_cell_drawer(sw_cell_drawer *drawer, sw_palette palette);

/* Gives curses the cells that differ from `shown`, or all of them if that is of another size, and
 * brings `shown` up to date. The caller then refreshes the screen. */
void sw_draw_cells(sw_cell_drawer *drawer, sw_picture *shown, const sw_picture *picture);

#endif
