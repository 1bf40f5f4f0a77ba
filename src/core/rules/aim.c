#include "rules/aim.h"

#include <stdlib.h>

#include "dungeon/sight.h"
#include "dungeon/traits.h"
#include "rules/counts.h"
#include "rules/leading.h"
#include "rules/mark_escape.h"
#include "rules/partner.h"
#include "rules/temperament.h"

static bool is_beside_wall(const sw_world *world, sw_point at)
{
    for (sw_direction way = 0; way <= SW_WEST; way++)
        if (sw_tile_at(world->plan, sw_step(at, way)) == SW_WALL)
            return true;
    return false;
}

/* A floor mark that she could not see would be unfair. A carried shape is kept whole, since any
 * part of it may be moved onto open floor. */
static void mark(const sw_world *world, sw_object *marker, sw_point at)
{
    sw_marks *marks = &marker->mind.marks;
    const sw_point origin = marks->carried ? sw_where(world, marker) : (sw_point){0, 0};
    const sw_object *decor = sw_resident(world, at, SW_DECOR);
    const bool could_matter = sw_admits(world, at, SW_AS_FLYING) || sw_fighter_at(world, at) ||
                              (decor && sw_has(world, decor, SW_FRAGILE));
    if (sw_has(world, marker, SW_SKIRTS) && !is_beside_wall(world, at))
        return;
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
    const bool on_itself = kind->aim == SW_ROUND_ITSELF || kind->aim == SW_WHERE_PUSHED;
    const int reach = sw_max(abs(focus.x - at.x), abs(focus.y - at.y));
    for (const sw_point *offset = kind->shape.offsets;
         offset < kind->shape.offsets + kind->shape.count; offset++)
        if (!on_line || offset->x > -reach)
            mark(world, marker,
                 sw_stride(sw_stride(on_itself ? at : focus, facing, offset->x),
                           sw_turn_right(facing, 1), offset->y));
}

/* The line has no diagonal gaps, and keeps as near to straight as it can. */
static void mark_between(const sw_world *world, sw_object *marker, sw_point to)
{
    const sw_point from = sw_where(world, marker);
    const sw_point span = {abs(to.x - from.x), abs(to.y - from.y)};
    sw_point gone = {0, 0};
    for (int left = sw_min(span.x + span.y - 1, SW_MAX_MARKS); left > 0; left--) {
        const bool across = (2 * gone.x + 1) * span.y < (2 * gone.y + 1) * span.x;
        ++*(across ? &gone.x : &gone.y);
        mark(world, marker,
             (sw_point){from.x + gone.x * sw_sign(to.x - from.x),
                        from.y + gone.y * sw_sign(to.y - from.y)});
    }
}

static sw_direction facing_of(const sw_world *world, const sw_object *marker, sw_point focus)
{
    const sw_aim aim = marker->kind->aim;
    if (aim == SW_ALONG_HER_STEP)
        return world->run.heading;
    if (aim == SW_TURNING)
        return sw_turn_right(marker->mind.facing, 1);
    return marker->mind.swung ? marker->mind.facing
                              : sw_line_between(sw_where(world, marker), focus);
}

/* Unlike other marks, these may leave her no escape: she is meant to see a dead end coming. */
static bool mark_out_of_step_tiles(const sw_world *world, sw_object *leader)
{
    const sw_shape *shape = &leader->kind->shape;
    const sw_point her = sw_player_at(world);
    if (!sw_choose_lead(world, leader))
        return false;
    for (const sw_point *offset = shape->offsets; offset < shape->offsets + shape->count;
         offset++) {
        const sw_point at = {her.x + offset->x, her.y + offset->y};
        if (!sw_would_be_in_step(world, leader, at))
            mark(world, leader, at);
    }
    return true;
}

bool sw_take_aim(sw_world *world, sw_object *marker)
{
    const sw_aim aim = marker->kind->aim;
    const sw_point focus = sw_focus_of(world, marker);
    const sw_point at = sw_where(world, marker);
    if (sw_has(world, marker, SW_LEADS))
        return mark_out_of_step_tiles(world, marker);
    const sw_object *partner = aim == SW_TO_PARTNER ? sw_nearest_of_its_kind(world, marker) : NULL;
    if ((aim == SW_WHEN_IN_LINE && at.x != focus.x && at.y != focus.y) ||
        (aim == SW_TO_PARTNER && !partner))
        return false;
    marker->mind.marks.carried = marker->kind->carries;
    marker->mind.marks.facing = facing_of(world, marker, focus);
    marker->mind.facing = aim == SW_TURNING ? marker->mind.marks.facing : SW_NORTH;
    marker->mind.swung = false;
    if (partner)
        mark_between(world, marker, sw_where(world, partner));
    else if (aim != SW_ALONG_HER_TRAIL)
        mark_shape(world, marker, focus);
    for (int i = 0; aim == SW_ALONG_HER_TRAIL && i < world->progress.trail.count; i++)
        mark(world, marker, sw_mark_tile(&world->progress.trail, i, at));
    if (!world->imagined.is_last_turn)
        sw_ensure_mark_escape(world, marker);
    return true;
}
