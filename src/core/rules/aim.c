#include "rules/aim.h"

#include <stdlib.h>

#include "dungeon/sight.h"
#include "dungeon/traits.h"
#include "rules/counts.h"
#include "rules/mark_escape.h"
#include "rules/temperament.h"

/* A floor mark that she could not see would be unfair. A carried shape is kept whole, since any
 * part of it may be moved onto open floor. */
static void mark(const sw_world *world, sw_object *marker, sw_point at)
{
    sw_marks *marks = &marker->mind.marks;
    const sw_point origin = marks->carried ? sw_where(world, marker) : (sw_point){0, 0};
    const sw_object *decor = sw_resident(world, at, SW_DECOR);
    const bool could_matter = sw_admits(world, at, SW_AS_FLYING) || sw_fighter_at(world, at) ||
                              (decor && sw_has(world, decor, SW_FRAGILE));
    if ((marks->carried || (could_matter && sw_is_lit(world, at))) &&
        !sw_marks_cover(world, marker, at))
        marks->points[marks->count++] = sw_small((sw_point){at.x - origin.x, at.y - origin.y});
}

/* Along its own line, a shape never reaches back past the monster. */
static void mark_shape(const sw_world *world, sw_object *marker, sw_point focus)
{
    const sw_kind *kind = marker->kind;
    const sw_point at = sw_where(world, marker);
    const sw_direction facing = marker->mind.marks.facing;
    const bool on_line = kind->aim == SW_ALONG_ITS_LINE || kind->aim == SW_WHEN_IN_LINE;
    const int reach = sw_max(abs(focus.x - at.x), abs(focus.y - at.y));
    for (const sw_point *offset = kind->shape.offsets;
         offset < kind->shape.offsets + kind->shape.count; offset++)
        if (!on_line || offset->x > -reach)
            mark(world, marker,
                 sw_stride(sw_stride(kind->aim == SW_ROUND_ITSELF ? at : focus, facing, offset->x),
                           sw_turn_right(facing, 1), offset->y));
}

bool sw_take_aim(sw_world *world, sw_object *marker)
{
    const sw_aim aim = marker->kind->aim;
    const sw_point focus = sw_focus_of(world, marker);
    const sw_point at = sw_where(world, marker);
    if (aim == SW_WHEN_IN_LINE && at.x != focus.x && at.y != focus.y)
        return false;
    marker->mind.marks.carried = marker->kind->carries;
    marker->mind.marks.facing =
        aim == SW_ALONG_HER_STEP ? world->run.heading : sw_line_between(at, focus);
    if (aim != SW_ALONG_HER_TRAIL)
        mark_shape(world, marker, focus);
    for (int i = 0; aim == SW_ALONG_HER_TRAIL && i < world->progress.trail.count; i++)
        mark(world, marker, sw_mark_tile(&world->progress.trail, i, at));
    sw_ensure_mark_escape(world, marker);
    return true;
}
