/* Plays a recording, with keys to pause, seek and change speed. */
#ifndef SW_SCREENS_REPLAY_H
#define SW_SCREENS_REPLAY_H

#include "curses/terminal/terminal.h"
#include "files/run.h"
#include "recording/reel.h"

/* Plays from its current frame, until the player leaves. */
void sw_play_reel(sw_terminal *terminal, sw_reel *reel);

/* Plays the last `last_turns` turns of a run's recording, or all of it if that is 0. */
void sw_watch_run(sw_terminal *terminal, const char *home, sw_run_id run, int last_turns);

#endif
