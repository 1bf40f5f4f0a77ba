/* Menus and text in a box. */
#ifndef SW_SCREENS_BOXED_MENU_H
#define SW_SCREENS_BOXED_MENU_H

#include "curses/screens/list.h"

/* A box with some text in it, on an empty screen. */
void sw_show_text(sw_terminal *terminal, const char *title, const char *text);

/* A menu in a box, on an empty screen. */
sw_list sw_boxed_menu(const char *title, sw_list_source *source, const void *context);

/* A menu's entries, where they never change. The table ends with a NULL text. */
typedef struct sw_choice {
    sw_key key;
    const char *text;
} sw_choice;

/* A menu of `choices` in a box. `draw` may be NULL for nothing behind it. */
sw_list sw_menu_of(const char *title, const sw_choice *choices, void (*draw)(void *),
                   void *backdrop);

#endif
