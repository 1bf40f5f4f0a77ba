/* The contrast of every style in every palette, by WCAG's formula and xterm's stock colours. */
#include "base/random.h"
#include "recording/themes.h"
#include "support/shell.h"

static const sw_true_colour stock[] = {0x000000, 0xcd0000, 0x00cd00, 0xcdcd00, 0x0000ee, 0xcd00cd,
                                       0x00cdcd, 0xe5e5e5, 0x7f7f7f, 0xff0000, 0x00ff00, 0xffff00,
                                       0x5c5cff, 0xff00ff, 0x00ffff, 0xffffff};

/* x to the power 2.4 is its square times the fifth root of that, which Newton's method finds. */
static double linear(unsigned value)
{
    if (value <= 10)
        return value / 255.0 / 12.92;
    const double x = (value / 255.0 + 0.055) / 1.055;
    double root = 1;
    for (int i = 0; i < 12; i++)
        root = (4 * root + x * x / (root * root * root * root)) / 5;
    return x * x * root;
}

static double luminance(sw_true_colour colour)
{
    return 0.2126 * linear(colour >> 16) + 0.7152 * linear(colour >> 8 & 0xff) +
           0.0722 * linear(colour & 0xff);
}

static double contrast(sw_true_colour a, sw_true_colour b)
{
    const double ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);
    return ratio < 1 ? 1 / ratio : ratio;
}

static sw_true_colour colour_of(sw_palette palette, int number, sw_true_colour own)
{
    static const int counts[] = {0, 8, 16, 256, 256};
    if (number == SW_DEFAULT_COLOUR)
        return own;
    if (palette.depth == SW_DIRECT_COLOURS && sw_palette_is_rich(palette))
        return (sw_true_colour)number;
    assert_true(number >= 0 && number < counts[palette.depth]);
    return number < SW_COUNT(stock) ? stock[number] : sw_colour_of_256(number);
}

/* xterm may or may not brighten a bold colour, and dims a colour to two thirds. */
static void assert_legible(sw_palette palette, sw_style style)
{
    const sw_rendition shown = sw_render_style(palette, style);
    for (int way = 0; way < 4; way++) {
        const sw_true_colour ground = way % 2 ? SW_WHITE : 0;
        const bool brightens = way / 2 && !sw_palette_is_rich(palette) && shown.bold &&
                               shown.ink >= 0 && shown.ink < 8;
        const sw_true_colour ink =
            brightens ? stock[shown.ink + 8] : colour_of(palette, shown.ink, ground ^ SW_WHITE);
        const double ratio =
            contrast(sw_mix(ink, 0, shown.dim ? 33 : 0), colour_of(palette, shown.paper, ground));
        if (ratio < 3)
            FAIL("theme %d, depth %d, lean %d: %d on %d is %.2f:1", palette.theme, palette.depth,
                 palette.lean, shown.ink, shown.paper, ratio);
    }
}

TEST(the_formula_gives_the_known_ratios)
{
    assert_int_equal((int)(100 * contrast(0, SW_WHITE) + 0.5), 2100);
    assert_int_equal((int)(100 * contrast(0x777777, SW_WHITE) + 0.5), 448);
}

TEST(every_named_style_reaches_three_to_one_on_white_and_on_black)
{
    for (int i = 0; i < 2 * (SW_MONOCHROME + 1); i++)
        for (sw_colour_depth depth = SW_NO_COLOURS; depth <= SW_DIRECT_COLOURS; depth++)
            for (sw_packed_style style = 0; style < 1 << SW_TRUE_INK_SHIFT; style++)
                if (!(style & SW_SCENERY_BIT))
                    assert_legible((sw_palette){(sw_theme)(i / 2), depth, .lean = i % 2},
                                   sw_unpack_style(style));
}

TEST(so_does_any_ink_on_any_paper_that_data_may_choose)
{
    EACH_SEED (seed, (uint64_t)quick_or_soak(10, 500)) {
        sw_random random = {seed};
        for (int i = 0; i < 2000; i++) {
            sw_style style = {.true_ink = (sw_true_colour)sw_roll(&random, 1, SW_WHITE)};
            style.true_paper = (sw_true_colour)sw_roll(&random, 1, SW_WHITE);
            assert_legible((sw_palette){.depth = SW_256_COLOURS}, style);
            assert_legible((sw_palette){.depth = SW_DIRECT_COLOURS}, style);
        }
    }
}

TEST(a_selection_or_a_tint_shows_in_every_palette)
{
    for (int i = 0; i < 2 * (SW_MONOCHROME + 1); i++) {
        for (sw_colour_depth depth = SW_NO_COLOURS; depth <= SW_DIRECT_COLOURS; depth++) {
            const sw_palette palette = {(sw_theme)(i / 2), depth, .lean = i % 2};
            for (sw_paper paper = SW_SELECTED; paper < SW_PAPERS; paper++) {
                const sw_rendition shown = sw_render_style(palette, sw_on(SW_NORMAL, paper));
                assert_true(paper == SW_TRACK || shown.reverse ||
                            shown.paper != sw_render_style(palette, SW_NORMAL).paper);
            }
        }
    }
}

TEST(every_built_in_wall_is_dark_and_unlike_any_mark)
{
    const char *key = "\nwall = #";
    const char *rest = read_text("data/looks.ini");
    assert_has(rest, key);
    while ((rest = strstr(rest, key)) != NULL) {
        rest += strlen(key);
        const sw_true_colour wall = (sw_true_colour)strtoul(rest, NULL, 16);
        if (contrast(wall, SW_TRUE_GROUND) > 5)
            FAIL("the wall %06x is too bright", (unsigned)wall);
        for (sw_paper tint = SW_TINTS; tint < SW_PAPERS; tint++)
            if (wall == sw_true_paper_of(SW_DEFAULT_THEME, sw_on(SW_NORMAL, tint)) ||
                wall == sw_true_paper_of(SW_COLOUR_BLIND, sw_on(SW_NORMAL, tint)))
                FAIL("the wall %06x is the tint of a mark", (unsigned)wall);
    }
}

TEST(each_of_the_256_is_its_own_nearest)
{
    for (int number = 16; number < 256; number++)
        assert_int_equal(sw_nearest_of_256(sw_colour_of_256(number)), number);
}
