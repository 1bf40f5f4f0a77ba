#include "curses/screens/damage.h"

#include <stdio.h>

#include "curses/screens/choices.h"
#include "curses/screens/way_on.h"

sw_next sw_show_damage(sw_terminal *terminal, const sw_resumed *resumed)
{

    const bool rescued = resumed->run.game != NULL;
    char offer[100] = "";
    char story[1600];
    if (rescued)
        snprintf(offer, sizeof offer, "Carry on from the previous snapshot: depth %d, turn %d",
                 sw_run_status(&resumed->run)->depth, sw_run_status(&resumed->run)->turn);
    snprintf(story, sizeof story,
             "The save is damaged: %s. It has been set aside, untouched, as\n%.900s%s",
             resumed->damage, resumed->kept_as.text,
             rescued ? "" : "\nThere is no previous snapshot to go back to.");
    const sw_way_on ways[] = {{{'c', offer}, SW_NEXT_PLAY, rescued},
                              {{'n', "New run"}, SW_NEXT_AS_ASKED, true},
                              {{'q', "Quit"}, SW_NEXT_QUIT, true},
                              {.offered = false}};
    sw_list list = sw_menu_of("A damaged save", NULL, NULL, NULL);
    list.introduction = story;
    return sw_choose_way_on(terminal, &list, ways).next;
}
