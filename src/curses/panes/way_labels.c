#include "curses/panes/way_labels.h"

#include <stdio.h>
#include <string.h>

#include "curses/panes/overlay.h"
#include "softwind/errand.h"

enum { MAX_WAYS = 2, LABEL_SIZE = 256 };

/* What it costs to write over one column of a tile, and to be one row or two columns further from
 * the way down. */
enum { OVER_WALL = 1, OVER_FLOOR = 3, OVER_THING = 12, FORBIDDEN = 100000, PER_STEP = 3 };

typedef struct labelling {
    sw_overlay map;
    sw_point focus;
    sw_rect taken[MAX_WAYS]; /* by the labels so far, with a margin */
    int count;
} labelling;

static int cost_of_hiding(const labelling *l, const sw_thing *way, sw_point cell)
{
    sw_point at;
    for (int i = 0; i < l->count; i++)
        if (sw_rect_holds(l->taken[i], cell))
            return FORBIDDEN;
    if (!sw_camera_tile(l->map.camera, cell, &at))
        return 0;
    const sw_known_tile tile = sw_view_tile(l->map.view, at);
    if (sw_distance(at, l->focus) <= 1 || sw_distance(at, sw_view_status(l->map.view)->at) <= 1)
        return FORBIDDEN;
    if (tile.type != SW_FLOOR)
        return tile.type == SW_WALL ? OVER_WALL : 0;
    const sw_thing *thing = sw_view_thing_at(l->map.view, at, 0);
    if (tile.room == sw_view_tile(l->map.view, way->at).room ||
        sw_view_marker(l->map.view, at, 0) || (thing && sw_kind_class(thing->kind) == SW_MONSTER))
        return FORBIDDEN;
    return thing ? OVER_THING : OVER_FLOOR;
}

/* It stops counting at `limit`. */
static int cost_of_box(const labelling *l, const sw_thing *way, sw_point way_cell, sw_rect box,
                       int limit)
{
    const sw_point nearest = {sw_clamp(way_cell.x, box.min.x, box.max.x) / 2,
                              sw_clamp(way_cell.y, box.min.y, box.max.y)};
    int cost = PER_STEP * sw_distance(nearest, (sw_point){way_cell.x / 2, way_cell.y});
    for (int y = box.min.y; y <= box.max.y; y++)
        for (int x = box.min.x; x <= box.max.x && cost < limit; x++)
            cost += cost_of_hiding(l, way, (sw_point){x, y});
    return cost;
}

/* The box has a blank column on each side of the text. */
static bool find_box(const labelling *l, const sw_thing *way, sw_point way_cell, const char *text,
                     sw_rect *best)
{
    static const int widths[] = {26, 18, 14};
    const sw_rect area = l->map.camera->area;
    int least = FORBIDDEN;
    for (size_t i = 0; i < sizeof widths / sizeof *widths; i++) {
        const int rows = sw_rows_needed(l->map.terminal, text, widths[i]);
        for (int y = area.min.y; y + rows - 1 <= area.max.y; y++) {
            for (int x = area.min.x; x + widths[i] + 1 <= area.max.x;
                 x += l->map.camera->tile_width) {
                const sw_rect box = {{x, y}, {x + widths[i] + 1, y + rows - 1}};
                const int cost = rows + cost_of_box(l, way, way_cell, box, least);
                if (cost < least) {
                    least = cost;
                    *best = box;
                }
            }
        }
    }
    return least < FORBIDDEN;
}

/* Each sentence starts a row, and the first, which names the wing, stands out. */
static void draw_label(labelling *l, const sw_thing *way, sw_point way_cell, char digit)
{
    char text[LABEL_SIZE];
    sw_rect box;
    snprintf(text, sizeof text, ">%c %s", digit, way->label);
    for (char *stop = text; (stop = strstr(stop, ". ")) != NULL; stop++)
        stop[1] = '\n';
    if (!find_box(l, way, way_cell, text, &box))
        return;
    const sw_style stairs = SW_BOLD_IN(sw_kind_colour(way->kind));
    const char *rest = text;
    for (int row = 0; row < sw_height_of(box); row++) {
        sw_pen pen = sw_pen_in(l->map.terminal, box, row);
        const bool in_name = (size_t)(rest - text) < strcspn(text, "\n");
        sw_write(&pen, SW_NORMAL, " ");
        sw_write_span(&pen, in_name ? stairs : SW_NORMAL,
                      sw_take_row(l->map.terminal, &rest, sw_width_of(box) - 2));
        sw_write_fill(&pen, SW_NORMAL, " ");
    }
    l->taken[l->count++] = (sw_rect){{box.min.x, box.min.y - 1}, {box.max.x, box.max.y + 1}};
    /* The digit goes in the tile's second column, unless something else needs that. */
    if (l->map.camera->tile_width == 2 && sw_view_thing_at(l->map.view, way->at, 0) == way &&
        way->state != SW_BARRED && !sw_view_marker(l->map.view, way->at, 0))
        sw_write(&(sw_pen){l->map.terminal, {way_cell.x + 1, way_cell.y}, way_cell.x + 1}, stairs,
                 (char[]){digit, '\0'});
}

/* The view's order changes as she moves, so numbers go by id. */
static const sw_thing *next_way(const sw_view *view, const sw_thing *after)
{
    const sw_thing *thing;
    const sw_thing *next = NULL;
    for (int i = 0; (thing = sw_view_thing(view, i)) != NULL; i++)
        if (sw_kind_class(thing->kind) == SW_WAY_DOWN && *thing->label &&
            (!after || thing->id > after->id) && (!next || thing->id < next->id))
            next = thing;
    return next;
}

void sw_draw_way_labels(const sw_terminal *terminal, const sw_view *view, const sw_camera *camera,
                        sw_point focus)
{
    labelling l = {.map = {terminal, view, camera}, .focus = focus};
    const sw_thing *way = NULL;
    sw_point cell;
    if (sw_view_status(view)->fight.on || sw_view_errand_room(view) != SW_NO_ROOM)
        return;
    for (int i = 0; i < MAX_WAYS && (way = next_way(view, way)) != NULL; i++)
        if (sw_camera_cell(camera, way->at, &cell))
            draw_label(&l, way, cell, (char)('1' + i));
}
