#include "curses/screens/unsaved.h"

#include <stdio.h>

#include "curses/screens/boxed_menu.h"

/* It is a menu, and starts on the harmless answer, so that keys meant for play cannot answer it. */
bool sw_ask_to_play_unsaved(sw_terminal *terminal, sw_autosave *autosave)
{
    enum { RETRY, PLAY_ON, QUIT };
    static const sw_choice choices[] = {[RETRY] = {'r', "Try again"},
                                        [PLAY_ON] = {'p', "Play on without saving"},
                                        [QUIT] = {'q', "Quit, and lose only this turn"},
                                        {0}};
    char message[sizeof autosave->error + 200];
    sw_list list = sw_menu_of("This turn is not saved", choices, NULL, NULL);
    list.introduction = message;
    while (!terminal->quitting && !sw_autosave_flush(autosave) && sw_autosave_at_risk(autosave)) {
        snprintf(message, sizeof message,
                 "Could not save: %s.\nIf you play on, the game keeps trying. Until it succeeds, "
                 "leaving it or a crash loses the turns from here.",
                 autosave->error);
        sw_terminal_drop_keys(terminal);
        const int chosen = sw_list_run(terminal, &list);
        if (chosen == PLAY_ON)
            return true;
        terminal->quitting |= chosen == QUIT;
        list.spoken = false;
    }
    return false;
}
