/* Measures and draws a list. Only list.c, which reads the keys, uses this. */
#ifndef SW_SCREENS_LIST_LAYOUT_H
#define SW_SCREENS_LIST_LAYOUT_H

#include "curses/screens/list_contents.h"

/* A list as measured for this size of terminal. */
typedef struct sw_list_layout {
    sw_rect box, introduction, body, details;
    int count, label_width, rows;
    int selected_top, selected_rows;
} sw_list_layout;

/* Gets an item from the list's source, and labels it with its key. False after the last. */
bool sw_list_fetch(const sw_terminal *terminal, const sw_list *list, int index, sw_list_item *item);

/* Those of the selected item, or none. */
sw_details sw_list_details(const sw_list *list);

sw_list_layout sw_list_measure(const sw_terminal *terminal, const sw_list *list);

/* The rows that an item takes in a body of this width. */
int sw_list_rows_of(const sw_terminal *terminal, const sw_list_layout *layout,
                    const sw_list_item *item, int width);

/* Draws the whole screen, and returns where the cursor belongs. */
sw_point sw_list_draw_in(const sw_terminal *terminal, const sw_list *list,
                         const sw_list_layout *layout);

#endif
