#include "recording/themes.h"

enum { DEFAULT = SW_DEFAULT_COLOUR, BLACK, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE, BRIGHT };

/* A shade's number in each kind of palette. */
typedef struct shade {
    short of_8, of_16; /* on black */
    short of_256;      /* on the painted ground */
    short tint;        /* among 256, as a paper */
    short lean;        /* among 256, on a ground that may be black or white */
} shade;

static const shade default_shades[SW_SHADES] = {
    [SW_PLAIN] = {WHITE, WHITE, 253, 243, DEFAULT},
    [SW_GREY] = {WHITE, WHITE, 247, 242, DEFAULT},
    [SW_RED] = {RED, BRIGHT + RED, 203, 88, 167},
    [SW_ORANGE] = {YELLOW, YELLOW, 215, 130, 166},
    [SW_YELLOW] = {YELLOW, BRIGHT + YELLOW, 221, 94, 136},
    [SW_GREEN] = {GREEN, GREEN, 114, 28, 64},
    [SW_CYAN] = {CYAN, CYAN, 80, 24, 31},
    [SW_BLUE] = {CYAN, BRIGHT + BLUE, 75, 19, 69},
    [SW_VIOLET] = {MAGENTA, MAGENTA, 141, 55, 135},
    [SW_PINK] = {MAGENTA, BRIGHT + MAGENTA, 212, 89, 169},
    [SW_BROWN] = {YELLOW, YELLOW, 180, 101, 137},
    [SW_FAINT_SHADE] = {WHITE, WHITE, 243, 0, DEFAULT},
};

/* Bad is orange and good is blue, which people with red-green colour blindness can tell apart. */
static const shade colour_blind_shades[SW_SHADES] = {
    [SW_PLAIN] = {WHITE, WHITE, 253, 243, DEFAULT},
    [SW_GREY] = {WHITE, WHITE, 247, 242, DEFAULT},
    [SW_RED] = {RED, BRIGHT + RED, 208, 130, 202},
    [SW_ORANGE] = {YELLOW, YELLOW, 222, 94, 130},
    [SW_YELLOW] = {YELLOW, BRIGHT + YELLOW, 227, 100, 136},
    [SW_GREEN] = {CYAN, BRIGHT + CYAN, 39, 25, 33},
    [SW_CYAN] = {CYAN, CYAN, 153, 31, 67},
    [SW_BLUE] = {CYAN, BRIGHT + BLUE, 111, 26, 69},
    [SW_VIOLET] = {MAGENTA, MAGENTA, 141, 56, 99},
    [SW_PINK] = {MAGENTA, BRIGHT + MAGENTA, 218, 132, 132},
    [SW_BROWN] = {YELLOW, YELLOW, 180, 101, 101},
    [SW_FAINT_SHADE] = {WHITE, WHITE, 243, 0, DEFAULT},
};

static const short papers_of_256[SW_TINTS] = {
    [SW_GROUND] = 233, [SW_BAR] = 236, [SW_PANEL] = 234, [SW_SELECTED] = 60, [SW_TRACK] = 238};

enum { LINE_OF_256 = 239 };

static const shade *shades_of(sw_theme theme)
{
    return theme == SW_COLOUR_BLIND ? colour_blind_shades : default_shades;
}

static shade ink_shade(sw_theme theme, sw_style style)
{
    return shades_of(theme)[style.faint ? SW_FAINT_SHADE : (int)style.colour];
}

static bool is_highlighted(sw_style style)
{
    return style.paper == SW_SELECTED || style.paper >= SW_TINTS;
}

static bool paints_ground(sw_palette palette)
{
    return !palette.lean && palette.depth != SW_NO_COLOURS &&
           (palette.theme == SW_DEFAULT_THEME || palette.theme == SW_COLOUR_BLIND);
}

bool sw_palette_is_rich(sw_palette palette)
{
    return paints_ground(palette) && palette.depth >= SW_256_COLOURS;
}

static int number_of(sw_true_colour colour, sw_colour_depth depth)
{
    return depth == SW_DIRECT_COLOURS ? (int)colour : sw_nearest_of_256(colour);
}

static sw_true_colour as_shown(sw_true_colour colour, sw_colour_depth depth)
{
    return depth == SW_DIRECT_COLOURS ? colour : sw_colour_of_256(sw_nearest_of_256(colour));
}

/* Lightens the ink, or on a light paper darkens it, no more than it must. */
static sw_true_colour made_legible(sw_true_colour ink, sw_true_colour paper, sw_colour_depth depth)
{
    const sw_true_colour extreme = sw_is_legible(SW_WHITE, paper) ? SW_WHITE : 0;
    for (int percent = 0; percent < 100; percent += 10) {
        const sw_true_colour shown = as_shown(sw_mix(ink, extreme, percent), depth);
        if (sw_is_legible(shown, paper))
            return shown;
    }
    return extreme;
}

sw_true_colour sw_true_ink_of(sw_theme theme, sw_style style)
{
    if (style.true_ink)
        return style.true_ink;
    if (style.faint && style.scenery)
        return sw_colour_of_256(LINE_OF_256);
    const sw_true_colour ink = sw_colour_of_256(ink_shade(theme, style).of_256);
    if (style.bold && !style.faint && style.colour == SW_PLAIN)
        return SW_WHITE;
    return style.paper == SW_SELECTED ? sw_mix(ink, SW_WHITE, 50) : ink;
}

sw_true_colour sw_true_paper_of(sw_theme theme, sw_style style)
{
    if (style.true_paper)
        return style.true_paper;
    return sw_colour_of_256(style.paper < SW_TINTS ? papers_of_256[style.paper]
                                                   : shades_of(theme)[style.paper - SW_TINTS].tint);
}

static sw_rendition render_rich(sw_palette palette, sw_style style)
{
    const sw_true_colour paper = as_shown(sw_true_paper_of(palette.theme, style), palette.depth);
    const sw_true_colour ink = sw_true_ink_of(palette.theme, style);
    return (sw_rendition){
        .ink =
            number_of(style.scenery ? ink : made_legible(ink, paper, palette.depth), palette.depth),
        .paper = number_of(paper, palette.depth),
        .bold = style.bold,
        .reverse = style.reverse};
}

/* Too few of the basic colours can be read on white, so the ground is painted black. Black is never
 * bold, since many terminals would make it grey, and bright black is not used, since some make it
 * the ground. */
static sw_rendition render_basic(sw_palette palette, sw_style style)
{
    if (is_highlighted(style)) {
        const int paper = style.paper == SW_SELECTED
                              ? WHITE
                              : shades_of(palette.theme)[style.paper - SW_TINTS].of_8;
        const bool dark = paper == RED || paper == MAGENTA;
        return (sw_rendition){.ink = dark ? WHITE : BLACK,
                              .paper = paper,
                              .bold = dark && style.bold,
                              .reverse = style.reverse};
    }
    const shade ink = ink_shade(palette.theme, style);
    return (sw_rendition){.ink = palette.depth == SW_16_COLOURS ? ink.of_16 : ink.of_8,
                          .paper = BLACK,
                          .bold = style.bold && !style.reverse,
                          .dim = style.faint && !style.reverse,
                          .reverse = style.reverse};
}

/* Of the basic colours, only red and magenta can be read on both black and white. */
static int lean_ink(sw_palette palette, sw_style style)
{
    const shade ink = ink_shade(palette.theme, style);
    if (palette.depth < SW_256_COLOURS)
        return ink.of_8 == RED || ink.of_8 == MAGENTA ? ink.of_8 : DEFAULT;
    return ink.lean;
}

/* The player's own hues on the player's own ground, which may be black or white. Green, yellow and
 * cyan are lost on white, and blue on black, so each is a middle tone if there are 256. With fewer,
 * blue is cyan, and the pale ones bring black with them, which a dark terminal hardly shows. */
static sw_rendition in_own_hue(sw_colour_depth depth, sw_colour colour)
{
    const shade hue = default_shades[colour];
    if (hue.of_8 != GREEN && hue.of_8 != YELLOW && hue.of_8 != CYAN)
        return (sw_rendition){.ink = hue.of_8 == WHITE ? DEFAULT : hue.of_8, .paper = DEFAULT};
    return depth >= SW_256_COLOURS ? (sw_rendition){.ink = hue.lean, .paper = DEFAULT}
                                   : (sw_rendition){.ink = hue.of_8, .paper = BLACK};
}

static sw_rendition unpainted_colours(sw_palette palette, sw_style style)
{
    if (palette.depth == SW_NO_COLOURS || palette.theme == SW_MONOCHROME || style.faint)
        return (sw_rendition){.ink = DEFAULT, .paper = DEFAULT};
    if (palette.theme == SW_TERMINAL_THEME)
        return in_own_hue(palette.depth, style.colour);
    return (sw_rendition){.ink = lean_ink(palette, style), .paper = DEFAULT};
}

sw_rendition sw_render_style(sw_palette palette, sw_style style)
{
    if (paints_ground(palette))
        return (sw_palette_is_rich(palette) ? render_rich : render_basic)(palette, style);
    sw_rendition shown = unpainted_colours(palette, style);
    shown.bold = style.bold;
    shown.reverse = style.reverse != is_highlighted(style);
    shown.dim = style.faint && !palette.lean && !shown.reverse;
    return shown;
}
