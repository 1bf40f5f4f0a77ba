/* What the rules publish on the bus. */
#ifndef SOFTWIND_EVENT_H
#define SOFTWIND_EVENT_H

#include <stdbool.h>
#include <stdint.h>

#include "softwind/content.h"
#include "softwind/geometry.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Names one object for the length of a run, and is never used again. Zero is nobody. */
typedef uint32_t sw_id;

typedef enum sw_event_type {
    SW_EVENT_ANY,           /* only for subscribing */
    SW_EVENT_ARRIVED,       /* actor is on a new level; amount is its depth and text its name */
    SW_EVENT_MOVED,         /* actor entered a tile */
    SW_EVENT_HIT,           /* actor struck target for amount */
    SW_EVENT_MISSED,        /* actor struck at target */
    SW_EVENT_SPIKED,        /* actor, the spikes, hurt target for amount */
    SW_EVENT_DRAINED,       /* poison hurt target for amount */
    SW_EVENT_DIED,          /* target died, by any actor: its own kind, if it perished */
    SW_EVENT_ANGERED,       /* actor now closes in */
    SW_EVENT_CORNERED,      /* actor cannot back away */
    SW_EVENT_UNMASKED,      /* actor dropped its disguise, which target shows */
    SW_EVENT_DROPPED,       /* actor left target behind */
    SW_EVENT_TOOK,          /* actor took target */
    SW_EVENT_PACKED,        /* actor put target in the pack, and now has amount */
    SW_EVENT_USED,          /* actor used target from the pack */
    SW_EVENT_OPENED,        /* actor opened target, a door */
    SW_EVENT_UNLOCKED,      /* actor spent a key on target */
    SW_EVENT_LOCKED_OUT,    /* actor has no key for target */
    SW_EVENT_SEARCHED,      /* actor searched target */
    SW_EVENT_EXHAUSTED,     /* target has nothing more for actor */
    SW_EVENT_PULLED,        /* actor pulled target, a lever, to hold its spikes */
    SW_EVENT_FREED,         /* actor pulled target again */
    SW_EVENT_ANNOUNCED,     /* actor, a proxy, spoke text */
    SW_EVENT_HEALED,        /* target gained amount Health */
    SW_EVENT_STRENGTHENED,  /* target gained amount Strength */
    SW_EVENT_QUICKENED,     /* target gained amount Speed */
    SW_EVENT_POISONED,      /* target is poisoned for amount turns */
    SW_EVENT_WEAKENED,      /* target lost amount Strength */
    SW_EVENT_SLOWED,        /* target lost amount Speed */
    SW_EVENT_CURED,         /* target is rid of every ailment */
    SW_EVENT_RECOVERED,     /* target's poison ran out */
    SW_EVENT_APPEARED,      /* actor came into being */
    SW_EVENT_VANISHED,      /* actor is gone, unharmed */
    SW_EVENT_DESCENDED,     /* actor took the way down */
    SW_EVENT_WON,           /* actor took the last way down */
    SW_EVENT_ABANDONED,     /* actor gave up the run */
    SW_EVENT_RESTARTED,     /* actor, defeated in practice, is back where she entered the room */
    SW_EVENT_LEAPT,         /* actor spent a leap */
    SW_EVENT_LEAP_REGAINED, /* target has one back */
    SW_EVENT_MARKED,        /* actor laid its marks */
    SW_EVENT_STRUCK,        /* actor's mark hurt target for amount */
    SW_EVENT_FELL,          /* actor, a pit, took all amount of target's Health */
    SW_EVENT_BROKE,         /* actor backed into target, which is gone */
    SW_EVENT_SHOVED,        /* actor backed into target, another monster */
    SW_EVENT_WIND_ROSE,     /* target has amount turns before the gale */
    SW_EVENT_GALE,          /* it has reached target's level */
    SW_EVENT_BUFFETED,      /* the gale hurt target for amount */
    SW_EVENT_THROWN,        /* actor pulled target, a lever that works no spikes */
    SW_EVENT_RESET,         /* actor rang target, and its set piece is as it was */
    SW_EVENT_GATE_OPENED,   /* actor, a gate, is gone */
    SW_EVENT_CRUMBLED,      /* actor gave way, and is now something else */
    SW_EVENT_BURNT,         /* actor, loot, ran out of time */
    SW_EVENT_SNARED,        /* actor is caught in target */
    SW_EVENT_DASHED,        /* target backed into a wall, for amount */
    SW_EVENT_PARRIED,       /* actor's blade did nothing to target */
    SW_EVENT_DOWNED,        /* target was brought down by a new means; amount more will end it */
    SW_EVENT_RALLIED,       /* target was brought down by a means already tried */
    SW_EVENT_VAULTED,       /* actor sprang over her */
    SW_EVENT_CHARGED,       /* actor set off along its marks */
    SW_EVENT_DRAGGED,       /* actor drags target */
    SW_EVENT_STOLE,         /* actor took target */
    SW_EVENT_DRUMMED,       /* actor set every count to 1 */
    SW_EVENT_TIGHTENED,     /* actor now holds a ring of amount */
    SW_EVENT_TOUGHENED,     /* target gained amount to its Health limit */
    SW_EVENT_UNBARRED,      /* actor, a way down, is open to target */
    SW_EVENT_OFFERED,       /* actor and target are the choice at a chest */
    SW_EVENT_EQUIPPED,      /* actor put target in a slot */
    SW_EVENT_NO_SLOT,       /* actor has no free slot for target, or has one already */
    SW_EVENT_COUNTED,       /* actor, a proxy, told target that amount monsters are in the room */
    SW_EVENT_DECREED,       /* actor, a decree, was read to target as text */
    SW_EVENT_WASTED,        /* actor's marks struck nobody */
    SW_EVENT_PUT_DOWN,      /* actor dropped target */
    SW_EVENT_TROD,          /* actor entered target, terrain */
    SW_EVENT_SLID,          /* actor slides on over slippery terrain */
    SW_EVENT_CARRIED,       /* actor, terrain, is about to move target */
    SW_EVENT_RESCUED,       /* target had no way out, and is put back where she came from */
    SW_EVENT_SMASHED,       /* actor's mark broke target */
    SW_EVENT_SWOONED,       /* target, an ally, was hurt and has been carried out */
    SW_EVENT_STAKE_LOST,    /* actor has lost target, a stake */
    SW_EVENT_FIGHT_BEGAN,   /* target has amount turns in which to be brisk */
    SW_EVENT_CLEARED,       /* target cleared a room, and earned amount Favour for text */
    SW_EVENT_KILL_PAID,     /* target earned amount Favour for one kill */
    SW_EVENT_DOUBLE_KILL,   /* the same, for two in one turn */
    SW_EVENT_TRIPLE_KILL,   /* the same, for three or more */
    SW_EVENT_CREATED,       /* actor, a thing, was put on bare floor */
    SW_EVENT_HASTENED,      /* actor, spikes, moved on an extra turn */
    SW_EVENT_HUSHED,        /* actor's count started again */
    SW_EVENT_CURSE_LIFTED,  /* target's weakness and lethargy wore off on the stairs */
    SW_EVENT_WAITED,        /* actor let a turn pass */
    SW_EVENT_STRODE,        /* actor took a third step in a line */
    SW_EVENT_LANDED,        /* actor came down from a leap */
    SW_EVENT_FLINCHED,      /* actor moved without looking; amount is the sw_direction */
    SW_EVENT_BUMPED,      /* actor, not looking, met a wall or target; amount is the sw_direction */
    SW_EVENT_COLLIDED,    /* the same, but target is another monster */
    SW_EVENT_HERDED,      /* target died in a way that earns Favour */
    SW_EVENT_HARMED,      /* actor, an item or creature, hurt target for amount */
    SW_EVENT_PUSHED,      /* actor, an item or creature, pushes target */
    SW_EVENT_STUNNED,     /* actor cost target its next move */
    SW_EVENT_RUSHED,      /* actor made target's count run out */
    SW_EVENT_DISARMED,    /* actor took back target's marks, and its count started again */
    SW_EVENT_REVERSED,    /* actor made target circle the other way */
    SW_EVENT_LEFT_BEHIND, /* actor, an item or creature, left target on the floor */
    SW_EVENT_REFILLED,    /* actor, a tool that target carries, has a use back */
    SW_EVENT_EARNED,      /* actor, an item, earned target amount Favour */
    SW_EVENT_GREETED,     /* actor bumped target, a dressmaker */
    SW_EVENT_BOUGHT,      /* actor paid amount Favour for target */
    SW_EVENT_SCORCHED,    /* actor, burning terrain, hurt target for amount */
    SW_EVENT_TIPPED,      /* actor knocked over target, terrain, which is about to catch fire */
    SW_EVENT_TUGGED,      /* actor trod on target, a rope, and so released what it holds up */
    SW_EVENT_CRASHED,     /* actor, terrain that hung overhead, fell */
    SW_EVENT_CRUSHED,     /* actor fell on target, for amount */
    SW_EVENT_MIRRORED,    /* actor reverses her step, having seen it in target */
    SW_EVENT_ENFORCED,    /* target is told, in text, of an edict */
    SW_EVENT_SCARRED,     /* target lost amount from her Health limit */
    SW_EVENT_SETTLED,     /* actor, an errand's creature, reached a target and will stay on it */
    SW_EVENT_SENT_BACK,   /* actor, the same, has to start again; text says so */
    SW_EVENT_ERRAND_DONE, /* actor finished the errand; text says how */
    SW_EVENT_EXCUSED,     /* target need not do the errand */
    SW_EVENT_JOINED,      /* actor came from a fight's reserves, of whom amount remain */
    SW_EVENT_PRESENTED,   /* actor has a title, and text announces it */
    SW_EVENT_SOLVED,      /* actor reached the goal of an etude */
    SW_EVENT_TASK_DONE,   /* actor did or skipped a room's task, and its gates are gone */
    SW_EVENT_TASK_SPOILT, /* actor, in practice, is back where she entered the room to try again */
    SW_EVENT_LOOKED,      /* actor looked at something; see sw_game_report */
    SW_EVENT_PREVIEWED,   /* actor previewed a move; the same */
    SW_EVENT_FELLED,      /* actor cost target a fall, and it has amount left */
    SW_EVENT_CHANGED_DANCE, /* actor cost target its last fall, and it is now of another kind */
    SW_EVENT_KEPT_STEP,     /* actor kept step with target, which has amount steps left */
} sw_event_type;

/* One side of an event. The kind is there because the object may be gone by delivery. */
typedef struct sw_party {
    sw_id id;
    const sw_kind *kind;
} sw_party;

typedef struct sw_event {
    sw_event_type type;
    sw_party actor, target;
    sw_point at;
    int amount;
    const char *text; /* or NULL; good only during delivery */
} sw_event;

typedef void sw_listener(const sw_event *event, void *context);

/* Whether events of this type take `amount` Health from their target. */
bool sw_is_harm(sw_event_type type);

/* The same, but false for steady harm such as poison and the gale. */
bool sw_is_sudden_harm(sw_event_type type);

/* As data spells it: "locked-out". */
const char *sw_event_name(sw_event_type type);

#ifdef __cplusplus
}
#endif

#endif
