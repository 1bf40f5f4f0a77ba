/* How a character is drawn, in terms that hold on any terminal. themes.h turns them into colours.
 *
 * Panes use the roles below, and sw_on to put one on a paper. Where a terminal or theme has no
 * backgrounds, SW_SELECTED and tints become reverse video and the other papers vanish. */
#ifndef SW_RECORDING_STYLE_H
#define SW_RECORDING_STYLE_H

#include <stdbool.h>
#include <stdint.h>

#include "recording/true_colour.h"
#include "softwind/content.h"

/* A background. Recordings store these numbers. */
typedef enum sw_paper {
    SW_GROUND,   /* the screen's own */
    SW_BAR,      /* the status and the hints */
    SW_PANEL,    /* a box over the map */
    SW_SELECTED, /* the row or tile that is chosen */
    SW_TRACK,    /* the empty part of a gauge */
    SW_TINTS,    /* the first SW_TINT */
    SW_PAPERS = SW_TINTS + SW_BROWN + 1
} sw_paper;

/* A dark paper in the hue of an sw_colour, as under a mark. */
#define SW_TINT(colour) ((sw_paper)(SW_TINTS + (int)(colour)))

typedef struct sw_style {
    sw_colour colour;
    bool bold, reverse;
    bool faint;   /* for what is remembered or old; it replaces the colour */
    bool scenery; /* it need not be read, so its contrast is not raised */
    sw_paper paper;
    /* Unless 0, these replace `colour` and `paper` where the palette is rich. */
    sw_true_colour true_ink, true_paper;
} sw_style;

#define SW_IN(shade) ((sw_style){.colour = (shade)})
#define SW_BOLD_IN(shade) ((sw_style){.colour = (shade), .bold = true})

#define SW_NORMAL SW_IN(SW_PLAIN)
#define SW_BOLD SW_BOLD_IN(SW_PLAIN)
#define SW_DIM SW_IN(SW_GREY)                                /* labels, and what matters less */
#define SW_FAINT ((sw_style){.faint = true})                 /* what is old, spent or impossible */
#define SW_LINE ((sw_style){.faint = true, .scenery = true}) /* borders and rules */
#define SW_HEADING SW_BOLD_IN(SW_BROWN)
#define SW_KEY_NAME SW_BOLD_IN(SW_CYAN)
#define SW_GOOD SW_IN(SW_GREEN)
#define SW_WARNING SW_BOLD_IN(SW_YELLOW)
#define SW_BAD SW_BOLD_IN(SW_RED)
#define SW_ALARM ((sw_style){.colour = SW_RED, .bold = true, .reverse = true})

/* A gauge is block characters in its fill, and then spaces or dots in its track. */
#define SW_GAUGE_FILL(shade) ((sw_style){.colour = (shade), .paper = SW_TRACK})
#define SW_GAUGE_TRACK ((sw_style){.faint = true, .scenery = true, .paper = SW_TRACK})

static inline sw_style sw_on(sw_style style, sw_paper paper)
{
    style.paper = paper;
    style.true_paper = 0;
    return style;
}

/* A style as cells store it. From the lowest bit: a shade, which is a colour or faint; three flags;
 * the paper; and the two true colours. All zero is SW_NORMAL. */
typedef uint64_t sw_packed_style;

enum {
    SW_SHADES = 16,
    SW_FAINT_SHADE = 15,
    SW_BOLD_BIT = 16,
    SW_REVERSE_BIT = 32,
    SW_SCENERY_BIT = 64,
    SW_PAPER_SHIFT = 7,
    SW_TRUE_INK_SHIFT = 11,
    SW_TRUE_PAPER_SHIFT = 35
};

static inline sw_packed_style sw_pack_style(sw_style style)
{
    return (sw_packed_style)((style.faint ? SW_FAINT_SHADE : (int)style.colour) |
                             (style.bold ? SW_BOLD_BIT : 0) | (style.reverse ? SW_REVERSE_BIT : 0) |
                             (style.scenery ? SW_SCENERY_BIT : 0)) |
           (sw_packed_style)style.paper << SW_PAPER_SHIFT |
           (sw_packed_style)style.true_ink << SW_TRUE_INK_SHIFT |
           (sw_packed_style)style.true_paper << SW_TRUE_PAPER_SHIFT;
}

/* Any number gives a valid style. */
static inline sw_style sw_unpack_style(sw_packed_style packed)
{
    const int shade = (int)(packed % SW_SHADES);
    return (sw_style){.colour = shade <= SW_BROWN ? (sw_colour)shade : SW_PLAIN,
                      .bold = (packed & SW_BOLD_BIT) != 0,
                      .reverse = (packed & SW_REVERSE_BIT) != 0,
                      .faint = shade == SW_FAINT_SHADE,
                      .scenery = (packed & SW_SCENERY_BIT) != 0,
                      .paper = (sw_paper)((packed >> SW_PAPER_SHIFT) % SW_PAPERS),
                      .true_ink = (sw_true_colour)(packed >> SW_TRUE_INK_SHIFT & SW_WHITE),
                      .true_paper = (sw_true_colour)(packed >> SW_TRUE_PAPER_SHIFT & SW_WHITE)};
}

/* Whether a space in this style looks different from the ground. */
static inline bool sw_has_background(sw_packed_style packed)
{
    return packed & SW_REVERSE_BIT || (packed >> SW_PAPER_SHIFT) % SW_PAPERS ||
           packed >> SW_TRUE_PAPER_SHIFT;
}

#endif
