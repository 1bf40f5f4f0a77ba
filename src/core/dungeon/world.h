/* The full state of a run, including what the player cannot see: one level, its objects, and what
 * she carries from level to level. */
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
    SW_BLOWN_AWAY,
    SW_FORFEITED, /* she lost a stake in an etude */
} sw_ending;

/* How rolls are decided. The real world always uses SW_BY_DICE. */
typedef enum sw_luck { SW_BY_DICE, SW_AT_WORST, SW_AT_BEST, SW_BY_SCRIPT } sw_luck;

/* The slots that she starts with for tools and for regalia, and the most that she can have. */
enum { SW_SLOTS = 3, SW_MOST_TOOL_SLOTS = 4, SW_MOST_REGALIA_SLOTS = 6 };

enum { SW_MAX_FAVOUR = 9999999 };

/* The tools and regalia that the dressmaker has on this level. */
enum { SW_STOCK_SIZE = 3 };

typedef struct sw_stock {
    const sw_kind *kinds[SW_STOCK_SIZE]; /* NULL once sold */
    int restocked;                       /* how often it has been changed */
} sw_stock;

/* Identifies a level, since branches give several at one depth. A generated level depends only on
 * this, the seed, the depth and the wings above it. */
typedef uint32_t sw_level_id;

/* The state that carries over from level to level. */
typedef struct sw_run {
    uint64_t seed;
    sw_random dice;
    int turn, depth;
    int edicts; /* how many are in force */
    sw_level_id level;
    const sw_wing *wings[SW_MAX_DEPTH]; /* of each depth that she has been to; or NULL */
    sw_ending ending;
    const sw_kind *killer;
    sw_direction heading; /* of her last step */
    int stride;           /* her steps in a line since the last third one */
    int keys, leaps_spent;
    int favour, spent; /* all the Favour that she has earned, and how much of that is gone */
    int extra_tool_slots, extra_regalia_slots;
    sw_stock stock;
    int prizes, clean_rooms;      /* chests emptied, and rooms crossed unhurt */
    int pack[SW_MAX_KINDS];       /* by the kind's index */
    uint8_t uses[SW_MAX_KINDS];   /* of each tool, on this level */
    uint8_t bought[SW_MAX_KINDS]; /* how many of each she has bought */
} sw_run;

/* Her stay in the room that she entered last. */
typedef struct sw_visit {
    int room_plus_one;
    bool hurt;
    bool bloodied; /* a monster has been hurt */
} sw_visit;

typedef enum sw_fight_stage {
    SW_NO_FIGHT,
    SW_FIGHT_AHEAD, /* she has not yet joined it */
    SW_FIGHT_ON,
    SW_FIGHT_CLEARED,
} sw_fight_stage;

/* The markers who wait to join a fight. The last in the list is the next to come. */
typedef struct sw_reserves {
    const sw_kind *kinds[SW_MAX_RESERVES]; /* the view has NULL for each */
    int count;
    int threat;        /* one comes on each turn on which the fight has less than this */
    sw_point entrance; /* they come as near to this tile as they can */
} sw_reserves;

/* The fight with one room's monsters. Leaving the room does not reset it. */
typedef struct sw_fight {
    sw_fight_stage stage;
    int par;             /* clearing it within this many turns earns the bonus for being brisk */
    int began;           /* the turn on which she joined it */
    bool hurt;           /* she has been hurt since it began */
    int herded, stabbed; /* its monsters killed by hazards or marks, and by blows or poison */
    int stakes, stakes_lost;
    int at_stake;      /* the Favour for the stakes that are not lost */
    int hidden_threat; /* only in an imagined world: the threat of its monsters out of sight */
    sw_reserves reserves;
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

/* A reaction that an event has set off. */
typedef struct sw_due_reaction {
    const sw_kind *source; /* the princess or item that has it */
    const sw_reaction *reaction;
    sw_id about; /* the party to the event for whom it fires */
    sw_point at;
    sw_direction way; /* if its trigger has one */
} sw_due_reaction;

/* A thing that is to be put down as the turn ends. */
typedef struct sw_leaving {
    const sw_kind *source, *kind;
    sw_point at;
    bool exact; /* it goes on that tile or nowhere, and the crawl does not mention it */
} sw_leaving;

enum { SW_MAX_CHAIN = 48, SW_MAX_LEAVINGS = 16 };

/* All the reactions of one turn, in the order in which they were set off. */
typedef struct sw_chain {
    sw_due_reaction links[SW_MAX_CHAIN];
    int count, done;
    sw_leaving leavings[SW_MAX_LEAVINGS];
    int leaving_count;
} sw_chain;

/* State for the current turn. It is derived from the rest, and so is not saved. */
typedef struct sw_turn {
    sw_point started_at; /* where she stood before her action */
    sw_point came_from;  /* the same, but reset by a swap, so that monsters do not flinch from it */
    bool answering;      /* her action is over, and the rest of the turn is running */
    sw_id decoy;
    const sw_kind *decree;        /* in force for this turn, or NULL */
    int kills;                    /* kills in this turn that earn Favour */
    sw_traits worn;               /* the traits of her regalia */
    sw_traits imposed;            /* the traits added to monsters and spikes */
    const sw_kind *leaves_behind; /* what she leaves behind each step, or NULL */
    int extra_leaps;              /* hers and her regalia's together */
    sw_triggers her_triggers;     /* those that she or what she carries has a reaction to */
    sw_triggers monster_triggers; /* the same, for the monsters that she saw */
    sw_chain chain;
} sw_turn;

/* What the rules note about one object for the length of a turn. rules/warning.h explains the first
 * seven. */
typedef struct sw_turn_notes {
    bool seen;      /* it was in her light when she chose her move */
    int blow;       /* the most that a monster's blow may do to her; 0 if it may not strike */
    bool rising;    /* spikes that may rise under her */
    bool poisoned;  /* poison may drain her */
    int push;       /* how far a vent or hub will move those on its tiles; 0 if it will not */
    int burn;       /* the most that terrain may burn her for */
    bool falling;   /* terrain that may fall on her */
    bool is_new;    /* it was made in this turn */
    bool has_move;  /* a monster that has yet to act */
    bool by_chance; /* a monster whose move could not be foreseen */
    bool carried;   /* a current, draught or turntable has acted on it */
    bool felled; /* an errand's creature, or a monster that counts falls, has been brought down */
} sw_turn_notes;

/* How an imagined world differs from the real one. The rules set the last four members for the
 * lookahead, and never act on them. */
typedef struct sw_imagining {
    sw_luck luck;
    struct sw_dice_script *script; /* used when `luck` is SW_BY_SCRIPT */
    bool is_last_turn; /* none will follow it, so the marks that it lays need not be exact */
    const bool *lit;   /* by tile, what she really sees at the start of this turn; or NULL */
    /* Called after her action, and after each move that can be foreseen. May be NULL. */
    void (*at_checkpoint)(void *context);
    void *context;
    bool luck_mattered;     /* some roll had more than one possible result */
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
    /* By slot. They are made afresh each turn, so are never copied or saved. */
    sw_turn_notes notes[SW_OBJECT_SLOTS];
    struct sw_world *trial; /* see sw_trial_copy; or NULL */
} sw_world;

/* Visits what is on a tile, uppermost first. The tile must not change on the way. */
#define SW_EACH_RESIDENT(resident, world, at)                               \
    for (sw_object * (resident) = sw_first_resident(world, at); (resident); \
         (resident) = sw_next_resident(world, resident))

/* Visits each kind that she carries, in the order of the content. */
#define SW_EACH_CARRIED(kind, content, run)                                \
    for (const sw_kind *(kind) = sw_carried_from(content, run, 0); (kind); \
         (kind) = sw_carried_from(content, run, (kind)->loot_index + 1))

/* An empty world, which borrows its three arguments. NULL if there is no memory. */
sw_world *sw_world_new(const sw_content *content, const sw_plan *plan, sw_bus *bus);
void sw_world_free(sw_world *world);

/* A copy on which a rule can try a move, or NULL if there is no memory. The world keeps it for the
 * next call, because allocating one each time is very slow under the sanitizers. */
sw_world *sw_trial_copy(sw_world *world);

/* Empties the level. Object ids continue from where they were. */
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
/* Terrain turns into what its kind's `becomes` names, as a rug into fire, with any timer running.
 * Any other object is removed. */
void sw_use_up(sw_world *world, sw_object *object);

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

static inline bool sw_has_any(const sw_world *world, sw_class class_)
{
    return sw_objects_of(&world->objects, world->objects.slots, class_) != NULL;
}

/* The room that an object is in, or SW_NO_ROOM. */
static inline int sw_room_of(const sw_world *world, const sw_object *object)
{
    return sw_room_at(world->plan, sw_where(world, object));
}

static inline int sw_player_room(const sw_world *world)
{
    return sw_room_at(world->plan, sw_player_at(world));
}

/* Whether the world is one that a lookahead or a trial plays on, and not the real one. */
static inline bool sw_is_imagined(const sw_world *world)
{
    return world->imagined.luck != SW_BY_DICE;
}

/* Call it wherever the rules use something that an imagined world may have wrong. */
static inline void sw_note_guess(sw_world *world)
{
    world->imagined.guessed = true;
}

/* A mod can pay her on every turn, so it stops at the most that a save holds. */
static inline void sw_add_favour(sw_run *run, int favour)
{
    run->favour = sw_min(run->favour + favour, SW_MAX_FAVOUR);
}

static inline const sw_edict_rules *sw_edicts_in(const sw_world *world)
{
    return sw_first_edicts(world->content, world->run.edicts);
}

static inline const sw_kind *sw_carried_from(const sw_content *content, const sw_run *run,
                                             int loot_index)
{
    for (; loot_index < content->loot_count; loot_index++)
        if (run->pack[content->loot[loot_index]])
            return &content->kinds[content->loot[loot_index]];
    return NULL;
}

/* The Favour that she can spend. */
static inline int sw_purse(const sw_run *run)
{
    return run->favour - run->spent;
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
