/* The table of classes. A row says all that its class has in common, including its cells of the
 * arbiter table. */
#ifndef SW_CONTENT_CLASS_H
#define SW_CONTENT_CLASS_H

#include "base/fields.h"
#include "softwind/content.h"
#include "softwind/event.h"

enum { SW_CLASSES = SW_DRESSMAKER + 1 };

/* Sets of classes. */
#define SW_CLASS_BIT(class_) (1U << (class_))
#define SW_ALL_CLASSES (SW_CLASS_BIT(SW_CLASSES) - 1)
#define SW_FIGHTER_CLASSES (SW_CLASS_BIT(SW_PLAYER) | SW_CLASS_BIT(SW_MONSTER))
#define SW_ITEM_CLASSES (SW_CLASS_BIT(SW_LOOT) | SW_CLASS_BIT(SW_KEY))

/* The order of a tile's residents, which is also the order in which they are asked. Hazards come
 * after things, so that a fatal step still does all else first. */
typedef enum sw_layer {
    SW_FIGHTER_LAYER,
    SW_GUIDE_LAYER,
    SW_FURNITURE_LAYER,
    SW_ITEM_LAYER,
    SW_FIXTURE_LAYER,
    SW_HAZARD_LAYER,
    SW_GROUND_LAYER,
} sw_layer;

/* The arbiter table's columns: the ways in which a tile can be entered. */
typedef enum sw_column {
    SW_AS_MONSTER,
    SW_AS_PLAYER,
    SW_AS_PATHFINDER,
    SW_AS_FLINCHING, /* a monster that is not looking: it flinched, slid or was pushed */
    SW_AS_SHOVING,   /* the same, but into other monsters too */
    SW_AS_FLYING,
    SW_AS_LEAPING,      /* the player, over the first of her two tiles */
    SW_AS_HIGH_LEAPING, /* the same, but over monsters and furniture too */
    SW_AS_SLIDING,      /* the player, when she slides or is dragged or carried */
    SW_AS_FLYING_BLIND, /* a flying monster that is not looking */
    SW_COLUMNS
} sw_column;

/* SW_UNRULED is the value of a cell that was left out. The tests check that there is none. */
typedef enum sw_verdict { SW_UNRULED, SW_ACCEPT, SW_REFUSE } sw_verdict;

/* What follows a verdict. rules/move.c carries these out. */
typedef enum sw_entry_action {
    SW_DO_NOTHING,
    SW_DO_ATTACK,
    SW_DO_TAKE,
    SW_DO_OPEN_OR_EMPTY,
    SW_DO_SEARCH,
    SW_DO_PULL,
    SW_DO_HURT,
    SW_DO_HURT_IF_UP,
    SW_DO_ANNOUNCE,
    SW_DO_OPEN,
    SW_DO_FALL,
    SW_DO_BREAK,
    SW_DO_SHOVE,
    SW_DO_SNARE,
    SW_DO_PRESS,
    SW_DO_TREAD,
    SW_DO_GREET,
    SW_ENTRY_ACTIONS
} sw_entry_action;

typedef struct sw_ruling {
    sw_verdict verdict;
    sw_entry_action action;
} sw_ruling;

typedef enum sw_visibility {
    SW_VISIBLE,
    SW_INVISIBLE,    /* except in developer mode */
    SW_BLOCKS_SIGHT, /* until it is open */
} sw_visibility;

/* What each object of a class does every turn. rules/turn.c carries these out. */
typedef enum sw_routine {
    SW_IDLES,
    SW_FOLLOWS_TEMPERAMENT,
    SW_WALKS_TO_WAY_DOWN,
    SW_FLOWS,          /* carries whoever is on it, if its kind has a flow */
    SW_KEEPS_TIME,     /* rises and sinks */
    SW_SPRINGS_BACK,   /* or gives way, once nobody is on it */
    SW_AWAITS_CIRCUIT, /* opens when its levers and plates are right */
} sw_routine;

typedef struct sw_class_row {
    const char *name;
    sw_layer layer;
    sw_visibility visibility;
    sw_routine routine;
    sw_ruling cells[SW_COLUMNS];
} sw_class_row;

extern const sw_class_row sw_classes[SW_CLASSES];

/* False for a side of an event that is nobody. */
static inline bool sw_party_is(sw_party party, sw_class class_)
{
    return party.kind && sw_kind_class(party.kind) == class_;
}

/* The class with this name, or -1. */
int sw_find_class(const char *name);

/* The same, but an unknown name is reported. */
int sw_expect_class(const sw_reading *reading, const char *name);

void sw_guess_class(sw_guess *guess);

#endif
