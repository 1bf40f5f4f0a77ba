#include "recording/themes.h"

/* Of the eight basic colours, black and blue are unreadable on a dark background, and white and
 * yellow on a light one. */
enum { DEFAULT = SW_DEFAULT_COLOUR, RED = 1, GREEN, YELLOW, BLUE, MAGENTA, CYAN };

static const sw_shade default_theme[SW_SHADES] = {
    [SW_GREY] = {DEFAULT, 243},
    [SW_RED] = {RED, 167},
    [SW_ORANGE] = {RED, 166},
    [SW_YELLOW] = {DEFAULT, 172},
    [SW_GREEN] = {GREEN, 70},
    [SW_CYAN] = {CYAN, 31},
    [SW_BLUE] = {CYAN, 69},
    [SW_VIOLET] = {MAGENTA, 135},
    [SW_PINK] = {MAGENTA, 169},
    [SW_BROWN] = {DEFAULT, 137},
    [SW_FAINT_SHADE] = {DEFAULT, 243},
};

/* Bad is orange and good is blue, which people with red-green colour blindness can tell apart. */
static const sw_shade colour_blind_theme[SW_SHADES] = {
    [SW_GREY] = {DEFAULT, 243},
    [SW_RED] = {RED, 202},
    [SW_ORANGE] = {RED, 172},
    [SW_YELLOW] = {DEFAULT, 136},
    [SW_GREEN] = {CYAN, 33},
    [SW_CYAN] = {CYAN, 67},
    [SW_BLUE] = {CYAN, 69},
    [SW_VIOLET] = {MAGENTA, 99},
    [SW_PINK] = {MAGENTA, 175},
    [SW_BROWN] = {DEFAULT, 101},
    [SW_FAINT_SHADE] = {DEFAULT, 243},
};

/* Uses the terminal's palette, which a player who chooses this theme is assumed to have made
 * readable. */
static const sw_shade terminal_theme[SW_SHADES] = {
    [SW_RED] = {RED, RED},
    [SW_ORANGE] = {YELLOW, YELLOW},
    [SW_YELLOW] = {YELLOW, YELLOW},
    [SW_GREEN] = {GREEN, GREEN},
    [SW_CYAN] = {CYAN, CYAN},
    [SW_BLUE] = {BLUE, BLUE},
    [SW_VIOLET] = {MAGENTA, MAGENTA},
    [SW_PINK] = {MAGENTA, MAGENTA},
    [SW_BROWN] = {YELLOW, YELLOW},
};

sw_shade sw_shade_of(sw_theme theme, int packed_style)
{
    static const sw_shade *const themes[] = {default_theme, terminal_theme, colour_blind_theme};
    if (theme == SW_MONOCHROME || !themes[theme][packed_style % SW_SHADES].of_256)
        return (sw_shade){DEFAULT, DEFAULT};
    return themes[theme][packed_style % SW_SHADES];
}

static int cube_level(int step)
{
    return step ? 55 + 40 * step : 0;
}

int sw_direct_colour(int of_256)
{
    const int cube = of_256 - 16;
    if (of_256 >= 232)
        return (8 + 10 * (of_256 - 232)) * 0x010101;
    return cube_level(cube / 36) << 16 | cube_level(cube / 6 % 6) << 8 | cube_level(cube % 6);
}
