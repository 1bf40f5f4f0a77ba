/* How a level looks, as its data says. A frontend may use as much of it as it can show. */
#ifndef SOFTWIND_LOOK_H
#define SOFTWIND_LOOK_H

#include <stdint.h>

typedef struct sw_rgb {
    uint8_t red, green, blue;
} sw_rgb;

typedef struct sw_look {
    sw_rgb floor, wall, accent;
} sw_look;

#endif
