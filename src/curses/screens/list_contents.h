/* What a screen fills in to show a list. */
#ifndef SW_SCREENS_LIST_CONTENTS_H
#define SW_SCREENS_LIST_CONTENTS_H

#include "curses/panes/map_cell.h"
#include "curses/screens/list_details.h"

typedef struct sw_list_item {
    char label[64]; /* in its own column; "" shows the key's name */
    char text[1024];
    char note[48]; /* at the right of its first row, where the text must leave room */
    sw_style style;
    sw_map_cell sign; /* unless it is all zero, drawn before the label as on the map */
    bool wide;        /* it has no label, and its text starts in the labels' column */
    sw_key key;       /* a shortcut; ignored if SW_KEY_NONE or a movement key */
} sw_list_item;

/* Fills in a zeroed item, or returns false after the last. */
typedef bool sw_list_source(const void *context, int index, sw_list_item *item);

typedef struct sw_list {
    const char *title;
    const char *introduction; /* or NULL */
    const char *hints;        /* or NULL for the usual ones */
    const char *notice;       /* in place of the hints until a key comes, unless NULL or "" */
    sw_list_source *source;
    const void *context;
    /* Unless NULL, it fills in zeroed details of the selected item, and the box is as tall as it
     * can be. A click or a shortcut then selects an item, and a second one chooses it. */
    void (*describe)(const void *context, int index, sw_details *details);
    void (*draw_backdrop)(void *backdrop); /* NULL gives the list the whole screen */
    void *backdrop;
    int min_top;   /* the highest row that the box may start on */
    int min_left;  /* the box is centred in the columns from this one on */
    bool sits_low; /* over the crawl, so as to hide as little of the map as it can */
    bool is_menu;  /* has a selected item; otherwise it only scrolls */
    int selected;
    int scroll;   /* rows hidden above; SW_LIST_END starts at the bottom */
    sw_key other; /* the key that SW_LIST_OTHER_KEY was returned for */
    bool spoken;  /* already printed for a screen reader */
} sw_list;

#endif
