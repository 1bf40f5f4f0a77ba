/* What the generators need to know about one depth of the dungeon. */
#ifndef SW_CONTENT_DEPTH_H
#define SW_CONTENT_DEPTH_H

#include <string.h>

#include "content/look.h"
#include "content/spawn_list.h"
#include "softwind/content.h"

enum {
    SW_MAX_ROOM_TEXTS = 64,
    SW_PLACE_NAME_SIZE = 80,
    SW_USUAL_WIND = 600,
    SW_MAX_WIND = 99999,
    SW_LIGHT_RADIUS = 7
};

enum { SW_FEWEST_ROOMS = 5, SW_MOST_ROOMS = 12 };

typedef enum sw_generator { SW_CHAMBERS, SW_HALLS } sw_generator;

/* Each is a room's whole announcement, whose first sentence is the room's name. */
typedef struct sw_room_texts {
    const char *texts[SW_MAX_ROOM_TEXTS];
    int count;
} sw_room_texts;

typedef struct sw_depth {
    const sw_section *origin;
    const char *name;
    sw_colour colour;
    const sw_named_look *look; /* or NULL */
    sw_generator generator;
    sw_range size; /* in rooms */
    sw_range keys, loot, decor, traps, gates;
    sw_range fights;                  /* rooms with monsters */
    sw_range budget;                  /* the threat to spend on each of those rooms */
    sw_spawn_list strew;              /* what is added to each of those rooms */
    const sw_kind *keeper;            /* who must be beaten to unbar the way down; or NULL */
    const sw_kind *spikes, *way_down; /* or NULL for the usual ones */
    int levers, decrees, pieces;      /* chances in 100: for each trap, each fight, and the level */
    int stakes;                       /* the chance in 100 that a fight has stakes */
    int brisk;                        /* turns allowed for each point of threat in a fight */
    int mends;                        /* the Health that she regains on arriving */
    bool waves, symmetry;
    int light;
    int wind; /* turns before the wind rises; 0 is never */
    sw_room_texts rooms;
} sw_depth;

/* How many bytes of a room's announcement are its name. */
static inline size_t sw_room_name_length(const char *text)
{
    return strcspn(text, ".");
}

#endif
