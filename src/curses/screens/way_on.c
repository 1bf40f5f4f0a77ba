#include "curses/screens/way_on.h"

enum { MOST_WAYS = 10 };

sw_way_on sw_choose_way_on(sw_terminal *terminal, sw_list *list, const sw_way_on *ways)
{
    sw_choice choices[MOST_WAYS + 1] = {{0}};
    sw_way_on offered[MOST_WAYS];
    int count = 0;
    for (; ways->choice.text && count < MOST_WAYS; ways++) {
        if (ways->offered) {
            choices[count] = ways->choice;
            offered[count++] = *ways;
        }
    }
    int chosen = SW_LIST_CLOSED;
    list->context = choices;
    list->spoken = false;
    while (chosen < 0 && !terminal->quitting)
        chosen = sw_list_run(terminal, list);
    list->context = NULL;
    return chosen < 0 ? (sw_way_on){.next = SW_NEXT_QUIT} : offered[chosen];
}
