/* Each cell stands for a patch of tiles. The walls of rooms become lines, and halls dots. */
#include "curses/panes/minimap.h"

#include "curses/panes/thing_glyphs.h"

/* A patch has a bit for each direction in which a wall leaves it, and these. */
enum { WALLS = (1 << SW_DIRECTIONS) - 1, HALL = 1 << SW_DIRECTIONS };

/* With more rows of tiles to a cell than this, a room would be only a line. */
enum { LEAST_SCALE = 2, MOST_SCALE_DOWN = 6 };

/* The more important of two things gets the cell. Only a thing above WALL is drawn over a wall. */
enum { WALL = 2 };

static int importance(const sw_thing *thing)
{
    static const int by_class[] = {
        [SW_PLAYER] = 9, [SW_WAY_DOWN] = 8, [SW_DOOR] = 7,  [SW_MONSTER] = 2,
        [SW_KEY] = 4,    [SW_LOOT] = 2,     [SW_CHEST] = 3, [SW_PATHFINDER] = 5};
    if (!thing || (size_t)sw_kind_class(thing->kind) >= sizeof by_class / sizeof *by_class)
        return 0;
    if (sw_kind_class(thing->kind) == SW_DOOR && thing->state == SW_OPEN)
        return WALL + 1; /* a gap in the wall */
    return thing->state == SW_EMPTY ? 0 : by_class[sw_kind_class(thing->kind)];
}

/* A threshold is on its room's edge, so it counts as part of the wall. */
static bool is_inside_room(const sw_view *view, sw_point at)
{
    const sw_known_tile tile = sw_view_tile(view, at);
    const sw_room *room = tile.type == SW_FLOOR ? sw_view_room(view, tile.room) : NULL;
    return room && at.x > room->area.min.x && at.x < room->area.max.x && at.y > room->area.min.y &&
           at.y < room->area.max.y;
}

static bool is_outline(const sw_view *view, sw_point at)
{
    return sw_view_tile(view, at).type != SW_ROCK && !is_inside_room(view, at);
}

static sw_direction turned(sw_direction way, int quarters)
{
    return (sw_direction)(((int)way + quarters) % SW_DIRECTIONS);
}

/* Only a wall with a room along its side counts, or two walls back to back would be a ladder. */
static bool wall_runs(const sw_view *view, sw_point at, sw_direction way)
{
    const sw_point next = sw_step(at, way);
    if (!is_outline(view, at) || !is_outline(view, next))
        return false;
    for (int side = 1; side < SW_DIRECTIONS; side += 2)
        if (is_inside_room(view, sw_step(at, turned(way, side))) ||
            is_inside_room(view, sw_step(next, turned(way, side))))
            return true;
    return false;
}

static sw_rect seen_bounds(const sw_view *view)
{
    const sw_status *status = sw_view_status(view);
    sw_rect seen = {status->at, status->at};
    for (sw_point at = {0, 0}; at.y < status->height; at.y++)
        for (at.x = 0; at.x < status->width; at.x++)
            if (sw_view_tile(view, at).type != SW_ROCK)
                seen = (sw_rect){{sw_min(seen.min.x, at.x), sw_min(seen.min.y, at.y)},
                                 {sw_max(seen.max.x, at.x), sw_max(seen.max.y, at.y)}};
    return seen;
}

/* The fewest tiles to a cell at which those from `low` to `high` fit in `cells`. */
static int scale_for(int low, int high, int cells)
{
    int scale = LEAST_SCALE;
    while (high / scale - low / scale >= cells)
        scale++;
    return scale;
}

static sw_point patch_of(const sw_minimap_cache *cache, sw_point tile)
{
    return (sw_point){tile.x / cache->scale.x, tile.y / cache->scale.y};
}

static void trace_tile(sw_minimap_cache *cache, const sw_view *view, sw_point at)
{
    const sw_point patch = patch_of(cache, at);
    uint8_t *bits = &cache->patches[patch.y][patch.x];
    if (sw_view_tile(view, at).type == SW_FLOOR && !is_inside_room(view, at))
        *bits |= HALL;
    for (sw_direction way = SW_NORTH; way <= SW_WEST; way++)
        if (!sw_same_point(patch_of(cache, sw_step(at, way)), patch) && wall_runs(view, at, way))
            *bits |= (uint8_t)(1U << way);
}

/* It shows what she has seen as large as that fits. */
static void trace(sw_minimap_cache *cache, const sw_view *view, sw_point size)
{
    const sw_status *status = sw_view_status(view);
    const sw_rect seen = seen_bounds(view);
    *cache =
        (sw_minimap_cache){.size = size, .depth = status->depth, .tiles_seen = status->tiles_seen};
    cache->scale.y = sw_min(scale_for(seen.min.y, seen.max.y, size.y), MOST_SCALE_DOWN);
    cache->scale.x = scale_for(seen.min.x, seen.max.x, size.x);
    cache->shown = (sw_rect){patch_of(cache, seen.min), patch_of(cache, seen.max)};
    for (sw_point at = seen.min; at.y <= seen.max.y; at.y++)
        for (at.x = seen.min.x; at.x <= seen.max.x; at.x++)
            trace_tile(cache, view, at);
}

static sw_glyph patch_glyph(const sw_terminal *terminal, unsigned bits, const sw_thing *thing,
                            sw_style line)
{
    /* By the bits for north, east, south and west. */
    static const char *const lines[] = {" ", "│", "─", "└", "│", "│", "┌", "├",
                                        "─", "┘", "─", "┴", "┐", "┤", "┬", "┼"};
    const char *dot = sw_unicode_or_ascii(terminal, "·", ".");
    if (importance(thing) > (bits & WALLS ? WALL : 0)) {
        const sw_glyph glyph = sw_thing_cell(terminal, thing).glyph;
        return *glyph.text == '\'' ? sw_glyph_of(dot, line) : glyph;
    }
    if (!terminal->unicode && bits & WALLS) /* a plus sign would be a door */
        return sw_glyph_of(bits & (1U << SW_NORTH | 1U << SW_SOUTH) ? "|" : "-", line);
    return sw_glyph_of(bits == HALL ? dot : lines[bits & WALLS], line);
}

/* Ties are broken by position, since the order of the things changes as she walks. */
static bool outranks(const sw_thing *a, const sw_thing *b)
{
    if (!b || importance(a) != importance(b))
        return importance(a) > importance(b);
    return a->at.y != b->at.y ? a->at.y < b->at.y : a->at.x < b->at.x;
}

/* The patches of the room that she is in, or none. Lean mode spares the bytes. */
static sw_rect her_room(const sw_terminal *terminal, const sw_view *view,
                        const sw_minimap_cache *cache)
{
    const sw_room *room = sw_view_room(view, sw_view_tile(view, sw_view_status(view)->at).room);
    if (!room || sw_is_set(terminal, SW_LEAN))
        return (sw_rect){{0, 0}, {-1, -1}};
    return (sw_rect){patch_of(cache, room->area.min), patch_of(cache, room->area.max)};
}

/* If the pane is too short for all that she has seen, it shows the rows around her. */
static sw_rect rows_that_fit(const sw_minimap_cache *cache, sw_point her)
{
    sw_rect shown = cache->shown;
    const int rows = sw_min(cache->size.y, sw_height_of(shown));
    shown.min.y = sw_clamp(patch_of(cache, her).y - rows / 2, shown.min.y, shown.max.y + 1 - rows);
    shown.max.y = shown.min.y + rows - 1;
    return shown;
}

void sw_draw_minimap(const sw_terminal *terminal, const sw_view *view, sw_rect area,
                     sw_minimap_cache *cache)
{
    const sw_status *status = sw_view_status(view);
    const sw_point size = {sw_width_of(area), sw_height_of(area)};
    const sw_thing *things[SW_MINIMAP_HEIGHT][SW_MINIMAP_WIDTH] = {{0}};
    const sw_thing *thing;
    if (size.x < 1 || size.y < 1)
        return;
    if (!sw_same_point(cache->size, size) || cache->depth != status->depth ||
        cache->tiles_seen != status->tiles_seen)
        trace(cache, view, size);
    for (int i = 0; (thing = sw_view_thing(view, i)) != NULL; i++) {
        const sw_point patch = patch_of(cache, thing->at);
        if (outranks(thing, things[patch.y][patch.x]))
            things[patch.y][patch.x] = thing;
    }
    const sw_rect shown = rows_that_fit(cache, status->at);
    const sw_rect here = her_room(terminal, view, cache);
    for (sw_point at = shown.min; at.y <= shown.max.y; at.y++) {
        sw_pen pen =
            sw_pen_in(terminal, area, at.y - shown.min.y + (size.y - sw_height_of(shown)) / 2);
        pen.at.x += (size.x - sw_width_of(shown)) / 2;
        for (at.x = shown.min.x; at.x <= shown.max.x; at.x++) {
            const sw_glyph glyph =
                patch_glyph(terminal, cache->patches[at.y][at.x], things[at.y][at.x],
                            sw_rect_holds(here, at) ? SW_IN(status->level_colour) : SW_FAINT);
            sw_write(&pen, glyph.style, glyph.text);
        }
    }
}
