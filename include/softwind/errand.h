/* Errands: what must be done on a level to unbar its ways down. sw_status names the level's own.
 * They have nothing to do with a journey's sw_errand. */
#ifndef SOFTWIND_ERRAND_H
#define SOFTWIND_ERRAND_H

#include "softwind/command.h"
#include "softwind/view.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Whether this is a monster that an errand is about, such as the goose. It belongs to no fight, and
 * cannot be lost. */
bool sw_kind_is_for_errand(const sw_kind *kind);

/* The room of an errand that has such monsters, once she has seen some of it and until it is done.
 * Otherwise SW_NO_ROOM. */
int sw_view_errand_room(const sw_view *view);

enum { SW_MOST_TRACKED = 3 };

/* Where those monsters are, so far as she can tell. Start it zeroed; the rest is the library's. */
typedef struct sw_errand_tracker {
    int turn, depth;
    sw_point her;
    int count;
    struct {
        sw_id id;
        const sw_kind *kind;
        sw_point at;
        sw_direction course;
    } creatures[SW_MOST_TRACKED];
} sw_errand_tracker;

/* Call it after every turn. It notes those in sight, and works out where the others have gone. */
void sw_track_errand(sw_errand_tracker *tracker, const sw_view *view);

/* The first step or wait of a shortest way to do that errand, from inside its room, if no other
 * monster moves. Returns how many moves that way takes, or 0 if she knows of none. */
int sw_advise_on_errand(const sw_errand_tracker *tracker, const sw_view *view, sw_command *command);

#ifdef __cplusplus
}
#endif

#endif
