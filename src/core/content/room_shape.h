/* A room's shape, as data draws it: its walls, and the places for what it holds. */
#ifndef SW_CONTENT_ROOM_SHAPE_H
#define SW_CONTENT_ROOM_SHAPE_H

#include "base/fields.h"
#include "content/place.h"
#include "softwind/geometry.h"

/* With its walls, the largest fills the height of the map pane on a screen of 24 rows. */
enum { SW_LEAST_SHAPE_SIDE = 5, SW_MAX_SHAPE_SIDE = 13 };

enum { SW_MAX_SHAPE_LETTERS = 12, SW_MAX_SHAPE_WINGS = 8 };

/* The letters that every shape may use. */
enum {
    SW_SHAPE_WALL = '#',
    SW_SHAPE_FLOOR = '.',
    SW_SHAPE_MONSTER = 'm', /* floor, on which a monster may start */
    SW_SHAPE_STAKE = 'v',   /* floor, on which a stake may stand */
    SW_SHAPE_SPIKES = '^',
    SW_SHAPE_PIT = 'O',
    SW_SHAPE_BLOCK = '|',
    SW_SHAPE_GROUND = '~',
};

typedef enum sw_shape_use {
    SW_FOR_FIGHT,
    SW_FOR_START,
    SW_FOR_PIECE,
    SW_FOR_ARENA, /* only for a keeper that names it */
} sw_shape_use;

/* What a shape's own letters may stand for, besides monsters. */
#define SW_SHAPE_PROP_CLASSES                                                      \
    (SW_CLASS_BIT(SW_TERRAIN) | SW_CLASS_BIT(SW_BLOCK) | SW_CLASS_BIT(SW_SPIKES) | \
     SW_CLASS_BIT(SW_PIT) | SW_CLASS_BIT(SW_WEB) | SW_CLASS_BIT(SW_PLATE) |        \
     SW_CLASS_BIT(SW_LEVER) | SW_CLASS_BIT(SW_DECOR))

/* A letter of the shape's own. */
typedef struct sw_shape_letter {
    char letter;
    const sw_kind *kind;
    int circuit; /* letters with the same number are joined; 0 is none */
} sw_shape_letter;

typedef struct sw_shape_legend {
    sw_shape_letter letters[SW_MAX_SHAPE_LETTERS];
    int count;
} sw_shape_legend;

typedef struct sw_shape_rows {
    const char *texts[SW_MAX_SHAPE_SIDE];
    int width, height;
} sw_shape_rows;

typedef struct sw_shape_wings {
    const sw_wing *items[SW_MAX_SHAPE_WINGS];
    int count; /* 0 if it suits every wing */
} sw_shape_wings;

typedef struct sw_room_shape {
    sw_word id;
    const sw_section *origin;
    const char *description;
    sw_shape_use use;
    sw_range depths;
    int weight; /* how often it comes, against others that suit */
    sw_shape_wings wings;
    sw_shape_rows rows;
    sw_shape_legend legend;
} sw_room_shape;

/* Reports a shape that is too small, has an unknown letter, has a side with no place for a door, or
 * has floor that cannot be walked to without crossing a hazard. */
void sw_room_shape_finish(const sw_room_shape *shape, sw_reading *reading);

/* Whether it is one of the letters that every shape may use. */
bool sw_is_common_letter(char letter);

/* What a place line says of a letter, or NULL. */
const sw_shape_letter *sw_find_shape_letter(const sw_room_shape *shape, char letter);

/* Whether a letter is floor on which the shape itself puts nothing. */
static inline bool sw_is_bare_letter(char letter)
{
    return letter == SW_SHAPE_FLOOR || letter == SW_SHAPE_MONSTER || letter == SW_SHAPE_STAKE;
}

#endif
