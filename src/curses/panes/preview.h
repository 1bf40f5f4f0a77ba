/* A previewed move, drawn over the map. */
#ifndef SW_PANES_PREVIEW_H
#define SW_PANES_PREVIEW_H

#include "curses/panes/camera.h"
#include "curses/terminal/canvas.h"
#include "softwind/preview.h"

/* Call it after the panes are drawn. It replaces the map's title with a banner, and if the move is
 * possible, the creatures and marks of the present with those that it would leave. */
void sw_draw_preview(const sw_terminal *terminal, const sw_view *view, const sw_camera *camera,
                     const sw_preview *preview);

/* What its signs mean, in one line. */
const char *sw_preview_legend(const sw_terminal *terminal);

#endif
