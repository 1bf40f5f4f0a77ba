#include "recording/true_colour.h"

#include "softwind/geometry.h"

enum { RED = 16, GREEN = 8, BLUE = 0 };
enum { FIRST_OF_CUBE = 16, FIRST_GREY = 232, GREYS = 24 };
enum { FAINTEST_HUE = 4, DARK_GREY = 0x444444 };

static int part(sw_true_colour colour, int shift)
{
    return (int)(colour >> shift & 0xff);
}

sw_true_colour sw_mix(sw_true_colour from, sw_true_colour to, int percent)
{
    sw_true_colour mixed = 0;
    for (int shift = BLUE; shift <= RED; shift += 8)
        mixed |=
            (sw_true_colour)((part(from, shift) * (100 - percent) + part(to, shift) * percent) /
                             100)
            << shift;
    return mixed;
}

/* The square and the cube, blended, follow sRGB's curve to within 0.005 without needing libm. */
static double linear(int value)
{
    const double x = value / 255.0;
    return x * x * (0.73 + 0.27 * x);
}

static double luminance(sw_true_colour colour)
{
    return 0.2126 * linear(part(colour, RED)) + 0.7152 * linear(part(colour, GREEN)) +
           0.0722 * linear(part(colour, BLUE));
}

bool sw_is_legible(sw_true_colour ink, sw_true_colour paper)
{
    const double least = 3.2;
    const double ratio = (luminance(ink) + 0.05) / (luminance(paper) + 0.05);
    return ratio >= least || ratio <= 1 / least;
}

static sw_true_colour cube_level(int step)
{
    return (sw_true_colour)(step ? 55 + 40 * step : 0);
}

sw_true_colour sw_colour_of_256(int number)
{
    const int cube = number - FIRST_OF_CUBE;
    if (number >= FIRST_GREY)
        return (sw_true_colour)(8 + 10 * (number - FIRST_GREY)) * 0x010101;
    return cube_level(cube / 36) << RED | cube_level(cube / 6 % 6) << GREEN | cube_level(cube % 6);
}

static int nearest_step(int value)
{
    return value < 48 ? 0 : sw_max(1, (value - 35) / 40);
}

static int difference(sw_true_colour a, sw_true_colour b)
{
    int sum = 0;
    for (int shift = BLUE; shift <= RED; shift += 8)
        sum += (part(a, shift) - part(b, shift)) * (part(a, shift) - part(b, shift));
    return sum;
}

int sw_nearest_of_256(sw_true_colour colour)
{
    const int red = part(colour, RED);
    const int green = part(colour, GREEN);
    const int blue = part(colour, BLUE);
    const int in_cube =
        FIRST_OF_CUBE + 36 * nearest_step(red) + 6 * nearest_step(green) + nearest_step(blue);
    const int grey = FIRST_GREY + sw_clamp(((red + green + blue) / 3 - 3) / 10, 0, GREYS - 1);
    return difference(colour, sw_colour_of_256(in_cube)) <=
                   difference(colour, sw_colour_of_256(grey))
               ? in_cube
               : grey;
}

/* A primary is in it if it is two fifths of the way from the colour's weakest to its strongest. */
sw_true_colour sw_dark_hue_of_256(sw_true_colour colour)
{
    const int least = sw_min(part(colour, RED), sw_min(part(colour, GREEN), part(colour, BLUE)));
    const int most = sw_max(part(colour, RED), sw_max(part(colour, GREEN), part(colour, BLUE)));
    sw_true_colour hue = 0;
    if (most - least < FAINTEST_HUE)
        return DARK_GREY;
    for (int shift = BLUE; shift <= RED; shift += 8)
        if (5 * (part(colour, shift) - least) >= 2 * (most - least))
            hue |= cube_level(1) << shift;
    return hue;
}
