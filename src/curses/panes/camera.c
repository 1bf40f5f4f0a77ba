#include "curses/panes/camera.h"

enum { THREAT_RANGE = 7, MARGIN = 2 };

/* Along one axis: the range of tiles that must be visible, and how many tiles fit. */
typedef struct axis_range {
    int low, high, room;
} axis_range;

typedef struct wanted_area {
    axis_range x, y;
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

static wanted_area what_to_show(const sw_view *view, sw_point focus, sw_point size)
{
    const sw_point her = sw_view_status(view)->at;
    const sw_room *room = sw_view_room(view, sw_view_tile(view, focus).room);
    const sw_thing *thing;
    wanted_area wanted = {{focus.x, focus.x, size.x}, {focus.y, focus.y, size.y}};
    include(&wanted, (sw_rect){focus, focus}, 1);
    for (int i = 0;
         sw_distance(focus, her) <= THREAT_RANGE && (thing = sw_view_thing(view, i)) != NULL; i++)
        if (sw_kind_class(thing->kind) == SW_MONSTER && sw_distance(thing->at, her) <= THREAT_RANGE)
            include(&wanted, (sw_rect){thing->at, thing->at}, 0);
    if (room)
        include(&wanted, room->area, 1);
    include(&wanted, (sw_rect){focus, focus}, MARGIN);
    return wanted;
}

/* When the camera must move it centres, which delays the next move longest. */
static int scroll_axis(int origin, axis_range wanted, int level_size, bool recentre)
{
    if (level_size <= wanted.room)
        return (level_size - wanted.room) / 2;
    const bool shown = sw_max(wanted.low, 0) >= origin &&
                       sw_min(wanted.high, level_size - 1) < origin + wanted.room;
    if (shown && !recentre)
        return origin;
    const int centred = wanted.low - (wanted.room - (wanted.high - wanted.low + 1)) / 2;
    return sw_clamp(centred, 0, level_size - wanted.room);
}

void sw_aim_camera(sw_camera *camera, const sw_view *view, sw_point focus, sw_point size)
{
    const sw_status *status = sw_view_status(view);
    const wanted_area wanted = what_to_show(view, focus, size);
    camera->origin.x =
        scroll_axis(camera->origin.x, wanted.x, status->width, camera->size.x != size.x);
    camera->origin.y =
        scroll_axis(camera->origin.y, wanted.y, status->height, camera->size.y != size.y);
    camera->size = size;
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
    return offset.x >= 0 && offset.x < camera->size.x && offset.y >= 0 && offset.y < camera->size.y;
}
