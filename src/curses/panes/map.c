#include "curses/panes/map.h"

#include "curses/panes/glyphs.h"
#include "curses/panes/way_labels.h"

sw_point sw_draw_map(const sw_terminal *terminal, const sw_view *view, sw_rect area,
                     int covered_rows, sw_camera *camera, sw_point focus, int tile_width)
{
    const sw_point size = {sw_width_of(area) / tile_width, sw_height_of(area)};
    camera->area = area;
    camera->tile_width = tile_width;
    sw_aim_camera(camera, view, focus, (sw_point){size.x, size.y + covered_rows});
    for (int y = 0; y < size.y; y++) {
        for (int x = 0; x < size.x; x++) {
            const sw_point at = {camera->origin.x + x, camera->origin.y + y};
            const int column = area.min.x + x * tile_width;
            sw_pen pen = {terminal, {column, area.min.y + y}, column + tile_width - 1};
            if (sw_view_tile(view, at).type != SW_ROCK)
                sw_write_map_cell(&pen, sw_tile_cell(terminal, view, at));
        }
    }
    sw_draw_way_labels(terminal, view, camera, focus);
    sw_point cursor;
    sw_camera_cell(camera, focus, &cursor);
    return cursor;
}
