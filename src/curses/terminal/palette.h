/* Chooses shades that read on a dark or a light background, with however many colours there are.
 * The terminal's own background and palette are never changed. */
#ifndef SW_TERMINAL_PALETTE_H
#define SW_TERMINAL_PALETTE_H

#include <stdbool.h>

#include "softwind/content.h"

typedef struct sw_style {
    sw_colour colour;
    bool bold, reverse;
    bool faint; /* remembered, or old; it replaces the colour */
} sw_style;

typedef enum sw_palette { SW_NO_COLOURS, SW_FEW_COLOURS, SW_MANY_COLOURS } sw_palette;

#define SW_NORMAL ((sw_style){.colour = SW_PLAIN})
#define SW_BOLD ((sw_style){.bold = true})
#define SW_FAINT ((sw_style){.faint = true})
#define SW_IN(shade) ((sw_style){.colour = (shade)})
#define SW_BOLD_IN(shade) ((sw_style){.colour = (shade), .bold = true})

/* Call it once curses has started. */
sw_palette sw_start_palette(void);

/* For all that is drawn next. */
void sw_use_style(sw_palette palette, sw_style style);

#endif
