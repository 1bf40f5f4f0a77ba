/* Errands: what must be done on a level to unbar its ways down. sw_status names the level's own.
 * They have nothing to do with a journey's sw_errand. */
#ifndef SOFTWIND_ERRAND_H
#define SOFTWIND_ERRAND_H

#include "softwind/command.h"
#include "softwind/view.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Each in the order of the data. Its `text` is what it wants done. */
sw_palace_part sw_content_errand(const sw_content *content, int index);

/* Whether this is a monster that an errand is about, such as the goose. It belongs to no fight, and
 * cannot be lost. */
bool sw_kind_is_for_errand(const sw_kind *kind);

/* The room of an errand that has such monsters, once she has seen some of it and until it is done.
 * Otherwise SW_NO_ROOM. */
int sw_view_errand_room(const sw_view *view);

/* The first step or wait of a shortest way to do that errand, from inside its room, if no other
 * monster moves. `creatures` are its monsters as she last saw them; they keep still out of sight.
 * Returns how many moves it takes, or 0 if she knows of no way. */
int sw_view_errand_move(const sw_view *view, const sw_thing *creatures, int count,
                        sw_command *command);

#ifdef __cplusplus
}
#endif

#endif
