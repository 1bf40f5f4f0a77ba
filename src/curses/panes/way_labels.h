/* Says on the map where each way down leads. */
#ifndef SW_PANES_WAY_LABELS_H
#define SW_PANES_WAY_LABELS_H

#include "curses/panes/camera.h"
#include "curses/terminal/canvas.h"

/* Draws over the map that `camera` has just shown, except during a fight. Each labelled way down in
 * view gets a number, and its label goes where it hides least. A label that could only go over a
 * creature, the way's own room or `focus` is left out. */
void sw_draw_way_labels(const sw_terminal *terminal, const sw_view *view, const sw_camera *camera,
                        sw_point focus);

#endif
