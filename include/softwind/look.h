/* How a level looks, as its data says. A frontend may use as much of it as it can show. */
#ifndef SOFTWIND_LOOK_H
#define SOFTWIND_LOOK_H

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct sw_rgb {
    uint8_t red, green, blue;
} sw_rgb;

typedef struct sw_look {
    sw_rgb floor, wall;
    sw_rgb accent;       /* of what is drawn on the floor */
    sw_rgb light;        /* hers, which brightens the floor near her */
    sw_rgb trim;         /* of the pattern on the walls */
    const char *pattern; /* characters in UTF-8, to repeat along walls; or "" */
    const char *accents; /* characters to scatter over the floor, which mean nothing; or "" */
    int accent_chance;   /* the percentage of tiles that have one */
} sw_look;

#ifdef __cplusplus
}
#endif

#endif
