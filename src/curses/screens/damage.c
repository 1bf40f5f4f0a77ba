/* What the player is told when a save was damaged. */
#include <stdio.h>

#include "curses/screens/list.h"
#include "curses/screens/screens.h"

static void draw_nothing(void *backdrop)
{
    (void)backdrop;
}

sw_next sw_show_damage(sw_terminal *terminal, const sw_resumed *resumed)
{
    static const sw_next outcomes[] = {SW_NEXT_PLAY, SW_NEXT_AS_ASKED, SW_NEXT_QUIT};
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
    const sw_choice choices[] = {{'c', offer}, {'n', "New run"}, {'q', "Quit"}, {0}};
    sw_list list = {.title = "A damaged save",
                    .introduction = story,
                    .hints = "arrows|select|Enter|choose",
                    .source = sw_choice_source,
                    .context = choices + !rescued,
                    .draw_backdrop = draw_nothing,
                    .is_menu = true};
    int chosen = SW_LIST_CLOSED;
    while (chosen < 0 && !terminal->quitting)
        chosen = sw_list_run(terminal, &list);
    return chosen < 0 ? SW_NEXT_QUIT : outcomes[chosen + !rescued];
}
