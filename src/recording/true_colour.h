/* Arithmetic on colours, and the 256 that most terminals have. */
#ifndef SW_RECORDING_TRUE_COLOUR_H
#define SW_RECORDING_TRUE_COLOUR_H

#include <stdbool.h>
#include <stdint.h>

/* 0xRRGGBB, in sRGB. */
typedef uint32_t sw_true_colour;

enum { SW_WHITE = 0xffffff };

/* `from` at 0 percent, and `to` at 100. */
sw_true_colour sw_mix(sw_true_colour from, sw_true_colour to, int percent);

/* Whether their contrast, as WCAG defines it, is safely over 3:1. */
bool sw_is_legible(sw_true_colour ink, sw_true_colour paper);

/* Both use only the numbers from 16 up, since players redefine the others. */
int sw_nearest_of_256(sw_true_colour colour);
sw_true_colour sw_colour_of_256(int number);

/* The darkest of the 256 that is near this colour's hue, however faint that is; or a dark grey. */
sw_true_colour sw_dark_hue_of_256(sw_true_colour colour);

#endif
