#include "curses/screens/damaged_save.h"

#include <stdio.h>

#include "curses/screens/boxed_menu.h"
#include "curses/screens/next_menu.h"

static void explain(const sw_resumed *resumed, char *message, size_t size)
{
    if (*resumed->refusal && resumed->run.game)
        snprintf(message, size,
                 "The latest snapshot cannot be loaded: %s.\nIf you quit it stays as it is. "
                 "Otherwise it is set aside, untouched.",
                 resumed->refusal);
    else
        snprintf(message, size,
                 "The save is damaged: %s. It has been set aside, untouched, as\n%.900s%s",
                 resumed->damage, resumed->kept_as.text,
                 resumed->run.game ? "" : "\nThere is no previous snapshot to go back to.");
}

sw_next_screen sw_show_damaged_save(sw_terminal *terminal, const sw_resumed *resumed)
{
    const bool recovered = resumed->run.game != NULL;
    char offer[100] = "";
    char message[1600];
    if (recovered)
        snprintf(offer, sizeof offer, "Carry on from the previous snapshot: depth %d, turn %d",
                 sw_run_status(&resumed->run)->depth, sw_run_status(&resumed->run)->turn);
    explain(resumed, message, sizeof message);
    const sw_next_entry entries[] = {{{'c', offer}, SW_NEXT_PLAY, recovered},
                                     {{'n', "New run"}, SW_NEXT_RUN_FROM_FLAGS, true},
                                     {{'q', "Quit"}, SW_NEXT_QUIT, true},
                                     {.offered = false}};
    sw_list list = sw_menu_of("A damaged save", NULL, NULL, NULL);
    list.introduction = message;
    return sw_choose_next(terminal, &list, entries).next;
}
