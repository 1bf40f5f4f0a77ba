/* The one widget behind every menu and every page of text. */
#ifndef SW_SCREENS_LIST_H
#define SW_SCREENS_LIST_H

#include "curses/terminal/canvas.h"

typedef struct sw_item {
    char label[64]; /* in a column of its own, such as the key that chooses it */
    char text[1024];
    sw_style style;
    sw_key key; /* chooses it at once, unless it is SW_KEY_NONE */
} sw_item;

/* Fills in a zeroed item, or returns false after the last. */
typedef bool sw_item_source(const void *context, int index, sw_item *item);

typedef struct sw_list {
    const char *title;
    const char *introduction; /* or NULL */
    const char *hints;        /* or NULL for the usual ones */
    sw_item_source *source;
    const void *context;
    void (*draw_backdrop)(void *backdrop); /* NULL gives the list the whole screen */
    void *backdrop;
    int least_top; /* the highest row that the box may start on */
    bool is_menu;  /* has a selected item; otherwise it only scrolls */
    int selected;
    int scroll;   /* rows hidden above; SW_LIST_END starts at the bottom */
    sw_key other; /* the key that SW_LIST_OTHER_KEY was returned for */
} sw_list;

enum { SW_LIST_CLOSED = -1, SW_LIST_OTHER_KEY = -2, SW_LIST_END = 1 << 20 };

/* Runs until an item is chosen, and returns its index; or until Escape or a key that it has no use
 * for. It can be run again, and carries on where it was. */
int sw_list_step(sw_terminal *terminal, sw_list *list);

/* The same, ignoring other keys. */
int sw_list_run(sw_terminal *terminal, sw_list *list);

/* A menu's entries, where they never change. The table ends with a NULL text. */
typedef struct sw_choice {
    sw_key key;
    const char *text;
} sw_choice;

/* The context is an array of sw_choice. */
bool sw_choice_source(const void *context, int index, sw_item *item);

#endif
