/* The whole playing screen: where the panes go, and the lines between them. */
#ifndef SW_PANES_LAYOUT_H
#define SW_PANES_LAYOUT_H

#include "curses/panes/camera.h"
#include "curses/panes/occasion.h"
#include "curses/terminal/canvas.h"

/* What a screen may change about the panes. */
typedef struct sw_pane_options {
    sw_point focus;    /* the tile that the camera and the cursor follow */
    const char *title; /* with `text`, takes the place of the crawl; or NULL */
    const char *text;
    bool leaping; /* the forecast is for her leaps */
} sw_pane_options;

/* Erases the screen and draws all but its last row. Returns where the cursor belongs. */
sw_point sw_draw_panes(const sw_terminal *terminal, const sw_view *view, sw_camera *camera,
                       sw_pane_options options);

/* If it is an occasion, draws the crawl again in its honour. Call it after sw_draw_panes, unless
 * that was given a title. */
void sw_draw_occasion(const sw_terminal *terminal, const sw_view *view, sw_occasion occasion);

#endif
