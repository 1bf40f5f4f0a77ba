/* The arbiter table: the only judge of who may enter a tile. Asking it changes nothing. */
#ifndef SW_DUNGEON_ARBITER_H
#define SW_DUNGEON_ARBITER_H

#include "dungeon/world.h"

/* The table's columns. */
typedef enum sw_mover {
    SW_AS_MONSTER,
    SW_AS_PLAYER,
    SW_AS_PATHFINDER,
    SW_AS_FLINCHING, /* backwards and blind, by itself or because it was shoved */
    SW_AS_SHOVING,   /* the same, but into other monsters too */
    SW_AS_FLYING,
    SW_AS_LEAPING, /* the player, over the first of her two tiles */
    SW_MOVERS
} sw_mover;

/* A cell that was left out is SW_UNRULED, which fails the tests. */
typedef enum sw_verdict { SW_UNRULED, SW_ACCEPT, SW_REFUSE } sw_verdict;

/* Named here, and carried out by rules/move.c. */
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
    SW_ENTRY_ACTIONS
} sw_entry_action;

typedef struct sw_ruling {
    sw_verdict verdict;
    sw_entry_action action;
} sw_ruling;

sw_ruling sw_arbitrate(sw_class resident, sw_mover mover);

/* Residents are asked from low to high: creatures before things. */
int sw_asking_order(sw_class resident);

/* How a creature of this kind walks. */
sw_mover sw_mover_of(const sw_kind *kind);

/* The first resident to refuse, or NULL. */
sw_object *sw_refuser(const sw_world *world, sw_point at, sw_mover mover);

/* Whether the tile is floor and all its residents accept. */
bool sw_admits(const sw_world *world, sw_point at, sw_mover mover);

#endif
