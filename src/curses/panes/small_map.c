/* The small map. Each cell stands for a patch of tiles, and draws their walls in its four quarters:
 * shrinking the walls keeps every room apart, where shrinking the floor would run them together. */
#include "curses/panes/glyphs.h"
#include "curses/panes/panes.h"

typedef struct patch {
    unsigned walls; /* a bit for each quarter, in reading order */
    bool floor;
    const sw_thing *thing;
} patch;

/* Which of two things gets the cell. Only those above WALL may hide one. */
enum { WALL = 2 };

static int importance(const sw_thing *thing)
{
    static const int by_class[] = {
        [SW_PLAYER] = 9,     [SW_WAY_DOWN] = 8, [SW_DOOR] = 7,  [SW_MONSTER] = 6, [SW_KEY] = 4,
        [SW_LOOT] = 4,       [SW_CHEST] = 3,    [SW_DECOR] = 1, [SW_LEVER] = 1,   [SW_SPIKES] = 1,
        [SW_PATHFINDER] = 5, [SW_PIT] = 1,      [SW_GATE] = 7,  [SW_ANCHOR] = 0};
    if (!thing)
        return 0;
    return thing->state == SW_EMPTY ? 1 : by_class[sw_kind_class(thing->kind)];
}

/* A quarter is `scale` tiles wide and twice that high, since a cell is twice as high as wide. */
static patch survey(const sw_view *view, sw_point corner, int scale)
{
    patch found = {0};
    for (int y = 0; y < 4 * scale; y++) {
        for (int x = 0; x < 2 * scale; x++) {
            const sw_point at = {corner.x + x, corner.y + y};
            const sw_tile_type type = sw_view_tile(view, at).type;
            const sw_thing *thing;
            found.walls |= type == SW_WALL ? 1U << (2 * (y >= 2 * scale) + (x >= scale)) : 0;
            found.floor |= type == SW_FLOOR;
            for (int i = 0; type == SW_FLOOR && (thing = sw_view_thing_at(view, at, i)) != NULL;
                 i++)
                if (importance(thing) > importance(found.thing))
                    found.thing = thing;
        }
    }
    return found;
}

static void write_patch(sw_pen *pen, patch found)
{
    static const char *const quarters[] = {" ", "▘", "▝", "▀", "▖", "▌", "▞", "▛",
                                           "▗", "▚", "▐", "▜", "▄", "▙", "▟", "█"};
    static const char *const ascii[] = {" ", "'", "'", "-", ",", "|", "#", "#",
                                        ",", "#", "|", "#", "_", "#", "#", "#"};
    if (importance(found.thing) > (found.walls ? WALL : 0)) {
        sw_glyph glyph = sw_thing_cell(pen->terminal, found.thing).glyph;
        if (sw_kind_class(found.thing->kind) == SW_SPIKES)
            glyph.style = SW_FAINT; /* or the map would twinkle */
        sw_write(pen, glyph.style, glyph.text);
    } else if (found.walls || found.floor) {
        const bool blocks = pen->terminal->unicode && pen->terminal->type.quarters;
        sw_write(pen, SW_FAINT, (blocks ? quarters : ascii)[found.walls]);
    } else {
        pen->at.x++;
    }
}

static int divide_up(int total, int each)
{
    return (total + each - 1) / each;
}

void sw_draw_small_map(const sw_terminal *terminal, const sw_view *view, sw_rect area)
{
    const sw_status *status = sw_view_status(view);
    const int scale = sw_max(divide_up(status->width, 2 * sw_width_of(area)),
                             divide_up(status->height, 4 * sw_height_of(area)));
    const sw_point size = {divide_up(status->width, 2 * scale),
                           divide_up(status->height, 4 * scale)};
    for (int y = 0; y < size.y; y++) {
        sw_pen pen = sw_pen_in(terminal, area, y + (sw_height_of(area) - size.y) / 2);
        pen.at.x += (sw_width_of(area) - size.x) / 2;
        for (int x = 0; x < size.x; x++)
            write_patch(&pen, survey(view, (sw_point){2 * scale * x, 4 * scale * y}, scale));
    }
}
