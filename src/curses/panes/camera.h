/* Which part of the level the map pane shows. */
#ifndef SW_PANES_CAMERA_H
#define SW_PANES_CAMERA_H

#include "softwind/view.h"

/* All zero has not been aimed yet. */
typedef struct sw_camera {
    sw_point origin; /* the tile at the top left */
    sw_point size;   /* in tiles */
} sw_camera;

/* Keeps `focus` in view, then every threat, then her room, as far as they fit in `size` tiles. It
 * moves only when it must: monsters copy her step, and would look still if it followed her. */
void sw_aim_camera(sw_camera *camera, const sw_view *view, sw_point focus, sw_point size);

#endif
