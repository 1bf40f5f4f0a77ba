/* Shows on the map, over a few frames, the slides, falls, breakages and double kills of the latest
 * command. */
#ifndef SW_PANES_MISHAP_ANIMATION_H
#define SW_PANES_MISHAP_ANIMATION_H

#include "curses/panes/overlay.h"

enum { SW_MISHAP_FRAMES = 4, SW_MAX_MISHAPS = 24 };

typedef enum sw_mishap_sort { SW_SLIDE, SW_FALL, SW_BREAKAGE, SW_DEATH } sw_mishap_sort;

typedef struct sw_mishap {
    sw_mishap_sort sort;
    sw_party victim;
    sw_point from, at; /* they differ only for a slide */
} sw_mishap;

/* Zero it before each command. */
typedef struct sw_mishaps {
    sw_mishap list[SW_MAX_MISHAPS];
    int count;
    bool several_killed; /* deaths are shown only then */
} sw_mishaps;

void sw_note_mishap(sw_mishaps *mishaps, const sw_event *event);

/* Whether any is to be shown. Only what happened on lit tiles is. */
bool sw_has_mishaps(const sw_mishaps *mishaps, const sw_view *view);

/* Draws one frame, counting from 0, over the map. */
void sw_draw_mishaps(const sw_mishaps *mishaps, int frame, const sw_overlay *map);

#endif
