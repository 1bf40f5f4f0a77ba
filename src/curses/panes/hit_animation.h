/* Shows briefly on the map who hit whom during the latest command, and its mishaps. */
#ifndef SW_PANES_HIT_ANIMATION_H
#define SW_PANES_HIT_ANIMATION_H

#include "curses/panes/camera.h"
#include "curses/panes/mishap_animation.h"
#include "curses/terminal/terminal.h"

enum { SW_MAX_SHOWN_HITS = 16 };

typedef struct sw_shown_hit {
    sw_id attacker; /* or 0 */
    sw_point at;
    int harm;
} sw_shown_hit;

/* Zero it before each command. */
typedef struct sw_hit_animation {
    sw_shown_hit hits[SW_MAX_SHOWN_HITS];
    int hit_count;
    sw_mishaps mishaps;
} sw_hit_animation;

/* A listener. Its context is the sw_hit_animation to fill. */
void sw_hit_animation_listen(const sw_event *event, void *animation);

/* How many frames there are of what she could see: none, one for hits alone, or a few. */
int sw_hit_animation_frames(const sw_hit_animation *animation, const sw_view *view);

/* How long each of so many frames is shown. */
int sw_frame_milliseconds(int frames);

/* Draws one frame, counting from 0, over the map. */
void sw_hit_animation_draw(const sw_hit_animation *animation, int frame,
                           const sw_terminal *terminal, const sw_view *view,
                           const sw_camera *camera);

#endif
