#include "curses/panes/map.h"

#include "curses/panes/glyphs.h"

/* Most tiles are bare, so one drawn tile of each type and lighting is copied for the rest. */
typedef struct tile_cache {
    const sw_screen_cell *drawn[SW_FLOOR + 1][2];
} tile_cache;

static void draw_tile(sw_pen pen, const sw_view *view, sw_point at, sw_known_tile tile,
                      tile_cache *known)
{
    const bool bare = !sw_view_thing_at(view, at, 0) && !sw_view_status(view)->developer &&
                      !(tile.lit && sw_view_marker(view, at, 0)) && !sw_view_fallen(view, at);
    const sw_screen_cell **cached = &known->drawn[tile.type][tile.lit];
    sw_screen_cell *here = sw_picture_row(&pen.terminal->picture, pen.at.y) + pen.at.x;
    if (bare && *cached) {
        here[0] = (*cached)[0];
        here[pen.last - pen.at.x] = (*cached)[pen.last - pen.at.x];
        return;
    }
    sw_write_map_cell(&pen, sw_tile_cell(pen.terminal, view, at));
    *cached = bare ? here : *cached;
}

sw_point sw_draw_map(const sw_terminal *terminal, const sw_view *view, sw_rect area,
                     sw_camera *camera, sw_point focus, int tile_width)
{
    const sw_point size = {sw_width_of(area) / tile_width, sw_height_of(area)};
    sw_aim_camera(camera, view, focus, size);
    tile_cache known = {0};
    camera->area = area;
    camera->tile_width = tile_width;
    for (int y = 0; y < size.y; y++) {
        for (int x = 0; x < size.x; x++) {
            const sw_point at = {camera->origin.x + x, camera->origin.y + y};
            const int column = area.min.x + x * tile_width;
            const sw_known_tile tile = sw_view_tile(view, at);
            if (tile.type != SW_ROCK)
                draw_tile((sw_pen){terminal, {column, area.min.y + y}, column + tile_width - 1},
                          view, at, tile, &known);
        }
    }
    sw_point cursor;
    sw_camera_cell(camera, focus, &cursor);
    return cursor;
}
