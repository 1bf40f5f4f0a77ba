/* What terrain in a view is doing, and to which tiles. Like sw_view_forecast, these use scratch
 * memory of the view's own. */
#ifndef SOFTWIND_TERRAIN_H
#define SOFTWIND_TERRAIN_H

#include "softwind/view.h"

#ifdef __cplusplus
extern "C" {
#endif

/* All zero for a thing that is not terrain. */
typedef struct sw_terrain_status {
    /* Of a vent or hub: 1 if it acts at the end of her next action, and so on up to 4. It is 0
     * while she is too far off for it to act. */
    int beat;
    bool has_way; /* it flows or blows toward `way` */
    sw_direction way;
    bool burns, hangs;
    const sw_thing *leads_to; /* the chute that this one comes out of, if she knows; or NULL */
    bool is_trigger;          /* treading on it now would release or light something */
    const sw_kind *becomes;   /* once it has caught fire, fallen or run out of time; or NULL */
} sw_terrain_status;

sw_terrain_status sw_view_terrain(const sw_view *view, const sw_thing *thing);

typedef enum sw_influence_type {
    SW_NO_INFLUENCE,
    SW_BY_MIRROR,    /* a monster here reverses her step */
    SW_ON_TURNTABLE, /* whoever is here is turned, starting toward `way` */
    SW_IN_DRAUGHT,   /* whoever is here is blown toward `way` */
    SW_IN_SHADOW,    /* of something that can fall */
} sw_influence_type;

/* What terrain does to a tile from a distance. */
typedef struct sw_influence {
    sw_influence_type type;
    const sw_thing *source;
    sw_direction way;
    int turns; /* 1 if it acts at the end of her next action, and so on; 0 if no time is set */
} sw_influence;

/* The soonest influence of terrain in sight, or of a vent in her room, on a floor tile. */
sw_influence sw_view_influence(const sw_view *view, sw_point at);

#ifdef __cplusplus
}
#endif

#endif
