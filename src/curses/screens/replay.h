/* Plays a recording, with keys to pause, seek and change speed. */
#ifndef SW_SCREENS_REPLAY_H
#define SW_SCREENS_REPLAY_H

#include "curses/terminal/terminal.h"
#include "files/saved_run.h"
#include "recording/playback.h"

/* Plays from its current frame, until the player leaves. */
void sw_show_playback(sw_terminal *terminal, sw_playback *playback);

/* Plays the last `last_turns` turns of a run's recording, or all of it if that is 0. */
void sw_watch_run(sw_terminal *terminal, const char *state_dir, sw_run_id run, int last_turns);

#endif
