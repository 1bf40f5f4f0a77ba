/* What a tile or a thing looks like: a glyph in the first column, and its state in the second. */
#ifndef SW_PANES_GLYPHS_H
#define SW_PANES_GLYPHS_H

#include "curses/terminal/canvas.h"
#include "softwind/view.h"

typedef struct sw_glyph {
    char text[5]; /* one character, one column wide */
    sw_style style;
} sw_glyph;

typedef struct sw_map_cell {
    sw_glyph glyph, state;
} sw_map_cell;

/* `text` is one or two characters. */
sw_map_cell sw_map_cell_of(const char *text, sw_style style);

/* The digit, or a plus sign from 10 up. */
sw_glyph sw_digit_glyph(int number, sw_style style);

sw_map_cell sw_thing_cell(const sw_terminal *terminal, const sw_thing *thing);

/* The tile with all that is on it. */
sw_map_cell sw_tile_cell(const sw_terminal *terminal, const sw_view *view, sw_point at);

void sw_write_map_cell(sw_pen *pen, sw_map_cell cell);

sw_style sw_tone_style(sw_tone tone);

#endif
