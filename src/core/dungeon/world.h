/* The truth about a run: one level, all that is in it, and what she carries from level to level. */
#ifndef SW_DUNGEON_WORLD_H
#define SW_DUNGEON_WORLD_H

#include "base/random.h"
#include "content/content.h"
#include "dungeon/bus.h"
#include "dungeon/contents.h"
#include "dungeon/object.h"
#include "dungeon/plan.h"

typedef enum sw_ending {
    SW_NOT_ENDED,
    SW_KILLED,
    SW_DRAINED,
    SW_ABANDONED,
    SW_TRIUMPHANT,
    SW_BLOWN_AWAY
} sw_ending;

/* Only an imagined world goes without dice. */
typedef enum sw_luck { SW_BY_DICE, SW_AT_WORST, SW_AT_BEST, SW_BY_SCRIPT } sw_luck;

/* The most that she can hold, and what she starts with. */
enum { SW_LEAPS = 2 };

/* Says which level this is, where the depth says only how far down. With the seed and the depth, it
 * is all that a generated level depends on. */
typedef uint32_t sw_level_id;

/* What outlasts a level. */
typedef struct sw_run {
    uint64_t seed;
    sw_random dice;
    int turn, depth;
    sw_level_id level;
    sw_ending ending;
    const sw_kind *killer;
    sw_direction heading; /* of her last step */
    int keys, leaps_spent, favour;
    int prizes, clean_rooms;    /* chests emptied, and rooms crossed unhurt */
    int pack[SW_MAX_KINDS];     /* by the kind's index */
    uint8_t uses[SW_MAX_KINDS]; /* of each tool, on this level */
} sw_run;

/* Her stay in the room that she entered last. */
typedef struct sw_visit {
    int room_plus_one;
    bool hurt;
    bool bloodied; /* a monster has been hurt */
} sw_visit;

typedef enum sw_fight_stage {
    SW_NO_FIGHT,
    SW_FIGHT_AHEAD, /* she has not yet seen its company */
    SW_FIGHT_ON,
    SW_FIGHT_CLEARED,
} sw_fight_stage;

/* The fight with one room's company. It goes on wherever she is, so leaving resets nothing. */
typedef struct sw_fight {
    sw_fight_stage stage;
    int par;             /* turns within which clearing it is brisk */
    int began;           /* the turn on which she first saw the company */
    bool hurt;           /* she has been, since then */
    int herded, stabbed; /* of the company */
    int stakes, stakes_lost;
    int at_stake;      /* the Favour for those that are not lost */
    int hidden_threat; /* only in an imagined world: that of those of the company that she cannot
                          see */
} sw_fight;

/* What has happened on this level, apart from its objects. */
typedef struct sw_progress {
    int arrived;    /* the turn on which she came */
    sw_marks trail; /* the last three tiles that she left, newest first */
    sw_visit visit;
    bool spoken[SW_MAX_ANNOUNCERS];
    bool crossed[SW_MAX_ROOMS];
    sw_fight fights[SW_MAX_ROOMS];
} sw_progress;

/* What holds for one turn. It is worked out from the rest, and so is not saved. */
typedef struct sw_turn {
    sw_point started_at; /* where she stood before her action */
    sw_point
        came_from;  /* the same, unless she got here without a step for monsters to flinch from */
    bool answering; /* her action is over, and the dungeon is answering it */
    sw_id decoy;
    int kills;                    /* so far, of the sort that earn Favour */
    sw_traits worn;               /* by her */
    sw_traits imposed;            /* on monsters and spikes */
    const sw_kind *leaves_behind; /* what she leaves behind each step, or NULL */
} sw_turn;

/* What the rules note about one object for the length of a turn. rules/warning.h explains the first
 * four. */
typedef struct sw_turn_notes {
    bool seen;      /* it was in her light when she chose her move */
    int blow;       /* the most that a monster's blow may do to her; 0 if it may not strike */
    bool rising;    /* spikes that may rise under her */
    bool poisoned;  /* poison may drain her */
    bool is_new;    /* it was made in this turn */
    bool has_move;  /* a monster that has yet to act */
    bool by_chance; /* a monster whose move could not be foreseen */
    bool carried;   /* a current has moved it */
} sw_turn_notes;

/* How an imagined world differs from the real one. The real rules never read the last four. */
typedef struct sw_imagining {
    sw_luck luck;
    struct sw_dice_script *script; /* for that luck */
    const bool *lit; /* by tile, what she really sees at the start of this turn; or NULL */
    /* Or NULL. Called after her action, and after each move that can be foreseen. */
    void (*at_checkpoint)(void *context);
    void *context;
    bool luck_mattered;     /* it has decided a roll */
    bool guessed;           /* the turn has depended on something that she does not know */
    bool positions_guessed; /* where some monster in sight now stands is a guess */
    bool landing_guessed;   /* where her own action leaves her is a guess */
} sw_imagining;

typedef struct sw_world {
    const sw_content *content;
    const sw_plan *plan;
    sw_bus *bus;
    sw_run run;
    sw_progress progress;
    sw_turn now;
    sw_imagining imagined;
    int player_slot; /* or SW_NOBODY, while a level is being built */
    sw_contents contents;
    sw_objects objects;
    sw_turn_notes
        notes[SW_OBJECT_SLOTS]; /* by slot; made afresh each turn, so never copied or saved */
} sw_world;

/* Visits what is on a tile, uppermost first. The tile must not change on the way. */
#define SW_EACH_RESIDENT(resident, world, at)                               \
    for (sw_object * (resident) = sw_first_resident(world, at); (resident); \
         (resident) = sw_next_resident(world, resident))

/* An empty world, which borrows all three. NULL if there is no memory. The caller frees it. */
sw_world *sw_world_new(const sw_content *content, const sw_plan *plan, sw_bus *bus);

/* Leaves nothing of the level but the ids that it spent. */
void sw_world_clear(sw_world *world);

/* Cheaper than assignment, since it skips the slots that are not in use. */
void sw_world_copy(sw_world *to, const sw_world *from);

/* Frees the slots of objects that are gone, once there are many. Call it only between turns, since
 * it moves the others. */
void sw_world_sweep(sw_world *world);

/* Puts back an object that was saved or remembered. They must come in order of id. Returns whether
 * it did. */
bool sw_restore(sw_world *world, const sw_object *object, sw_point at);

/* A new object on a floor tile, or NULL if the level is full. A mimic arrives as a chest. */
sw_object *sw_spawn(sw_world *world, const sw_kind *kind, sw_point at);

/* Sets an object down without asking the arbiter. Walking goes through sw_enter. */
void sw_put(sw_world *world, const sw_object *object, sw_point at);
void sw_remove(sw_world *world, sw_object *object);

/* The player or monster on a tile, or NULL. */
sw_object *sw_fighter_at(const sw_world *world, sw_point at);

/* Queues an event at the target's tile or, without a target, at the actor's. */
void sw_publish(sw_world *world, sw_event_type type, const sw_object *actor,
                const sw_object *target, int amount);

static inline sw_object *sw_find(const sw_world *world, sw_id id)
{
    return sw_objects_find(&world->objects, id);
}

static inline sw_object *sw_in_slot(const sw_world *world, int slot)
{
    return slot == SW_NOBODY ? NULL : (sw_object *)&world->objects.slots[slot];
}

static inline int sw_slot_of(const sw_world *world, const sw_object *object)
{
    return (int)(object - world->objects.slots);
}

static inline sw_turn_notes *sw_turn_notes_of(const sw_world *world, const sw_object *object)
{
    return (sw_turn_notes *)&world->notes[sw_slot_of(world, object)];
}

static inline sw_object *sw_player(const sw_world *world)
{
    return sw_in_slot(world, world->player_slot);
}

static inline sw_point sw_where(const sw_world *world, const sw_object *object)
{
    return sw_contents_where(&world->contents, sw_slot_of(world, object));
}

static inline sw_point sw_player_at(const sw_world *world)
{
    return sw_contents_where(&world->contents, world->player_slot);
}

static inline sw_object *sw_first_resident(const sw_world *world, sw_point at)
{
    return sw_in_slot(world, sw_contents_first(&world->contents, at));
}

static inline sw_object *sw_next_resident(const sw_world *world, const sw_object *resident)
{
    return sw_in_slot(world, sw_contents_next(&world->contents, sw_slot_of(world, resident)));
}

/* The uppermost resident of a class, or NULL. */
static inline sw_object *sw_resident(const sw_world *world, sw_point at, sw_class class_)
{
    SW_EACH_RESIDENT (resident, world, at)
        if (sw_is(resident, class_))
            return resident;
    return NULL;
}

/* Call it wherever the rules use something that an imagined world may have wrong. */
static inline void sw_note_guess(sw_world *world)
{
    world->imagined.guessed = true;
}

static inline bool sw_player_is_dead(const sw_world *world)
{
    const sw_ending ending = world->run.ending;
    return ending == SW_KILLED || ending == SW_DRAINED || ending == SW_BLOWN_AWAY;
}

static inline bool sw_is_over(const sw_world *world)
{
    return world->run.ending != SW_NOT_ENDED;
}

#endif
