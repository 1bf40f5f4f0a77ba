#include "curses/panes/camera.h"

#include "curses/terminal/canvas.h"

enum { THREAT_RANGE = 7, MARGIN = 2 };

/* The tiles that a fight should have between it and the edge, even if they are beyond the level. */
enum { FIGHT_MARGIN = 3 };

/* Along one axis: the range of tiles that must be visible, and how many tiles fit. */
typedef struct axis_range {
    int low, high, room;
} axis_range;

typedef struct wanted_area {
    axis_range x, y;
    bool fight; /* it holds a hostile monster */
} wanted_area;

static void widen(axis_range *wanted, int low, int high)
{
    low = sw_min(low, wanted->low);
    high = sw_max(high, wanted->high);
    if (high - low < wanted->room)
        *wanted = (axis_range){low, high, wanted->room};
}

static void include(wanted_area *wanted, sw_rect area, int margin)
{
    widen(&wanted->x, area.min.x - margin, area.max.x + margin);
    widen(&wanted->y, area.min.y - margin, area.max.y + margin);
}

/* Returns whether any of them is hostile. */
static bool include_monsters(wanted_area *wanted, const sw_view *view, int margin)
{
    const sw_point her = sw_view_status(view)->at;
    const sw_thing *thing;
    bool hostile = false;
    for (int i = 0; (thing = sw_view_thing(view, i)) != NULL; i++) {
        if (sw_kind_class(thing->kind) != SW_MONSTER || sw_distance(thing->at, her) > THREAT_RANGE)
            continue;
        include(wanted, (sw_rect){thing->at, thing->at}, margin);
        hostile |= !thing->peaceful;
    }
    return hostile;
}

static wanted_area what_to_show(const sw_view *view, sw_point focus, const sw_room *room,
                                sw_point size)
{
    const bool near_her = sw_distance(focus, sw_view_status(view)->at) <= THREAT_RANGE;
    wanted_area wanted = {{focus.x, focus.x, size.x}, {focus.y, focus.y, size.y}, false};
    include(&wanted, (sw_rect){focus, focus}, 1);
    wanted.fight = near_her && include_monsters(&wanted, view, 0);
    if (room)
        include(&wanted, room->area, 1);
    include(&wanted, (sw_rect){focus, focus}, MARGIN);
    if (wanted.fight)
        include_monsters(&wanted, view, 1);
    return wanted;
}

/* It stays if `margin` tiles show on each side of what is wanted. When it must move it centres,
 * which delays the next move longest, and shows at most `slack` tiles beyond the level. */
static int scroll_axis(int origin, axis_range wanted, int level_size, int margin, int slack)
{
    const int last_origin = level_size - wanted.room;
    if (last_origin <= -slack)
        return last_origin / 2;
    if (sw_max(wanted.low, 0) - margin >= origin &&
        sw_min(wanted.high, level_size - 1) + margin < origin + wanted.room)
        return origin;
    const int centred = wanted.low - (wanted.room - (wanted.high - wanted.low + 1)) / 2;
    return sw_clamp(centred, sw_min(0, last_origin) - slack, sw_max(0, last_origin) + slack);
}

/* Text covers the foot of the pane, mostly for one turn. The map stays where it is unless that
 * would hide the focus or a nearby monster, or part of a level that could be shown whole. */
static void lift_clear(sw_camera *camera, const sw_view *view, sw_point focus)
{
    const int rows = sw_height_of(camera->area);
    const int height = sw_view_status(view)->height;
    const wanted_area wanted = what_to_show(view, focus, NULL, (sw_point){camera->size.x, rows});
    const int lowest = height <= rows ? height - 1 : sw_min(wanted.y.high, height - 1);
    camera->origin.y = sw_max(camera->origin.y, lowest + 1 - rows);
}

void sw_aim_camera(sw_camera *camera, const sw_view *view, sw_point focus, sw_point size)
{
    const sw_status *status = sw_view_status(view);
    const sw_room *room = sw_view_room(view, sw_view_tile(view, focus).room);
    const wanted_area wanted = what_to_show(view, focus, room, size);
    /* The whole map, whose tiles are one column wide, has no rows to spare. */
    const int slack = camera->tile_width > 1 ? FIGHT_MARGIN : 0;
    int margin = 0;
    if (wanted.fight && room &&
        !(sw_same_point(room->area.min, camera->framed.min) &&
          sw_same_point(room->area.max, camera->framed.max))) {
        camera->framed = room->area;
        margin = FIGHT_MARGIN - 1; /* what is wanted already has one tile round the room */
    }
    /* No pane has a margin of its own size, so one that is resized centres. */
    camera->origin.x = scroll_axis(camera->origin.x, wanted.x, status->width,
                                   camera->size.x == size.x ? margin : size.x, slack);
    camera->origin.y = scroll_axis(camera->origin.y, wanted.y, status->height,
                                   camera->size.y == size.y ? margin : size.y, slack);
    camera->size = size;
    if (sw_height_of(camera->area) < size.y)
        lift_clear(camera, view, focus);
}

bool sw_camera_tile(const sw_camera *camera, sw_point cell, sw_point *tile)
{
    if (!camera->tile_width || !sw_rect_holds(camera->area, cell))
        return false;
    *tile = (sw_point){camera->origin.x + (cell.x - camera->area.min.x) / camera->tile_width,
                       camera->origin.y + cell.y - camera->area.min.y};
    return true;
}

bool sw_camera_cell(const sw_camera *camera, sw_point tile, sw_point *cell)
{
    const sw_point offset = {tile.x - camera->origin.x, tile.y - camera->origin.y};
    *cell = (sw_point){camera->area.min.x + offset.x * camera->tile_width,
                       camera->area.min.y + offset.y};
    return offset.x >= 0 && offset.x < camera->size.x && sw_rect_holds(camera->area, *cell);
}
