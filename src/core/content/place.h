/* What makes a level one place and not another. A wing gives it, and a depth may change it. */
#ifndef SW_CONTENT_PLACE_H
#define SW_CONTENT_PLACE_H

#include <string.h>

#include "content/look.h"
#include "content/spawn_list.h"
#include "softwind/content.h"

enum { SW_MAX_ROOM_TEXTS = 64, SW_PLACE_NAME_SIZE = 80, SW_LIGHT_RADIUS = 7 };

typedef enum sw_generator { SW_CHAMBERS, SW_HALLS } sw_generator;

/* Each is a room's whole announcement, whose first sentence is the room's name. */
typedef struct sw_room_texts {
    const char *texts[SW_MAX_ROOM_TEXTS];
    int count;
} sw_room_texts;

typedef struct sw_place {
    const char *name;
    sw_colour colour;
    const sw_named_look *look; /* or NULL */
    sw_generator generator;
    sw_range decor, traps, gates;
    sw_spawn_list strew;           /* what is added to each room with monsters */
    const sw_kind *spikes, *block; /* or NULL for the usual ones */
    const sw_kind *ground;         /* the terrain for a shape's `~`; or NULL */
    const sw_kind *furniture;      /* its commonest decor; or NULL */
    int levers;                    /* the chance in 100 for each trap */
    bool waves, symmetry;
    int light;
    sw_room_texts rooms;
} sw_place;

typedef struct sw_wing {
    sw_word id;
    const sw_section *origin;
    sw_range depths;
    sw_place place;
} sw_wing;

/* How many bytes of a room's announcement are its name. */
static inline size_t sw_room_name_length(const char *text)
{
    return strcspn(text, ".");
}

#endif
