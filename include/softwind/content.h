/* What the dungeon is made of: kinds of monster and thing, loaded from data. */
#ifndef SOFTWIND_CONTENT_H
#define SOFTWIND_CONTENT_H

#include <stdbool.h>
#include <stddef.h>

#include "softwind/errors.h"
#include "softwind/records.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The rows of the arbiter table. */
typedef enum sw_class {
    SW_PLAYER,
    SW_MONSTER,
    SW_KEY,
    SW_LOOT,
    SW_CHEST,
    SW_DECOR,
    SW_LEVER,
    SW_SPIKES,
    SW_ANNOUNCER,
    SW_DOOR,
    SW_WAY_DOWN,
    SW_PATHFINDER,
    SW_PIT,
    SW_WEB,
    SW_BLOCK, /* solid, but seen over */
    SW_GATE,  /* the same, until its levers and plates open it for good */
    SW_PLATE,
    SW_ANCHOR,     /* unseen; where a set piece puts something back */
    SW_TERRAIN,    /* ground that does something to whoever is on it, as its data says */
    SW_DRESSMAKER, /* sells things for Favour */
} sw_class;

/* Names only: a frontend chooses the shades. */
typedef enum sw_colour {
    SW_PLAIN,
    SW_GREY,
    SW_RED,
    SW_ORANGE,
    SW_YELLOW,
    SW_GREEN,
    SW_CYAN,
    SW_BLUE,
    SW_VIOLET,
    SW_PINK,
    SW_BROWN,
} sw_colour;

/* She starts with three slots for tools, and three for regalia. */
typedef enum sw_slot_sort { SW_NO_SLOT, SW_TOOL_SLOT, SW_REGALIA } sw_slot_sort;

typedef struct sw_content sw_content;
typedef struct sw_kind sw_kind;

/* Loads the built-in data, then lays `overlays` over it in order. Returns NULL and fills `errors`
 * if anything is wrong. Content never changes, may serve many games, and must outlive them. */
sw_content *sw_content_load(const sw_source *overlays, size_t count, sw_errors *errors);
void sw_content_free(sw_content *content);

/* The same, and then the kinds that `level` declares, unless it is NULL. A game can start in such a
 * level file only with this content. A level file among the overlays counts only if a depth names
 * it. */
sw_content *sw_content_load_for_level(const sw_source *overlays, size_t count,
                                      const sw_source *level, sw_errors *errors);

/* Whether a level file declares a kind, a temperament or a look. */
bool sw_level_brings_kinds(sw_source level);

/* Adds a line for each part of the data that loaded but has no effect where it is. Level files are
 * left to sw_level_warnings. */
void sw_content_warnings(const sw_content *content, sw_errors *warnings);

/* The kinds in the order of the data, then NULL. */
const sw_kind *sw_content_kind(const sw_content *content, int index);

/* The kind declared as `[class id]`, or NULL. */
const sw_kind *sw_content_find(const sw_content *content, sw_class class_, const char *id);

/* How many levels the dungeon has. */
int sw_content_depths(const sw_content *content);

/* The built-in level file that teaches the game. */
sw_source sw_learning_level(void);

/* As data and JSON spell it: "way-down". */
const char *sw_class_name(sw_class class_);

sw_class sw_kind_class(const sw_kind *kind);
sw_colour sw_kind_colour(const sw_kind *kind);
sw_slot_sort sw_kind_slot(const sw_kind *kind);

/* How many uses a tool has on each level; 0 for any other kind. */
int sw_kind_charges(const sw_kind *kind);

/* The tool or regalia that this is the improved form of, or NULL. */
const sw_kind *sw_kind_improves(const sw_kind *kind);

/* The id of the household that a monster belongs to, or "". */
const char *sw_kind_household(const sw_kind *kind);

/* Whether beating this monster unbars the way down. */
bool sw_kind_unbars(const sw_kind *kind);

/* Whether using this item needs a point to aim it at. */
bool sw_kind_is_aimed(const sw_kind *kind);

/* The arbiter table. Columns count from 0, and the first that has no name is past the end. */
typedef struct sw_cell_words {
    bool accepts;
    const char *action; /* or "" */
} sw_cell_words;

const char *sw_arbiter_column(int column);
sw_cell_words sw_arbiter_cell(sw_class resident, int column);

/* For files and commands: "death-fly". */
const char *sw_kind_id(const sw_kind *kind);

/* For people: "death fly", or "death flies" if `count` is not 1. */
const char *sw_kind_name(const sw_kind *kind, int count);

const char *sw_kind_description(const sw_kind *kind);

/* One or two characters, in UTF-8 if `unicode` and otherwise in ASCII. */
const char *sw_kind_glyph(const sw_kind *kind, bool unicode);

#ifdef __cplusplus
}
#endif

#endif
