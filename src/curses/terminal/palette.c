#include "curses/terminal/palette.h"

#include <stdlib.h>

#include "curses/terminal/ncurses.h"

enum { DEFAULT = -1, FAINT = SW_BROWN + 1, SHADES };

/* With eight colours, black, white and blue each vanish on some background, so they are not used.
 */
static const struct {
    short few, many;
    int direct;
} shades[SHADES] = {
    [SW_GREY] = {DEFAULT, 245, 0x8a8a8a},        [SW_RED] = {COLOR_RED, 167, 0xd75f5f},
    [SW_ORANGE] = {COLOR_YELLOW, 166, 0xd75f00}, [SW_YELLOW] = {COLOR_YELLOW, 172, 0xd78700},
    [SW_GREEN] = {COLOR_GREEN, 70, 0x5faf00},    [SW_CYAN] = {COLOR_CYAN, 37, 0x00afaf},
    [SW_BLUE] = {COLOR_CYAN, 69, 0x5f87ff},      [SW_VIOLET] = {COLOR_MAGENTA, 135, 0xaf5fff},
    [SW_PINK] = {COLOR_MAGENTA, 169, 0xd75faf},  [SW_BROWN] = {COLOR_YELLOW, 137, 0xaf875f},
    [FAINT] = {DEFAULT, 242, 0x6c6c6c},
};

/* On a direct-colour terminal a colour's number is its red, green and blue. */
static void define_pair(short pair)
{
#if defined NCURSES_EXT_COLORS && NCURSES_EXT_COLORS >= 20170401
    if (COLORS >= 1 << 24) {
        init_extended_pair(pair, shades[pair].direct, DEFAULT);
        return;
    }
#endif
    if (COLORS == 256)
        init_pair(pair, shades[pair].many, DEFAULT);
    else
        init_pair(pair, shades[pair].few, DEFAULT);
}

sw_palette sw_start_palette(void)
{
    const char *refused = getenv("NO_COLOR");
    if ((refused && *refused) || !has_colors() || start_color() == ERR ||
        use_default_colors() == ERR)
        return SW_NO_COLOURS;
    for (int pair = 1; pair < SHADES; pair++)
        define_pair((short)pair);
    return COLORS == 256 || COLORS >= 1 << 24 ? SW_MANY_COLOURS : SW_FEW_COLOURS;
}

void sw_use_style(sw_palette palette, sw_style style)
{
    attr_t attributes = (style.bold ? A_BOLD : A_NORMAL) | (style.reverse ? A_REVERSE : A_NORMAL);
    if (style.faint && palette != SW_MANY_COLOURS)
        attributes |= A_DIM;
    const int pair = style.faint ? FAINT : (int)style.colour;
    (attr_set)(attributes, (short)(palette == SW_NO_COLOURS ? 0 : pair), NULL);
}
