/* The two columns of a tile: a glyph in the first, and its state in the second. */
#ifndef SW_PANES_MAP_CELL_H
#define SW_PANES_MAP_CELL_H

#include "curses/terminal/canvas.h"

typedef struct sw_glyph {
    char text[5]; /* one character, one column wide */
    sw_style style;
} sw_glyph;

typedef struct sw_map_cell {
    sw_glyph glyph, state;
} sw_map_cell;

/* The first character of `text`, or a space if there is none. */
sw_glyph sw_glyph_of(const char *text, sw_style style);

/* The digit, or a plus sign from 10 up. */
sw_glyph sw_digit_glyph(int number, sw_style style);

/* "↑" or "^", and so on. */
const char *sw_arrow(const sw_terminal *terminal, sw_direction way);

/* `text` is one or two characters. */
sw_map_cell sw_map_cell_of(const char *text, sw_style style);

static inline bool sw_is_space(sw_glyph glyph)
{
    return glyph.text[0] == ' ';
}

void sw_write_map_cell(sw_pen *pen, sw_map_cell cell);

#endif
