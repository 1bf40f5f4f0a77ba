/* Builds a plan. No other code may change one. */
#ifndef SW_DUNGEON_BUILDER_H
#define SW_DUNGEON_BUILDER_H

#include <stddef.h>

#include "content/room_shape.h"
#include "dungeon/plan.h"

typedef struct sw_builder sw_builder;

/* NULL if there is no memory. A builder owns its plan. */
sw_builder *sw_builder_new(void);
void sw_builder_free(sw_builder *builder);

/* Throws the old plan away and starts one of solid rock. */
void sw_builder_start(sw_builder *builder);

/* The plan so far. The pointer never changes. */
const sw_plan *sw_builder_plan(const sw_builder *builder);

/* Turns the rock that touches floor into wall, marks the primary links, and locks the tiles. */
void sw_builder_lock(sw_builder *builder);

/* Each of these does nothing once the tiles are locked, or if what it is given is off the grid. */
void sw_builder_set_tile(sw_builder *builder, sw_point at, sw_tile_type type);
void sw_builder_dig(sw_builder *builder, sw_rect area);

/* A room is a set of floor tiles, and its area is the rectangle round them. These take the floor of
 * `area` that is in no room yet. The first returns the new room's number, or SW_NO_ROOM. */
int sw_builder_add_room(sw_builder *builder, sw_rect area);
void sw_builder_extend_room(sw_builder *builder, int room, sw_rect area);

/* Takes a tile out of its room. So does making it solid. */
void sw_builder_leave_out(sw_builder *builder, sw_point at);

void sw_builder_add_link(sw_builder *builder, sw_link link);

void sw_builder_copy(sw_builder *to, const sw_builder *from);

/* Starts again as a copy of the tiles and rooms of `plan` that are known. */
void sw_builder_copy_known(sw_builder *builder, const sw_plan *plan,
                           const sw_tile tiles[SW_GRID_SIZE], const bool rooms[SW_MAX_ROOMS]);

/* Also copies which room one tile is in, though the tile stays unknown. */
void sw_builder_copy_tile_room(sw_builder *builder, const sw_plan *plan, sw_point at);

/* These do not affect the tiles, so they work even after locking. `last` is whether the level's way
 * down wins the run. */
void sw_builder_set_level(sw_builder *builder, const char *name, sw_colour colour, bool last);
void sw_builder_set_look(sw_builder *builder, const sw_named_look *look);
void sw_builder_set_rules(sw_builder *builder, sw_level_rules rules);
void sw_builder_decree(sw_builder *builder, int room, const sw_kind *decree);
void sw_builder_set_errand(sw_builder *builder, int room, const sw_errand_kind *errand);
void sw_builder_set_task(sw_builder *builder, int room, sw_task task);
void sw_builder_name_room(sw_builder *builder, int room, sw_note name);
void sw_builder_set_shape(sw_builder *builder, int room, const sw_room_shape *shape);

/* Stores text in the plan. Returns 0, the empty note, if there is no space for it. */
sw_note sw_builder_note(sw_builder *builder, const char *text, size_t length);

/* A new id for a circuit or a set piece. It is never 0, and is unique on this level. */
int sw_builder_new_number(sw_builder *builder);

/* Announcers are numbered from 1. Returns 0 if there are too many. */
int sw_builder_add_announcer(sw_builder *builder);

/* Gives an announcer one more line. False if the plan has no room for it. */
bool sw_builder_add_speech(sw_builder *builder, int announcer, const char *text);

#endif
