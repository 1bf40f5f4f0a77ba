/* How a bot does the level's errand, when that is not just to beat a keeper. */
#ifndef SW_BOTS_ERRAND_H
#define SW_BOTS_ERRAND_H

#include "softwind/errand.h"

/* Start it zeroed. */
typedef struct sw_errand_memory {
    sw_errand_tracker tracker;
    sw_point search_at; /* the tile of the room that it is going to look from */
    int waits;          /* that it has been advised in a row */
} sw_errand_memory;

/* Gives the next move toward doing the errand. False if there is none, or its room is unknown. */
bool sw_step_toward_errand(sw_errand_memory *memory, const sw_view *view, sw_command *command);

#endif
