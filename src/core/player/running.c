#include "player/running.h"

#include "base/grid.h"
#include "content/kind.h"

static bool is_floor(const sw_view *view, sw_point at)
{
    return sw_view_tile(view, at).type == SW_FLOOR;
}

static bool is_of_interest(const sw_view *view, sw_point at)
{
    const sw_thing *thing;
    for (int i = 0; (thing = sw_view_thing_at(view, at, i)) != NULL; i++)
        if (!sw_is_invisible(thing->kind) &&
            !(sw_kind_class(thing->kind) == SW_DOOR && thing->state == SW_OPEN))
            return true;
    return false;
}

bool sw_run_on(const sw_view *view, sw_direction *direction)
{
    const sw_point here = sw_view_status(view)->at;
    const sw_point behind = sw_step(here, sw_turn_right(*direction, 2));
    const sw_point ahead = sw_step(here, *direction);
    sw_direction opening = *direction;
    int openings = 0;
    for (int quarters = 1; quarters <= 3; quarters += 2) {
        const sw_direction side = sw_turn_right(*direction, quarters);
        if (is_of_interest(view, sw_step(here, side)))
            return false;
        if (is_floor(view, sw_step(here, side)) && !is_floor(view, sw_step(behind, side))) {
            opening = side;
            openings++;
        }
    }
    if (is_floor(view, ahead))
        return openings == 0 && !is_of_interest(view, ahead);
    *direction = opening;
    return openings == 1;
}
