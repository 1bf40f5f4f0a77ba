/* Starts the daily dungeon, and keeps count of a name's attempts at it. */
#ifndef SW_CURSES_DAILY_RUN_H
#define SW_CURSES_DAILY_RUN_H

#include "curses/terminal/terminal.h"
#include "files/autosave.h"

/* Whether the autosave's run is of today's dungeon, and not over. */
bool sw_is_playing_daily(const sw_autosave *autosave);

/* Gives the seed and attempt for a run of today's dungeon. Under --server it may instead tell the
 * player why she cannot have one, and return false. */
bool sw_prepare_daily(sw_terminal *terminal, const sw_autosave *autosave, uint64_t *seed,
                      sw_attempt *attempt);

/* Call it when a run is certain to begin. Without --server, a run is of the daily dungeon if it has
 * that seed, however it was asked for. False if a server could not note the attempt. */
bool sw_count_attempt(const sw_terminal *terminal, const sw_slot *slot, uint64_t seed,
                      sw_attempt *attempt, sw_errors *errors);

#endif
