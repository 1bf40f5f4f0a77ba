/* The colour themes. Each shade must be readable on both dark and light backgrounds, since the game
 * never changes the background or the palette. */
#ifndef SW_RECORDING_THEMES_H
#define SW_RECORDING_THEMES_H

#include "recording/picture.h"

typedef enum sw_theme {
    SW_DEFAULT_THEME,
    SW_TERMINAL_THEME,
    SW_COLOUR_BLIND,
    SW_MONOCHROME
} sw_theme;

enum { SW_DEFAULT_COLOUR = -1 };

/* One shade by its number among 8 colours and among 256, or SW_DEFAULT_COLOUR. */
typedef struct sw_shade {
    short of_8, of_256;
} sw_shade;

/* The shade for a cell's packed style. */
sw_shade sw_shade_of(sw_theme theme, int packed_style);

/* The RGB value of a colour from the 256-colour palette, from 16 up. */
int sw_direct_colour(int of_256);

#endif
