/* What a menu says of its selected item, in a column beside the list. */
#ifndef SW_SCREENS_LIST_DETAILS_H
#define SW_SCREENS_LIST_DETAILS_H

#include "curses/terminal/canvas.h"

enum { SW_MOST_PARAGRAPHS = 8 };

typedef struct sw_paragraph {
    sw_style style;
    char text[1024];
} sw_paragraph;

/* The most important paragraphs come first, since the last may not fit. */
typedef struct sw_details {
    sw_paragraph paragraphs[SW_MOST_PARAGRAPHS];
    int count;
} sw_details;

/* Adds a paragraph, unless it is empty or there is no room. */
void sw_add_details(sw_details *details, sw_style style, const char *format, ...) SW_PRINTF(3, 4);

/* Leaves a row between paragraphs if they all fit so. A line is drawn two columns to the left. */
void sw_draw_details(const sw_terminal *terminal, const sw_details *details, sw_rect area);

void sw_speak_details(const sw_terminal *terminal, const sw_details *details);

#endif
