/* An errand: what must be done in the last room of a level to unbar its ways down. */
#ifndef SW_CONTENT_ERRAND_H
#define SW_CONTENT_ERRAND_H

#include "content/kind.h"
#include "content/room_shape.h"
#include "content/sentence.h"

enum { SW_MAX_ERRANDS = 32, SW_MAX_ERRAND_CREATURES = 3, SW_MAX_ERRAND_SHAPES = 8 };

/* It must fit in the line below the map. */
enum { SW_MAX_WANTS_SIZE = 36 };

typedef enum sw_errand_goal {
    SW_BEAT_KEEPER,    /* its creature is the level's keeper */
    SW_LEAD_TO_TARGET, /* all its creatures end a turn on targets */
    SW_FELL_TOGETHER,  /* all its creatures are brought down in one turn */
    SW_CATCH,          /* a creature that darts runs into her, and has no room to dodge */
} sw_errand_goal;

typedef struct sw_errand_creatures {
    const sw_kind *kinds[SW_MAX_ERRAND_CREATURES];
    int count;
} sw_errand_creatures;

typedef struct sw_errand_shapes {
    const sw_room_shape *items[SW_MAX_ERRAND_SHAPES];
    int count; /* 0 if any room will do */
} sw_errand_shapes;

enum { SW_MAX_ERRAND_MOVES = 30 };

typedef struct sw_errand_kind {
    sw_word id;
    const sw_section *origin;
    const char *wants;                 /* a few words, for the status */
    const char *room;                  /* its room's name and announcement */
    const char *done;                  /* said when it is done */
    const char *setback;               /* said when one of its creatures has to start again */
    char barred[2 * SW_SENTENCE_SIZE]; /* the answer if she tries a way down too soon */
    sw_errand_goal goal;
    sw_errand_creatures creatures;
    const sw_kind *target; /* a plate, or NULL for the ways down */
    sw_errand_shapes shapes;
    sw_range moves; /* in the shortest solution from the door, as it is generated */
    sw_range depths;
    int weight;
    bool officer; /* it comes only where a depth asks for an officer */
} sw_errand_kind;

/* What a depth asks for. */
typedef struct sw_errand_choice {
    bool any;                   /* the seed chooses */
    const sw_errand_kind *kind; /* or NULL */
    bool officer;               /* it chooses among the officers */
} sw_errand_choice;

/* Whether it has creatures with gaits, and so rules of its own. `errand` may be NULL. */
static inline bool sw_is_herding_errand(const sw_errand_kind *errand)
{
    return errand && errand->goal != SW_BEAT_KEEPER;
}

#endif
