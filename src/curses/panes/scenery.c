#include "curses/panes/scenery.h"

#include "softwind/records.h"

/* What is remembered is grey, but for a trace of its level's hue in the pattern of the walls. */
enum { REMEMBERED_DOT = 0x4e4e4e, REMEMBERED_WALL = 0x262626 };

/* The level's look, or one made from its colour if it has none. */
static sw_look look_of(const sw_status *status)
{
    static const sw_rgb walls[] = {
        [SW_PLAIN] = {0x5f, 0x5f, 0x87},  [SW_GREY] = {0x58, 0x58, 0x58},
        [SW_RED] = {0x5f, 0x00, 0x00},    [SW_ORANGE] = {0x87, 0x5f, 0x5f},
        [SW_YELLOW] = {0x5f, 0x5f, 0x00}, [SW_GREEN] = {0x00, 0x5f, 0x00},
        [SW_CYAN] = {0x00, 0x5f, 0x5f},   [SW_BLUE] = {0x00, 0x00, 0x5f},
        [SW_VIOLET] = {0x5f, 0x00, 0x5f}, [SW_PINK] = {0x87, 0x5f, 0x87},
        [SW_BROWN] = {0x87, 0x5f, 0x5f}};
    if (status->look)
        return *status->look;
    return (sw_look){.floor = {0x26, 0x26, 0x28},
                     .wall = walls[status->level_colour],
                     .accent = {0x80, 0x80, 0x80},
                     .light = {0xff, 0xf0, 0xd0},
                     .trim = {0x26, 0x26, 0x26},
                     .pattern = "┴┬",
                     .accents = ""};
}

/* Never 0, which a style takes for no colour. */
static sw_true_colour true_colour_of(sw_rgb rgb)
{
    return (sw_true_colour)sw_max(1, rgb.red << 16 | rgb.green << 8 | rgb.blue);
}

sw_true_colour sw_wall_hue(const sw_status *status)
{
    const sw_look look = look_of(status);
    const bool grey = look.wall.red == look.wall.green && look.wall.green == look.wall.blue;
    return true_colour_of(grey && *look.pattern && status->look ? look.trim : look.wall);
}

static bool has_direct_colours(const sw_terminal *terminal)
{
    return terminal->display.palette.depth == SW_DIRECT_COLOURS;
}

/* From 0 at the edge of her light to BRIGHTEST beside her. Every edge between two steps is sent
 * again when she moves, so there are few. */
enum { BRIGHTEST = 2 };

static int brightness(const sw_status *status, sw_point at)
{
    const int dx = at.x - status->at.x;
    const int dy = at.y - status->at.y;
    const int square = dx * dx + dy * dy;
    return (square <= 2) + (square <= 13);
}

/* The character at `index`, counting round and round. A space if it would not fill one column. */
static sw_glyph nth_glyph(const sw_terminal *terminal, const char *text, unsigned index,
                          sw_style style)
{
    unsigned count = 0;
    for (const char *rest = text; *rest; count++)
        sw_next_character(&rest);
    for (index = count ? index % count : 0; index > 0; index--)
        sw_next_character(&text);
    const sw_glyph glyph = sw_glyph_of(text, style);
    return sw_columns(terminal, glyph.text) == 1 ? glyph : sw_glyph_of(" ", style);
}

/* Each row is a tile further along the pattern, as courses of brick are. */
static sw_map_cell patterned(const sw_terminal *terminal, const sw_look *look, sw_point at,
                             sw_style style)
{
    const unsigned index = 2 * (unsigned)(at.x + at.y);
    if (!terminal->unicode)
        return sw_map_cell_of("##", style);
    return (sw_map_cell){nth_glyph(terminal, look->pattern, index, style),
                         nth_glyph(terminal, look->pattern, index + 1, style)};
}

static sw_map_cell lit_wall(const sw_terminal *terminal, const sw_status *status, sw_point at)
{
    const sw_look look = look_of(status);
    if (!sw_is_rich(terminal))
        return sw_map_cell_of(sw_unicode_or_ascii(terminal, "▒▒", "##"),
                              SW_IN(status->level_colour));
    return patterned(terminal, &look, at,
                     (sw_style){.colour = status->level_colour,
                                .scenery = true,
                                .true_ink = true_colour_of(look.trim),
                                .true_paper = true_colour_of(look.wall)});
}

/* The 256 colours have no darker shades of a wall's hue, so only direct colours shade it. */
static sw_map_cell in_shadow(const sw_terminal *terminal, sw_map_cell wall, int steps)
{
    sw_style *style = &wall.glyph.style;
    if (sw_is_rich(terminal) && has_direct_colours(terminal)) {
        style->true_ink = sw_mix(style->true_ink, SW_TRUE_GROUND, 16 * steps);
        style->true_paper = sw_mix(style->true_paper, SW_TRUE_GROUND, 16 * steps);
    }
    wall.state.style = *style;
    return wall;
}

static sw_map_cell remembered_wall(const sw_terminal *terminal, const sw_status *status,
                                   sw_point at)
{
    const sw_look look = look_of(status);
    const sw_true_colour wall = true_colour_of(look.wall);
    if (!sw_is_rich(terminal))
        return sw_map_cell_of(sw_unicode_or_ascii(terminal, "░░", "##"), SW_FAINT);
    return patterned(terminal, &look, at,
                     (sw_style){.faint = true,
                                .scenery = true,
                                .true_ink = has_direct_colours(terminal)
                                                ? sw_mix(wall, REMEMBERED_WALL, 45)
                                                : sw_dark_hue_of_256(wall),
                                .true_paper = REMEMBERED_WALL});
}

sw_map_cell sw_wall_cell(const sw_terminal *terminal, const sw_status *status, sw_point at,
                         bool lit)
{
    return lit ? lit_wall(terminal, status, at) : remembered_wall(terminal, status, at);
}

/* The same for a tile every time, and with no visible rows or stripes. */
static uint32_t scatter(sw_point at, int depth)
{
    uint32_t hash = (uint32_t)(at.x + SW_MAX_WIDTH * (at.y + SW_MAX_HEIGHT * depth));
    for (int round = 0; round < 3; round++)
        hash = (hash ^ hash >> 15) * 2654435761U;
    return hash >> 8;
}

static sw_true_colour floor_paper(const sw_look *look, int brightness)
{
    return sw_mix(true_colour_of(look->floor), true_colour_of(look->light), 6 * brightness);
}

/* Among 256 colours every dark paper is a grey, so the floor's hue is stippled over that. */
static sw_map_cell rich_floor(const sw_terminal *terminal, const sw_status *status, sw_point at,
                              bool lit)
{
    const sw_look look = look_of(status);
    const uint32_t chance = scatter(at, status->depth);
    sw_style style = {.faint = !lit, .scenery = true, .true_ink = REMEMBERED_DOT};
    if (lit) {
        style.true_ink = true_colour_of(look.accent);
        style.true_paper = floor_paper(&look, brightness(status, at));
    }
    sw_map_cell cell = sw_map_cell_of(sw_unicode_or_ascii(terminal, "·", "."), style);
    if (lit && terminal->unicode && !has_direct_colours(terminal)) {
        cell.state = sw_glyph_of("░", style);
        cell.state.style.true_ink = sw_dark_hue_of_256(true_colour_of(look.floor));
    }
    if (terminal->unicode && (int)(chance % 100) < look.accent_chance)
        cell.state = nth_glyph(terminal, look.accents, chance / 100, style);
    return cell;
}

sw_true_colour sw_paper_for_things(const sw_terminal *terminal, const sw_view *view, sw_point at)
{
    const sw_status *status = sw_view_status(view);
    const sw_known_tile tile = sw_view_tile(view, at);
    if (tile.type != SW_FLOOR || !tile.lit || !sw_is_rich(terminal) ||
        has_direct_colours(terminal) || sw_same_point(at, status->at))
        return sw_scenery_cell(terminal, view, at).glyph.style.true_paper;
    const sw_look look = look_of(status);
    return floor_paper(&look, BRIGHTEST / 2);
}

sw_map_cell sw_scenery_cell(const sw_terminal *terminal, const sw_view *view, sw_point at)
{
    const sw_status *status = sw_view_status(view);
    const sw_known_tile tile = sw_view_tile(view, at);
    if (tile.type == SW_ROCK)
        return sw_map_cell_of("", SW_NORMAL);
    /* Lean mode does not show lighting, whose moving edge is most of the bytes sent for a step. */
    if (sw_is_set(terminal, SW_LEAN))
        return sw_map_cell_of(tile.type == SW_WALL ? "##" : ".", SW_NORMAL);
    if (tile.type == SW_WALL)
        return in_shadow(terminal, sw_wall_cell(terminal, status, at, tile.lit),
                         tile.lit ? BRIGHTEST - brightness(status, at) : 0);
    if (sw_is_rich(terminal))
        return rich_floor(terminal, status, at, tile.lit);
    return tile.lit ? sw_map_cell_of(sw_unicode_or_ascii(terminal, "·", "."), SW_DIM)
                    : sw_map_cell_of(".", SW_FAINT);
}
