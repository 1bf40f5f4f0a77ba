/* The colour themes: what a style becomes on a terminal with so many colours. */
#ifndef SW_RECORDING_THEMES_H
#define SW_RECORDING_THEMES_H

#include "recording/style.h"

typedef enum sw_theme {
    SW_DEFAULT_THEME,
    SW_TERMINAL_THEME,
    SW_COLOUR_BLIND,
    SW_MONOCHROME
} sw_theme;

typedef enum sw_colour_depth {
    SW_NO_COLOURS,
    SW_8_COLOURS,
    SW_16_COLOURS,
    SW_256_COLOURS,
    SW_DIRECT_COLOURS
} sw_colour_depth;

typedef struct sw_palette {
    sw_theme theme;
    sw_colour_depth depth;
    bool lean;        /* no backgrounds, and few changes of colour */
    bool erases;      /* the terminal can erase a run of cells to the current background */
    bool feeds_lines; /* a line feed moves the cursor straight down */
} sw_palette;

enum { SW_DEFAULT_COLOUR = -1 };

/* The ground of a rich palette, for shading toward. */
enum { SW_TRUE_GROUND = 0x121212 };

/* What to tell a terminal. A colour is SW_DEFAULT_COLOUR or its number there. In a rich palette
 * with direct colours, it is a true colour. */
typedef struct sw_rendition {
    int ink, paper;
    bool bold, dim, reverse;
} sw_rendition;

/* Whether it shows true colours, exactly or as the nearest of 256. */
bool sw_palette_is_rich(sw_palette palette);

/* The style's colours in a rich palette, before their contrast is raised. */
sw_true_colour sw_true_paper_of(sw_theme theme, sw_style style);
sw_true_colour sw_true_ink_of(sw_theme theme, sw_style style);

/* Unless the style is scenery, the result has a contrast of 3:1 with xterm's stock colours, on a
 * white terminal or a black one. */
sw_rendition sw_render_style(sw_palette palette, sw_style style);

#endif
