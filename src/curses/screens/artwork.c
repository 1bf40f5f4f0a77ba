#include "curses/screens/artwork.h"

#include <string.h>

#include "curses/panes/map_cell.h"
#include "softwind/records.h"

/* A drawing is rows of dots, each as wide as a character and half as high. A space is clear. */
/* clang-format off */
static const char *const name[2 * SW_NAME_HEIGHT] = {
    " ####           ###  ##              ##             ##",
    "##             ##    ##                             ##",
    "###     ####  ##### ##### ##     ##  ##  #####   #####",
    "  ###  ##  ##  ##    ##   ##  #  ##  ##  ##  ## ##  ##",
    "    ## ##  ##  ##    ##   ## ### ##  ##  ##  ## ##  ##",
    "    ## ##  ##  ##    ##    ### ###   ##  ##  ## ##  ##",
    "#####   ####   ##     ###  ##   ##   ##  ##  ##  #####",
    ""};

/* An o is a window, and an f a flag. */
static const char *const palace[2 * SW_PALACE_HEIGHT] = {
    "                   #fff",
    "                   #ff",
    "                   #",
    "                  ###",
    "        #ff       ###",
    "        #        #####        #ff",
    "        #       #######       #",
    "       ###     #########      #",
    "       ###      #######      ###",
    "      #####     ###o###      ###",
    "     #######    ###o###     #####",
    "      #####     #######    #######",
    "      ##o##   # ####### #   #####",
    "  #   ##o##   ###########   ##o##   #",
    "  #   #####   ##o##o##o##   ##o##   #",
    " ###  ##### # ##o##o##o## # #####  ###",
    "##### ########################### #####",
    " ###  ###########################  ###",
    " #o######o##o#############o##o######o#",
    " ########o##o######o######o##o########",
    " #################ooo#################",
    " #################ooo#################",
    "##################ooo###################",
    "########################################"};
/* clang-format on */

static sw_true_colour paper_at(const sw_terminal *terminal, sw_point at)
{
    if (!sw_rect_holds(sw_terminal_area(terminal), at))
        return 0;
    return sw_unpack_style(sw_picture_row(&terminal->picture, at.y)[at.x].packed_style).true_paper;
}

void sw_write_over(const sw_terminal *terminal, sw_point at, sw_style style, const char *text)
{
    sw_pen pen = {terminal, at, sw_terminal_area(terminal).max.x};
    while (*text) {
        style.true_paper = paper_at(terminal, pen.at);
        sw_write(&pen, style, sw_glyph_of(text, style).text);
        sw_next_character(&text);
    }
}

/* The stops are among the 256 colours. Only direct colours have the shades between them. */
static sw_true_colour sky_colour(const sw_terminal *terminal, sw_sky sky, int row, int rows)
{
    enum { STOPS = 8 };
    static const sw_true_colour skies[][STOPS] = {
        [SW_DUSK] = {0x00005f, 0x00005f, 0x00005f, 0x5f0087, 0x875f87, 0xaf5f87, 0xd78787,
                     0xffaf87},
        [SW_NIGHT] = {0x121212, 0x1c1c1c, 0x262626, 0x303030, 0x3a3a3a, 0x444444, 0x5f5f5f,
                      0x875f5f},
        [SW_MORNING] = {0x005faf, 0x005fd7, 0x0087d7, 0x0087ff, 0x5fafff, 0x87afff, 0x87d7ff,
                        0xafd7ff}};
    if (terminal->display.palette.depth != SW_DIRECT_COLOURS)
        return skies[sky][row * STOPS / rows];
    const int place = 100 * (STOPS - 1) * row / rows;
    return sw_mix(skies[sky][place / 100], skies[sky][place / 100 + 1], place % 100);
}

void sw_draw_sky(const sw_terminal *terminal, sw_rect area, sw_sky sky)
{
    const int rows = sw_height_of(area);
    for (int row = 0; row < rows && sw_is_rich(terminal); row++) {
        const sw_style style = {.true_ink = 0xafafd7,
                                .true_paper = sky_colour(terminal, sky, row, rows),
                                .scenery = true};
        sw_pen pen = sw_pen_in(terminal, area, row);
        while (pen.at.x <= pen.last) {
            const int scatter = (pen.at.x * (pen.at.x + 7 * row + 3) + 29 * row * row + 11) % 61;
            const bool star = sky != SW_MORNING && 2 * row < rows && scatter < 2;
            sw_write(&pen, style, star ? (scatter ? "." : "·") : " ");
        }
    }
}

static char dot_at(const char *row, int x)
{
    return (char)((size_t)x < strlen(row) ? row[x] : ' ');
}

/* Two dots, of which 0 is clear. Without true colours they have only `plain`. */
static void draw_dots(const sw_terminal *terminal, sw_point at, sw_true_colour upper,
                      sw_true_colour lower, sw_style plain)
{
    static const char *const halves[][2] = {{" ", " "}, {"▀", "\""}, {"▄", "o"}, {"█", "8"}};
    const char *shape = halves[(upper != 0) + 2 * (lower != 0)][!terminal->unicode];
    sw_pen pen = {terminal, at, sw_terminal_area(terminal).max.x};
    sw_style style = plain;
    if (!upper && !lower)
        return;
    if (sw_is_rich(terminal)) {
        style.scenery = true;
        style.true_ink = lower ? lower : upper;
        style.true_paper = upper && lower ? upper : paper_at(terminal, at);
        if (upper && lower && upper != lower && terminal->unicode)
            shape = "▄";
    }
    sw_write(&pen, style, shape);
}

static sw_true_colour palace_colour(const sw_terminal *terminal, char dot, sw_sky sky)
{
    static const sw_true_colour stone[] = {
        [SW_DUSK] = SW_TRUE_GROUND, [SW_NIGHT] = 0x000001, [SW_MORNING] = 0xffffd7};
    static const sw_true_colour window[] = {
        [SW_DUSK] = 0xffd75f, [SW_NIGHT] = 0x870000, [SW_MORNING] = 0x5f5f87};
    if (dot == 'o')
        return sw_is_rich(terminal) ? window[sky] : 0;
    if (dot == 'f')
        return sky == SW_NIGHT ? 0x808080 : 0xff87d7;
    return dot == ' ' ? 0 : stone[sky];
}

void sw_draw_palace(const sw_terminal *terminal, sw_point corner, sw_sky sky)
{
    for (size_t y = 0; y < SW_PALACE_HEIGHT; y++)
        for (int x = 0; x < SW_PALACE_WIDTH; x++)
            draw_dots(terminal, (sw_point){corner.x + x, corner.y + (int)y},
                      palace_colour(terminal, dot_at(palace[2 * y], x), sky),
                      palace_colour(terminal, dot_at(palace[2 * y + 1], x), sky), SW_IN(SW_VIOLET));
}

void sw_draw_wind(const sw_terminal *terminal, sw_point corner, int length)
{
    const sw_style style = {.colour = SW_CYAN, .scenery = true, .true_ink = 0x8787d7};
    for (int x = 0; x < length; x++)
        sw_write_over(terminal, (sw_point){corner.x + x, corner.y}, style,
                      3 * x < length ? sw_unicode_or_ascii(terminal, "╌", "-")
                                     : sw_unicode_or_ascii(terminal, "─", "-"));
    sw_write_over(terminal, (sw_point){corner.x + length, corner.y}, style,
                  sw_unicode_or_ascii(terminal, "╯", "'"));
    sw_write_over(terminal, (sw_point){corner.x + length - 1, corner.y - 1}, style,
                  sw_unicode_or_ascii(terminal, "╭╮", ".."));
}

void sw_draw_garden(const sw_terminal *terminal, sw_rect area)
{
    static const sw_colour flowers[] = {SW_PINK, SW_YELLOW, SW_PLAIN, SW_VIOLET};
    for (int row = 0; row < sw_height_of(area); row++) {
        for (sw_pen pen = sw_pen_in(terminal, area, row); pen.at.x <= pen.last;) {
            const int place = pen.at.x + 9 * row;
            const bool flower = place % 7 == 0;
            sw_style style = SW_IN(flower ? flowers[place / 7 % 4] : SW_GREEN);
            style.true_paper = row ? 0x005f00 : 0x008700;
            sw_write(&pen, style,
                     flower ? sw_unicode_or_ascii(terminal, "✿", "*") : (place % 5 ? " " : ","));
        }
    }
}

void sw_draw_name(const sw_terminal *terminal, int row)
{
    static const sw_true_colour shades[2 * SW_NAME_HEIGHT] = {
        0xffffff, 0xd7ffff, 0xafffff, 0xafd7ff, 0x87d7ff, 0x87afff, 0xaf87ff};
    const int width = (int)strlen(name[2]);
    const int left = (sw_width_of(sw_terminal_area(terminal)) - width) / 2;
    for (size_t y = 0; y < SW_NAME_HEIGHT; y++)
        for (int x = 0; x < width; x++)
            draw_dots(terminal, (sw_point){left + x, row + (int)y},
                      dot_at(name[2 * y], x) == ' ' ? 0 : shades[2 * y],
                      dot_at(name[2 * y + 1], x) == ' ' ? 0 : shades[2 * y + 1], SW_IN(SW_CYAN));
}
