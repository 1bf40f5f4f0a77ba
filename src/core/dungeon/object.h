/* Everything that can change in play is an object. An object does not know where it is. */
#ifndef SW_DUNGEON_OBJECT_H
#define SW_DUNGEON_OBJECT_H

#include "content/court.h"
#include "content/kind.h"
#include "dungeon/plan.h"
#include "softwind/view.h"

/* The most objects that a level may start with, and the number of slots, which leaves space for
 * objects made during play. */
enum { SW_MAX_OBJECTS = 8192, SW_OBJECT_SLOTS = SW_MAX_OBJECTS + 2048 };

/* Spikes are down for half of this many turns, and then up. */
enum { SW_SPIKE_PERIOD = 4 };

enum { SW_MAX_BRANCH = 9 };

/* Numbers that join objects on one level. The builder gives them out, and 0 is none. */
typedef int sw_circuit;  /* levers and plates with their spikes and gates, or terrains */
typedef int sw_piece_id; /* the parts of a set piece */

typedef enum sw_curse { SW_HARMLESS, SW_LETHARGY, SW_WEAKNESS } sw_curse;

/* How attached a monster is to the room of its post. */
typedef enum sw_habit {
    SW_ROAMS,
    SW_LINGERS, /* leaves it only to follow her */
    SW_STAYS,   /* never leaves it, and does not wander */
} sw_habit;

/* NULL-ended, each in the order of its enum. */
extern const char *const sw_curse_names[];
extern const char *const sw_habit_names[];

/* A point in two bytes, since every object has room for many. */
typedef struct sw_small_point {
    int8_t x, y;
} sw_small_point;

/* A short list of tiles: a monster's marks, or the player's trail. */
typedef struct sw_marks {
    sw_direction facing; /* of the monster that laid them */
    bool carried;        /* the points are offsets from that monster, and so move with it */
    int count;
    sw_small_point points[SW_MAX_MARKS];
} sw_marks;

static inline sw_small_point sw_small(sw_point at)
{
    return (sw_small_point){(int8_t)at.x, (int8_t)at.y};
}

/* `marker` is where their monster stands. A carried mark may be off the floor, or off the grid. */
static inline sw_point sw_mark_tile(const sw_marks *marks, int index, sw_point marker)
{
    const sw_small_point point = marks->points[index];
    return marks->carried ? (sw_point){marker.x + point.x, marker.y + point.y}
                          : (sw_point){point.x, point.y};
}

/* The state of a monster's behaviour. */
typedef struct sw_mind {
    bool angry;    /* it closes in, whatever its temperament */
    bool cornered; /* it cannot dodge */
    int pursuit;   /* turns for which it will follow her out of sight */
    int detour;    /* its distance from her when it began to go round an obstacle, or 0 */
    sw_point post; /* the tile that a guard stays near, or that a fleeing monster heads for */
    sw_habit habit;
    bool stuck;          /* it loses its next move */
    bool hurt;           /* it has been hurt at some time */
    int tightened;       /* how much its ring has shrunk */
    int downs;           /* for the undying: a bit for each means that has brought it down */
    bool paused;         /* its count will not drop this turn */
    bool count_expired;  /* its count is at 0, so it acts and its marks go off next turn */
    bool fired;          /* its count has reached 0 at least once */
    int counted;         /* how far its count has dropped */
    int own_count;       /* the start of its count, if not its kind's; or 0 */
    bool reversed;       /* it circles the other way */
    bool summoned;       /* by another monster, so killing it earns no Favour */
    bool swung;          /* it has flinched since it last took aim */
    sw_direction facing; /* of that flinch, or else of its last aim */
    sw_direction course; /* the way that its gait goes, or a leader's next step */
    sw_marks marks;
} sw_mind;

/* How a keeper's room was built for it. */
typedef struct sw_staging {
    bool in_arena;
    int orientation; /* of the floors that it has there; see dungeon/placed_shape.h */
} sw_staging;

/* What an anchor puts back when its set piece is reset. */
typedef struct sw_anchored {
    const sw_kind *kind;
    int timer;
} sw_anchored;

/* A new member needs a row in game/snapshot_fields.c to be saved. It is hidden from the player
 * until player/appearance.c copies it. */
typedef struct sw_object {
    sw_id id;
    const sw_kind *kind; /* NULL once it is gone */
    sw_state state;
    sw_note label; /* what is written on it */
    int timer;     /* turns until it is gone, or 0 */
    bool ticking;  /* the timer has started */

    const sw_kind *holds;     /* the loot or key that it gives up */
    const sw_kind *mimic;     /* the monster that a chest really is */
    const sw_kind *offers[2]; /* the choice in a chest */
    bool glints;              /* set only in the view: this decor holds something */
    sw_curse curse;           /* on decor */

    sw_circuit circuit;
    bool backwards; /* a lever that must be unpulled for its gate to open */
    int phase;      /* of spikes or a beat: added to the turn, below SW_SPIKE_PERIOD */
    sw_piece_id piece;
    int fight_id; /* of a monster or stake: the room of its fight plus one, or 0 */
    sw_anchored anchored;
    int branch;    /* of a way down: which of the levels below it leads to */
    int announcer; /* of a proxy: the announcer that it triggers */

    const sw_title *title; /* of a monster; or NULL */
    bool presented;        /* its title has been announced */
    sw_body body;
    int rested; /* turns toward the next point of Health */
    sw_mind mind;
    sw_staging staging;
} sw_object;

/* The objects of one level, oldest first, and so in order of id. One that is gone keeps its slot
 * until sw_world_sweep, so pointers are good for the rest of the turn. */
typedef struct sw_objects {
    sw_id first_id, next_id; /* ids run on from level to level */
    int count;               /* of slots in use; the rest are not initialised */
    int gone;                /* how many of those hold an object that is gone */
    sw_object slots[SW_OBJECT_SLOTS];
} sw_objects;

/* Visits the objects that exist, oldest first, including any that are made on the way. */
#define SW_EACH_OBJECT(object, objects)                                               \
    for (sw_object * (object) = sw_objects_from(objects, (objects)->slots); (object); \
         (object) = sw_objects_from(objects, (object) + 1))

/* The same, for one class. */
#define SW_EACH_OF(object, objects, class_)                                                 \
    for (sw_object * (object) = sw_objects_of(objects, (objects)->slots, class_); (object); \
         (object) = sw_objects_of(objects, (object) + 1, class_))

/* Forgets every object. The next one made has `first_id`. */
void sw_objects_clear(sw_objects *objects, sw_id first_id);
void sw_objects_copy(sw_objects *to, const sw_objects *from);

/* A new object of `kind` as data describes it, or NULL if the level is full. */
sw_object *sw_objects_add(sw_objects *objects, const sw_kind *kind);

/* Adds a copy of an object that already has an id. NULL if the level is full, or if that id is not
 * later than all the others. */
sw_object *sw_objects_restore(sw_objects *objects, const sw_object *object);

/* Makes `object` a fresh one of `kind`, under the same id. */
void sw_object_become(sw_object *object, const sw_kind *kind);

/* These return NULL if the object is gone, was on another level or never existed. Like strchr, they
 * return a writable pointer from a const one; the caller must respect the const. */
sw_object *sw_objects_find(const sw_objects *objects, sw_id id);

static inline sw_object *sw_objects_from(const sw_objects *objects, const sw_object *first)
{
    for (; first < objects->slots + objects->count; first++)
        if (first->kind)
            return (sw_object *)first;
    return NULL;
}

static inline sw_object *sw_objects_of(const sw_objects *objects, const sw_object *first,
                                       sw_class class_)
{
    for (; first < objects->slots + objects->count; first++)
        if (first->kind && first->kind->class_ == class_)
            return (sw_object *)first;
    return NULL;
}

static inline bool sw_is_fighter(const sw_object *object)
{
    return object->kind->class_ == SW_PLAYER || object->kind->class_ == SW_MONSTER;
}

static inline bool sw_is(const sw_object *object, sw_class class_)
{
    return object->kind->class_ == class_;
}

/* Whether its kind's `felled-by` is in force, so that its Health is a number of falls. */
static inline bool sw_counts_falls(const sw_object *object)
{
    const sw_kind *kind = object->kind;
    return sw_is(object, SW_MONSTER) && kind->felled_by &&
           (object->staging.in_arena || !kind->falls);
}

static inline sw_party sw_party_of(const sw_object *object)
{
    return object ? (sw_party){object->id, object->kind} : (sw_party){0};
}

/* The state of these spikes on a given turn, if no lever holds them. */
sw_state sw_spikes_by_clock(const sw_object *spikes, int turn);

#endif
