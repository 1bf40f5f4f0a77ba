/* What the generators need to know about one depth of the dungeon. */
#ifndef SW_CONTENT_DEPTH_H
#define SW_CONTENT_DEPTH_H

#include "content/errand.h"

enum { SW_USUAL_WIND = 600, SW_MAX_WIND = 99999 };

enum { SW_MAX_RESERVES = 8 };
enum { SW_FEWEST_ROOMS = 5, SW_MOST_ROOMS = 12 };

typedef struct sw_depth {
    const sw_section *origin;
    const sw_records *level; /* the level file that it is, if it is not generated; or NULL */
    const sw_wing *wing;     /* what it is when fixed, or when no other wing is left; or NULL */
    bool fixed;     /* data has given it some part of a place, so no other wing comes here */
    sw_place place; /* its wing's, with those changes */
    sw_range size;  /* in rooms */
    sw_range keys, loot;
    sw_range fights;            /* rooms with monsters */
    sw_range budget;            /* the threat to spend on each of those rooms */
    const sw_kind *keeper;      /* who must be beaten to unbar the way down; or NULL */
    const sw_room_shape *arena; /* the keeper's own room, set once the keeper is known; or NULL */
    sw_errand_choice errand;    /* in place of the keeper */
    const sw_kind *way_down;    /* or NULL for the usual one */
    int decrees, pieces;        /* chances in 100: for each fight, and for the level */
    int stakes;                 /* the chance in 100 that a fight has stakes */
    int brisk;                  /* turns allowed for each point of threat in a fight */
    int mends;                  /* the Health that she regains on arriving */
    int wind;                   /* turns before the wind rises; 0 is never */
    sw_range reserves;          /* markers who wait to join each fight */
    int titles;                 /* the chance in 100 that a fight has a titled monster */
    int extra_damage;           /* for the marks of the members of households */
    int extra_health;           /* for those members */
} sw_depth;

/* Whether a level with these settings starts with its ways down barred. */
static inline bool sw_is_barred(const sw_depth *depth)
{
    return depth->keeper || depth->errand.kind;
}

/* The [dungeon] section. */
typedef struct sw_dungeon {
    const sw_section *origin; /* the latest; or NULL */
    int depths;               /* or 0 for as many as are declared */
} sw_dungeon;

#endif
