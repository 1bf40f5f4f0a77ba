/* Each patch of tiles is a dot, and a cell holds two dots, one above the other. Rooms are blocks
 * with gaps between them, joined by their doorways and halls. */
#include "curses/panes/minimap.h"

#include "curses/panes/scenery.h"
#include "curses/panes/thing_glyphs.h"

/* What a patch holds. From FIRST_ROOM on it is a room's number, counting from SW_NO_ROOM. */
enum { NOTHING, PASSAGE, FIRST_ROOM };

/* With more rows of tiles to a dot than this, a room would be only a line. */
enum { LEAST_SCALE = 2, MOST_SCALE_DOWN = 4 };

enum { ROOM_COLOUR = 0x3a3a3a, PASSAGE_COLOUR = 0x87875f };

/* The more important of two things gets the cell, and one of no importance is left out. */
static int importance(const sw_thing *thing)
{
    static const int by_class[] = {
        [SW_PLAYER] = 7,     [SW_WAY_DOWN] = 6, [SW_DRESSMAKER] = 5, [SW_DOOR] = 4,
        [SW_PATHFINDER] = 3, [SW_KEY] = 2,      [SW_CHEST] = 1};
    if (!thing || (size_t)sw_kind_class(thing->kind) >= sizeof by_class / sizeof *by_class)
        return 0;
    if (sw_kind_class(thing->kind) == SW_DOOR && thing->state == SW_OPEN)
        return 0;
    return thing->state == SW_EMPTY ? 0 : by_class[sw_kind_class(thing->kind)];
}

static bool is_floor(const sw_view *view, int x, int y)
{
    return sw_view_tile(view, (sw_point){x, y}).type == SW_FLOOR;
}

/* Whether it is part of a square of four floor tiles, as no doorway or hall is. */
static bool is_open_floor(const sw_view *view, sw_point at)
{
    if (!is_floor(view, at.x, at.y))
        return false;
    for (int y = at.y - 1; y <= at.y + 1; y += 2)
        for (int x = at.x - 1; x <= at.x + 1; x += 2)
            if (is_floor(view, x, y) && is_floor(view, x, at.y) && is_floor(view, at.x, y))
                return true;
    return false;
}

/* A stray tile at the edge of what she has seen of a room has no wall beside it. */
static bool is_passage(const sw_view *view, sw_point at)
{
    if (!is_floor(view, at.x, at.y) || is_open_floor(view, at))
        return false;
    int walls = 0;
    for (sw_direction way = SW_NORTH; way <= SW_WEST; way++)
        walls += sw_view_tile(view, sw_step(at, way)).type == SW_WALL;
    return walls > 1 || sw_view_tile(view, at).room == SW_NO_ROOM;
}

static uint16_t room_at(const sw_view *view, sw_point at)
{
    return (uint16_t)(FIRST_ROOM + sw_view_tile(view, at).room - SW_NO_ROOM);
}

static sw_rect seen_bounds(const sw_view *view)
{
    const sw_status *status = sw_view_status(view);
    sw_rect seen = {status->at, status->at};
    for (sw_point at = {0, 0}; at.y < status->height; at.y++)
        for (at.x = 0; at.x < status->width; at.x++)
            if (is_floor(view, at.x, at.y))
                seen = (sw_rect){{sw_min(seen.min.x, at.x), sw_min(seen.min.y, at.y)},
                                 {sw_max(seen.max.x, at.x), sw_max(seen.max.y, at.y)}};
    return seen;
}

/* The fewest tiles to a dot at which those from `low` to `high` fit in `cells` of so many dots. */
static int scale_for(int low, int high, int cells, int dots)
{
    int scale = LEAST_SCALE;
    while (high / scale / dots - low / scale / dots >= cells)
        scale++;
    return scale;
}

static sw_point patch_of(const sw_minimap_cache *cache, sw_point tile)
{
    return (sw_point){tile.x / cache->scale.x, tile.y / cache->scale.y};
}

static sw_point cell_of(const sw_minimap_cache *cache, sw_point tile)
{
    const sw_point patch = patch_of(cache, tile);
    return (sw_point){patch.x, patch.y / 2};
}

/* A patch goes to a room if at least a third of it is open floor, unless it would then touch
 * another room. Those above it and to its left have been traced. */
static void trace_room(sw_minimap_cache *cache, const sw_view *view, sw_point patch)
{
    const sw_point scale = cache->scale;
    uint16_t room = NOTHING;
    int open = 0;
    for (int i = 0; i < scale.x * scale.y; i++) {
        const sw_point at = {patch.x * scale.x + i % scale.x, patch.y * scale.y + i / scale.x};
        if (is_open_floor(view, at)) {
            room = room_at(view, at);
            open++;
        }
    }
    const uint16_t left = patch.x ? cache->patches[patch.y][patch.x - 1] : NOTHING;
    const uint16_t above = patch.y ? cache->patches[patch.y - 1][patch.x] : NOTHING;
    if (3 * open >= scale.x * scale.y && (!left || left == room) && (!above || above == room))
        cache->patches[patch.y][patch.x] = room;
}

/* A room's block may stop short of its walls, so a doorway is drawn on until it meets the block. */
static void trace_passage(sw_minimap_cache *cache, const sw_view *view, sw_point from)
{
    for (sw_direction way = SW_NORTH; way <= SW_WEST; way++) {
        sw_point at = from;
        for (int left = sw_max(cache->scale.x, cache->scale.y); left >= 0; left--) {
            const sw_point patch = patch_of(cache, at);
            uint16_t *dot = &cache->patches[patch.y][patch.x];
            *dot = *dot ? *dot : PASSAGE;
            at = sw_step(at, way);
            if (!is_open_floor(view, at) || *dot == room_at(view, at))
                break;
        }
    }
}

/* It shows what she has seen as large as that fits. */
static void trace(sw_minimap_cache *cache, const sw_view *view, sw_point size)
{
    const sw_status *status = sw_view_status(view);
    const sw_rect seen = seen_bounds(view);
    *cache =
        (sw_minimap_cache){.size = size, .depth = status->depth, .tiles_seen = status->tiles_seen};
    cache->scale.x = scale_for(seen.min.x, seen.max.x, size.x, 1);
    cache->scale.y = sw_min(scale_for(seen.min.y, seen.max.y, size.y, 2), MOST_SCALE_DOWN);
    cache->shown = (sw_rect){cell_of(cache, seen.min), cell_of(cache, seen.max)};
    const sw_rect patches = {patch_of(cache, seen.min), patch_of(cache, seen.max)};
    for (sw_point patch = patches.min; patch.y <= patches.max.y; patch.y++)
        for (patch.x = patches.min.x; patch.x <= patches.max.x; patch.x++)
            trace_room(cache, view, patch);
    for (sw_point at = seen.min; at.y <= seen.max.y; at.y++)
        for (at.x = seen.min.x; at.x <= seen.max.x; at.x++)
            if (is_passage(view, at))
                trace_passage(cache, view, at);
}

/* The dots of one cell. */
typedef struct dots {
    int upper, lower;
} dots;

/* Her room has the colour of the level's walls. */
static sw_true_colour dot_colour(const sw_view *view, int dot)
{
    const sw_status *status = sw_view_status(view);
    if (dot < FIRST_ROOM)
        return dot ? PASSAGE_COLOUR : SW_TRUE_GROUND;
    return dot == room_at(view, status->at) ? sw_wall_hue(status) : ROOM_COLOUR;
}

/* A room is always the ink, so that the shapes still read in a run's record, which has no colour.
 */
static sw_glyph painted_glyph(const sw_view *view, dots pair)
{
    const sw_style style = {.faint = true,
                            .scenery = true,
                            .true_ink = dot_colour(view, sw_max(pair.upper, pair.lower)),
                            .true_paper = dot_colour(view, sw_min(pair.upper, pair.lower))};
    if (pair.upper == pair.lower)
        return pair.upper ? sw_glyph_of("█", style) : sw_glyph_of(" ", SW_NORMAL);
    return sw_glyph_of(pair.upper > pair.lower ? "▀" : "▄", style);
}

/* With one ink to a cell, only rooms are blocks. Lean mode spares the bytes of colouring hers. */
static sw_glyph plain_glyph(const sw_terminal *terminal, const sw_view *view, dots pair)
{
    static const char *const shapes[][2] = {{"·", "."}, {"▀", "\""}, {"▄", "o"}, {"█", "8"}};
    const sw_status *status = sw_view_status(view);
    const int most = sw_max(pair.upper, pair.lower);
    const int shape = (pair.upper >= FIRST_ROOM) + 2 * (pair.lower >= FIRST_ROOM);
    const bool hers = most == room_at(view, status->at) && !sw_is_set(terminal, SW_LEAN);
    return sw_glyph_of(most ? shapes[shape][!terminal->unicode] : " ",
                       hers ? SW_IN(status->level_colour) : SW_FAINT);
}

static sw_glyph cell_glyph(const sw_terminal *terminal, const sw_view *view, dots pair,
                           const sw_thing *thing)
{
    const bool painted = sw_is_rich(terminal) && terminal->unicode;
    if (!importance(thing))
        return painted ? painted_glyph(view, pair) : plain_glyph(terminal, view, pair);
    sw_glyph glyph = sw_thing_cell(terminal, thing).glyph;
    const int most = sw_max(pair.upper, pair.lower);
    if (painted && most >= FIRST_ROOM)
        glyph.style.true_paper = dot_colour(view, most);
    return glyph;
}

/* Ties are broken by position, since the order of the things changes as she walks. */
static bool outranks(const sw_thing *a, const sw_thing *b)
{
    if (!b || importance(a) != importance(b))
        return importance(a) > importance(b);
    return a->at.y != b->at.y ? a->at.y < b->at.y : a->at.x < b->at.x;
}

/* If the pane is too short for all that she has seen, it shows the rows around her. */
static sw_rect rows_that_fit(const sw_minimap_cache *cache, sw_point her)
{
    sw_rect shown = cache->shown;
    const int rows = sw_min(cache->size.y, sw_height_of(shown));
    shown.min.y = sw_clamp(cell_of(cache, her).y - rows / 2, shown.min.y, shown.max.y + 1 - rows);
    shown.max.y = shown.min.y + rows - 1;
    return shown;
}

void sw_draw_minimap(const sw_terminal *terminal, const sw_view *view, sw_rect area,
                     sw_minimap_cache *cache)
{
    const sw_status *status = sw_view_status(view);
    const sw_point size = {sw_width_of(area), sw_height_of(area)};
    const sw_thing *things[SW_MINIMAP_HEIGHT / 2][SW_MINIMAP_WIDTH] = {{0}};
    const sw_thing *thing;
    if (size.x < 1 || size.y < 1)
        return;
    if (!sw_same_point(cache->size, size) || cache->depth != status->depth ||
        cache->tiles_seen != status->tiles_seen)
        trace(cache, view, size);
    for (int i = 0; (thing = sw_view_thing(view, i)) != NULL; i++) {
        const sw_point cell = cell_of(cache, thing->at);
        if (outranks(thing, things[cell.y][cell.x]))
            things[cell.y][cell.x] = thing;
    }
    const sw_rect shown = rows_that_fit(cache, status->at);
    for (sw_point at = shown.min; at.y <= shown.max.y; at.y++) {
        const int upper = 2 * at.y;
        sw_pen pen =
            sw_pen_in(terminal, area, at.y - shown.min.y + (size.y - sw_height_of(shown)) / 2);
        pen.at.x += (size.x - sw_width_of(shown)) / 2;
        for (at.x = shown.min.x; at.x <= shown.max.x; at.x++) {
            const dots pair = {cache->patches[upper][at.x], cache->patches[upper + 1][at.x]};
            const sw_glyph glyph = cell_glyph(terminal, view, pair, things[at.y][at.x]);
            sw_write(&pen, glyph.style, glyph.text);
        }
    }
}
