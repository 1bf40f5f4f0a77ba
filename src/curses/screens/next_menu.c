#include "curses/screens/next_menu.h"

enum { MAX_ENTRIES = 20 };

sw_next_entry sw_choose_next(sw_terminal *terminal, sw_list *list, const sw_next_entry *entries)
{
    sw_choice choices[MAX_ENTRIES + 1] = {{0}};
    sw_next_entry offered[MAX_ENTRIES];
    int count = 0;
    for (; entries->choice.text && count < MAX_ENTRIES; entries++) {
        if (entries->offered) {
            choices[count] = entries->choice;
            offered[count++] = *entries;
        }
    }
    int chosen = SW_LIST_CLOSED;
    list->context = choices;
    list->spoken = false;
    while (chosen < 0 && !terminal->quitting)
        chosen = sw_list_run(terminal, list);
    list->context = NULL;
    return chosen < 0 ? (sw_next_entry){.next = SW_NEXT_QUIT} : offered[chosen];
}
