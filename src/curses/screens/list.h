/* The one widget behind every menu and every page of text. */
#ifndef SW_SCREENS_LIST_H
#define SW_SCREENS_LIST_H

#include "curses/screens/list_contents.h"

enum { SW_LIST_CLOSED = -1, SW_LIST_OTHER_KEY = -2, SW_LIST_END = 1 << 20 };

/* Returns the index of the chosen item, SW_LIST_CLOSED for Escape, or SW_LIST_OTHER_KEY for a key
 * that it does not handle. Calling it again carries on where it was. For a screen reader, a list
 * that is not a menu is printed and closed at once. */
int sw_list_step(sw_terminal *terminal, sw_list *list);

/* The same, ignoring other keys. */
int sw_list_run(sw_terminal *terminal, sw_list *list);

/* Only draws it, and returns where the cursor belongs. */
sw_point sw_list_draw(const sw_terminal *terminal, sw_list *list);

/* -1 if the other key was leftward, 1 if it was rightward or Tab, and otherwise 0. */
int sw_list_sideways(const sw_terminal *terminal, const sw_list *list);

/* Whether the key is Escape, q, or the one that opened the screen. */
bool sw_key_closes(const sw_terminal *terminal, sw_key key, sw_key_action opener);

/* The shortcut letter for the item at `index`, or SW_KEY_NONE when letters run out. Keys that move,
 * drop or close are skipped. */
sw_key sw_letter_for(const sw_terminal *terminal, int index);

#endif
