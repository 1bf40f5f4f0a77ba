/* The themes. Each shade must read on a dark background and on a light one, since neither the
 * background nor the palette is ever changed. */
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

/* One shade by its number among 8 colours and among 256, or SW_DEFAULT_COLOUR for the terminal's.
 */
typedef struct sw_shade {
    short of_8, of_256;
} sw_shade;

/* `packed_style` is a spot's. */
sw_shade sw_shade_of(sw_theme theme, int packed_style);

/* The red, green and blue of one of the 256, from 16 up. */
int sw_direct_colour(int of_256);

#endif
