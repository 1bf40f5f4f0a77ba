/* The parts of a snapshot. One table of fields serves both the saving and the loading of each. */
#ifndef SW_GAME_SNAPSHOT_FIELDS_H
#define SW_GAME_SNAPSHOT_FIELDS_H

#include "game/state.h"

typedef enum sw_part {
    SW_PART_RUN,
    SW_PART_CARRIED,
    SW_PART_MAP,
    SW_PART_ROOM,
    SW_PART_LINK,
    SW_PART_ANNOUNCER,
    SW_PART_SPEECH,
    SW_PART_OBJECT,
    SW_PART_MEMORY,
    SW_PART_LINE,
    SW_PART_MET,
    SW_PART_CHAPTER,
    SW_PART_VISITED,
    SW_PART_TALLY,
    SW_PART_FEAT,
    SW_PART_KILLS,
    SW_PARTS
} sw_part;

typedef struct sw_saved_run {
    sw_run run;
    int level; /* 0 in format 1, which had no branches */
    bool developer, practice;
} sw_saved_run;

typedef struct sw_saved_carried {
    const sw_kind *kind;
    int count, uses, bought;
} sw_saved_carried;

typedef struct sw_saved_chapter {
    int depth;
    sw_chapter chapter;
} sw_saved_chapter;

typedef struct sw_saved_wing {
    int depth;
    const char *id;
} sw_saved_wing;

typedef struct sw_saved_rows {
    const char *texts[SW_MAX_HEIGHT];
    int count;
} sw_saved_rows;

typedef struct sw_saved_map {
    const char *name, *look;
    sw_colour colour;
    bool last, sound_checked;
    int first_id, ids, arrived;
    sw_level_rules rules;
    sw_marks trail;
    sw_visit visit;
    sw_saved_rows rows;
} sw_saved_map;

typedef struct sw_saved_room {
    sw_room room;
    bool crossed;
    const sw_kind *decree;
    const char *errand; /* or NULL */
    sw_task task;
    sw_fight fight;
    sw_saved_rows rows; /* the room's tiles; empty if it has all the floor in its area */
} sw_saved_room;

typedef struct sw_saved_speech {
    int announcer;
    const char *text;
} sw_saved_speech;

/* An object, or what she remembers of one. */
typedef struct sw_saved_object {
    sw_object object;
    int id;
    sw_point at;
    const char *label;
    int old_offset; /* only in format 1 */
} sw_saved_object;

typedef struct sw_saved_tally {
    sw_measure measure;
    int fight, level, run;
} sw_saved_tally;

typedef struct sw_saved_feat {
    const char *id;
} sw_saved_feat;

typedef union sw_saved_part {
    sw_saved_run run;
    sw_saved_carried carried;
    sw_saved_map map;
    sw_saved_room room;
    sw_link link;
    bool spoken;
    sw_saved_speech speech;
    sw_saved_object object;
    sw_line line;
    sw_saved_chapter chapter;
    sw_saved_wing visited;
    sw_saved_tally tally;
    sw_saved_feat feat;
} sw_saved_part;

/* The letters of a row, by 2 * seen + floor. In a room's rows, only its own tiles count as
 * floor. */
#define SW_ROW_LETTERS "#.Xo"

/* Both in the order of sw_part. The names are NULL-ended. */
extern const char *const sw_part_names[];
extern const sw_field *const sw_part_fields[SW_PARTS];

#endif
