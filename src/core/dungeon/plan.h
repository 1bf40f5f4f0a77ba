/* The part of a level that never changes: tiles, rooms and texts. Only the builder has a writable
 * pointer to it. */
#ifndef SW_DUNGEON_PLAN_H
#define SW_DUNGEON_PLAN_H

#include <stdint.h>

#include "base/grid.h"
#include "content/errand.h"
#include "content/look.h"
#include "softwind/view.h"

enum {
    SW_MAX_ROOMS = 64,
    SW_MAX_LINKS = 192,
    SW_MAX_ANNOUNCERS = 256,
    SW_MAX_SPEECHES = 256,
    SW_NOTES_SIZE = 65536,
};

/* A piece of text kept by the plan. Equal texts have equal notes, and 0 is "". */
typedef int sw_note;

/* Two bytes, since every level has thousands. */
typedef struct sw_tile {
    uint8_t type;          /* an sw_tile_type */
    uint8_t room_plus_one; /* so that all zero is rock in no room */
} sw_tile;

/* One line of an announcer. */
typedef struct sw_speech {
    int announcer;
    sw_note text;
} sw_speech;

/* Settings for a whole level. All zero means no wind and full light. */
typedef struct sw_level_rules {
    int wind;                /* turns before the wind rises; 0 is never */
    int light_penalty;       /* subtracted from the radius of her light */
    bool announces_monsters; /* rooms give a head count, and each new monster is announced */
    int bounty;              /* extra Favour for each cleared room */
    int extra_damage;        /* added to the marks of the members of households */
    int extra_health;        /* added to the Health that they start with */
    sw_etude_goal goal;
    int par, leaps; /* of an etude */
} sw_level_rules;

/* What a room asks of her before its gates open. All zero asks nothing. */
typedef struct sw_task {
    sw_event_type until;  /* opens them */
    sw_event_type unless; /* spoils the attempt, if it comes first */
    int circuit;          /* of the gates */
} sw_task;

typedef struct sw_plan {
    const char *name;
    sw_colour colour;
    const sw_named_look *look; /* or NULL */
    bool last;                 /* its way down wins the run */
    sw_level_rules rules;
    int width, height;
    sw_room rooms[SW_MAX_ROOMS];
    const sw_kind *decrees[SW_MAX_ROOMS]; /* or NULL */
    sw_task tasks[SW_MAX_ROOMS];
    int room_count;
    const sw_errand_kind *errand; /* or NULL */
    int errand_room;
    sw_link links[SW_MAX_LINKS];
    int link_count;
    sw_speech speeches[SW_MAX_SPEECHES];
    int speech_count, announcer_count;
    sw_tile tiles[SW_GRID_SIZE];
    int notes_size;
    char notes[SW_NOTES_SIZE];
} sw_plan;

/* Any point may be asked for: beyond the level all is rock. */
static inline sw_tile_type sw_tile_at(const sw_plan *plan, sw_point at)
{
    return sw_on_grid(at) ? (sw_tile_type)plan->tiles[sw_grid_index(at)].type : SW_ROCK;
}

static inline bool sw_is_floor(const sw_plan *plan, sw_point at)
{
    return sw_tile_at(plan, at) == SW_FLOOR;
}

static inline int sw_room_at(const sw_plan *plan, sw_point at)
{
    return sw_on_grid(at) ? plan->tiles[sw_grid_index(at)].room_plus_one - 1 : SW_NO_ROOM;
}

static inline bool sw_is_etude(const sw_plan *plan)
{
    return plan->rules.goal != SW_NO_ETUDE;
}

static inline sw_rect sw_plan_area(const sw_plan *plan)
{
    return (sw_rect){{0, 0}, {plan->width - 1, plan->height - 1}};
}

static inline const char *sw_note_text(const sw_plan *plan, sw_note note)
{
    return plan->notes + note;
}

#endif
