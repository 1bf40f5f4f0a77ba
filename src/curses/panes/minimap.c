/* Each cell stands for a patch of tiles, and draws their walls in its four quarters. Walls are
 * drawn and floor is not, because shrunken floors would merge neighbouring rooms. */
#include "curses/panes/minimap.h"

#include "curses/panes/glyphs.h"

/* The more important of two things gets the cell. Only a thing above WALL is drawn over a wall. */
enum { WALL = 2 };

static int importance(const sw_thing *thing)
{
    static const int by_class[] = {
        [SW_PLAYER] = 9,     [SW_WAY_DOWN] = 8, [SW_DOOR] = 7,  [SW_MONSTER] = 6, [SW_KEY] = 4,
        [SW_LOOT] = 4,       [SW_CHEST] = 3,    [SW_DECOR] = 1, [SW_LEVER] = 1,   [SW_SPIKES] = 1,
        [SW_PATHFINDER] = 5, [SW_PIT] = 1,      [SW_GATE] = 7};
    if (!thing || (size_t)sw_kind_class(thing->kind) >= sizeof by_class / sizeof *by_class)
        return 0;
    return thing->state == SW_EMPTY ? 1 : by_class[sw_kind_class(thing->kind)];
}

/* A quarter is `scale` tiles wide and twice that high, since a cell is twice as high as wide. */
static void cache_walls(sw_minimap_cache *cache, const sw_view *view, int scale)
{
    const sw_status *status = sw_view_status(view);
    *cache = (sw_minimap_cache){scale, status->depth, status->tiles_seen, {{0}}};
    for (sw_point at = {0, 0}; at.y < status->height; at.y++)
        for (at.x = 0; at.x < status->width; at.x++)
            if (sw_view_tile(view, at).type == SW_WALL)
                cache->walls[at.y / (4 * scale)][at.x / (2 * scale)] |=
                    (uint8_t)(1U << (2 * (at.y / (2 * scale) % 2) + at.x / scale % 2));
}

static void write_patch(sw_pen *pen, unsigned walls, const sw_thing *thing)
{
    static const char *const quarters[] = {" ", "▘", "▝", "▀", "▖", "▌", "▞", "▛",
                                           "▗", "▚", "▐", "▜", "▄", "▙", "▟", "█"};
    static const char *const ascii[] = {" ", "'", "'", "-", ",", "|", "#", "#",
                                        ",", "#", "|", "#", "_", "#", "#", "#"};
    if (importance(thing) > (walls ? WALL : 0)) {
        sw_glyph glyph = sw_thing_cell(pen->terminal, thing).glyph;
        if (sw_kind_class(thing->kind) == SW_SPIKES)
            glyph.style = SW_FAINT; /* or they would flicker as they rise and fall */

        sw_write(pen, glyph.style, glyph.text);
    } else if (walls) {
        const bool blocks = pen->terminal->unicode && pen->terminal->type.quarters;
        sw_write(pen, SW_FAINT, (blocks ? quarters : ascii)[walls]);
    } else {
        pen->at.x++;
    }
}

/* Ties are broken by position, since the order of the things changes as she walks. */
static bool outranks(const sw_thing *a, const sw_thing *b)
{
    if (!b || importance(a) != importance(b))
        return importance(a) > importance(b);
    return a->at.y != b->at.y ? a->at.y < b->at.y : a->at.x < b->at.x;
}

static int divide_up(int total, int each)
{
    return (total + each - 1) / each;
}

void sw_draw_minimap(const sw_terminal *terminal, const sw_view *view, sw_rect area,
                     sw_minimap_cache *cache)
{
    const sw_status *status = sw_view_status(view);
    const int scale = sw_max(divide_up(status->width, 2 * sw_width_of(area)),
                             divide_up(status->height, 4 * sw_height_of(area)));
    const sw_point size = {divide_up(status->width, 2 * scale),
                           divide_up(status->height, 4 * scale)};
    const sw_thing *things[SW_MINIMAP_HEIGHT][SW_MINIMAP_WIDTH] = {{0}};
    const sw_thing *thing;
    if (cache->scale != scale || cache->depth != status->depth ||
        cache->tiles_seen != status->tiles_seen)
        cache_walls(cache, view, scale);
    for (int i = 0; (thing = sw_view_thing(view, i)) != NULL; i++) {
        const sw_thing **shown = &things[thing->at.y / (4 * scale)][thing->at.x / (2 * scale)];
        *shown = outranks(thing, *shown) ? thing : *shown;
    }
    for (int y = 0; y < size.y; y++) {
        sw_pen pen = sw_pen_in(terminal, area, y + (sw_height_of(area) - size.y) / 2);
        pen.at.x += (sw_width_of(area) - size.x) / 2;
        for (int x = 0; x < size.x; x++)
            write_patch(&pen, cache->walls[y][x], things[y][x]);
    }
}
