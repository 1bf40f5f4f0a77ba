#include "rules/aim.h"

#include <stdlib.h>

#include "dungeon/sight.h"
#include "rules/counts.h"
#include "rules/temperament.h"

/* A mark that she could not see would be unfair. */
static void mark(const sw_world *world, sw_object *marker, sw_point at)
{
    sw_marks *marks = &marker->mind.marks;
    const bool could_be_stood_on = sw_admits(world, at, SW_AS_FLYING) || sw_fighter_at(world, at);
    if (could_be_stood_on && sw_is_lit(world, at) && !sw_marks_cover(marker, at))
        marks->tiles[marks->count++] = (uint16_t)sw_grid_index(at);
}

static void unmark(sw_marks *marks, sw_point at)
{
    for (int i = 0; i < marks->count; i++) {
        if (marks->tiles[i] != sw_grid_index(at))
            continue;
        marks->tiles[i] = marks->tiles[--marks->count];
        marks->tiles[marks->count] = 0;
    }
}

/* Where a step takes her, if she can make it and would not land on live spikes. */
static bool find_refuge(const sw_world *world, sw_direction way, sw_point *refuge)
{
    const sw_passage step = sw_ask_entry(world, sw_walker(world, sw_player(world)),
                                         sw_step(sw_player_at(world), way), way);
    if (step.result != SW_ENTERED)
        return false;
    const sw_object *spikes = sw_resident(world, step.landing, SW_SPIKES);
    if (spikes && spikes->state != SW_HELD)
        return false;
    *refuge = step.landing;
    return true;
}

/* One shape always leaves a way out, so where walls have taken it away, a tile is spared. */
static void leave_way_out(const sw_world *world, sw_object *marker)
{
    const sw_point her = sw_player_at(world);
    sw_point spared = her;
    if (!sw_marks_cover(marker, her))
        return;
    for (sw_direction way = 0; way <= SW_WEST; way++)
        if (find_refuge(world, way, &spared) && !sw_marks_cover(marker, spared))
            return;
    unmark(&marker->mind.marks, spared);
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

bool sw_take_aim(const sw_world *world, sw_object *marker)
{
    const sw_aim aim = marker->kind->aim;
    const sw_point focus = sw_focus_of(world, marker);
    const sw_point at = sw_where(world, marker);
    if (aim == SW_WHEN_IN_LINE && at.x != focus.x && at.y != focus.y)
        return false;
    marker->mind.marks.facing =
        aim == SW_ALONG_HER_STEP ? world->run.heading : sw_line_between(at, focus);
    if (aim != SW_ALONG_HER_TRAIL)
        mark_shape(world, marker, focus);
    for (int i = 0; aim == SW_ALONG_HER_TRAIL && i < world->progress.trail.count; i++)
        mark(world, marker, sw_grid_point(world->progress.trail.tiles[i]));
    leave_way_out(world, marker);
    return true;
}
