#include "curses/panes/preview.h"

#include <stdlib.h>

#include "curses/panes/mark_glyphs.h"
#include "curses/panes/overlay.h"
#include "curses/panes/terrain_glyphs.h"
#include "curses/panes/thing_glyphs.h"

/* The floor is washed blue, like a plan, so that it is not taken for the present. */
enum { PLAN_PAPER = 0x00005f, PLAN_DOT = 0x5f5faf };

typedef struct previewing {
    sw_overlay map;
    const sw_preview *preview;
} previewing;

/* The uppermost thing there that is not a creature, or NULL. */
static const sw_thing *fixture_at(const sw_view *view, sw_point at)
{
    const sw_thing *thing;
    for (int i = 0; (thing = sw_view_thing_at(view, at, i)) != NULL; i++)
        if (!sw_is_creature(thing->kind) && !sw_is_developer_only(thing))
            return thing;
    return NULL;
}

/* The view has every monster whose marks she knows of. */
static sw_tile_marks marks_at(const previewing *p, sw_point at)
{
    sw_tile_marks found = {0};
    const sw_thing *thing;
    for (int i = 0; i < p->preview->mark_count; i++) {
        const sw_previewed_mark *mark = &p->preview->marks[i];
        if (!sw_same_point(mark->at, at))
            continue;
        for (int j = 0; (thing = sw_view_thing(p->map.view, j)) != NULL; j++)
            if (thing->id == mark->by)
                sw_add_mark(&found, (sw_shown_mark){thing->kind, mark->carried});
    }
    return found;
}

static sw_style on_plan(sw_style style)
{
    style.true_paper = style.reverse ? style.true_paper : PLAN_PAPER;
    return style;
}

/* Draws a cell on the marks that fall there, or else on the plan. */
static void put(const previewing *p, sw_point at, sw_map_cell cell)
{
    const sw_tile_marks falling = marks_at(p, at);
    if (falling.count) {
        cell = sw_on_marks(p->map.terminal, cell, falling);
        if (sw_same_point(at, p->preview->forecast.at))
            cell.glyph.style = sw_her_marked_style(p->map.terminal);
    } else {
        cell.glyph.style = on_plan(cell.glyph.style);
        cell.state.style = on_plan(cell.state.style);
    }
    sw_overlay_tile(&p->map, at, cell);
}

/* The arrows of draughts and turntables are left out, since they would be taken for moves. */
static sw_map_cell bare_floor(const previewing *p, sw_point at)
{
    const sw_style dot = {.colour = SW_GREY, .scenery = true, .true_ink = PLAN_DOT};
    const sw_influence influence = sw_view_influence(p->map.view, at);
    sw_map_cell cell = sw_map_cell_of(sw_unicode_or_ascii(p->map.terminal, "·", "."), dot);
    if (influence.type == SW_IN_SHADOW || influence.type == SW_BY_MIRROR)
        cell.state = sw_influence_sign(p->map.terminal, influence, false);
    return cell;
}

static void draw_ground(const previewing *p, sw_point at)
{
    const sw_known_tile tile = sw_view_tile(p->map.view, at);
    const sw_thing *fixture = fixture_at(p->map.view, at);
    if (tile.type != SW_FLOOR || !tile.lit)
        return;
    const sw_tile_marks falling = marks_at(p, at);
    if (falling.count)
        sw_overlay_tile(&p->map, at,
                        fixture ? sw_marked_thing(p->map.terminal, fixture, falling)
                                : sw_marked_floor(p->map.terminal, falling));
    else if (fixture)
        put(p, at, sw_thing_cell(p->map.terminal, fixture));
    else
        put(p, at, bare_floor(p, at));
}

static const char *arrow(const sw_terminal *terminal, sw_point from, sw_point to)
{
    static const char *const diagonals[][2] = {{"↖", "↗"}, {"↙", "↘"}};
    const sw_direction across = to.x > from.x ? SW_EAST : SW_WEST;
    const sw_direction along = to.y > from.y ? SW_SOUTH : SW_NORTH;
    const sw_direction way = abs(to.x - from.x) > abs(to.y - from.y) ? across : along;
    if (terminal->unicode && to.x != from.x && to.y != from.y)
        return diagonals[along == SW_SOUTH][across == SW_EAST];
    return sw_arrow(terminal, way);
}

/* An arrow on the tile that a creature leaves. Beside it is any mark, or what it stood on. */
static void draw_trail(const previewing *p, const sw_kind *kind, sw_point from, sw_point to)
{
    const sw_thing *fixture = fixture_at(p->map.view, from);
    sw_map_cell cell =
        sw_map_cell_of(arrow(p->map.terminal, from, to), SW_IN(sw_kind_colour(kind)));
    if (fixture && !marks_at(p, from).count)
        cell.state = sw_underfoot_glyph(p->map.terminal, fixture);
    if (!sw_same_point(from, to))
        put(p, from, cell);
}

static void draw_trails(const previewing *p)
{
    const sw_preview *preview = p->preview;
    const sw_thing *thing;
    for (int i = 0; (thing = sw_view_thing(p->map.view, i)) != NULL; i++) {
        sw_point to = sw_kind_class(thing->kind) == SW_PLAYER ? preview->forecast.at : thing->at;
        for (int j = 0; j < preview->loss_count; j++)
            to = preview->losses[j].id == thing->id ? preview->losses[j].at : to;
        for (int j = 0; j < preview->move_count; j++)
            to = preview->moves[j].id == thing->id ? preview->moves[j].to : to;
        draw_trail(p, thing->kind, thing->at, to);
    }
}

static void draw_creature(const previewing *p, const sw_kind *kind, sw_point at, bool sure)
{
    const sw_thing *fixture = fixture_at(p->map.view, at);
    sw_map_cell cell = sw_kind_cell(p->map.terminal, kind, SW_BOLD_IN(sw_kind_colour(kind)));
    if (!sure)
        cell.state = sw_glyph_of("?", SW_WARNING);
    else if (fixture && !marks_at(p, at).count)
        cell.state = sw_underfoot_glyph(p->map.terminal, fixture);
    put(p, at, cell);
}

static void draw_loss(const previewing *p, const sw_previewed_loss *loss)
{
    const sw_style style = {.colour = sw_kind_colour(loss->kind), .bold = true, .reverse = true};
    const char *gone =
        loss->loss == SW_LEAVES ? "-" : sw_unicode_or_ascii(p->map.terminal, "†", "%");
    sw_map_cell cell = sw_kind_cell(p->map.terminal, loss->kind, style);
    cell.state = sw_glyph_of(loss->sure ? gone : "?", style);
    put(p, loss->at, cell);
}

static bool is_occupied(const sw_preview *preview, sw_point at, sw_id except)
{
    for (int i = 0; i < preview->move_count; i++)
        if (preview->moves[i].id != except && sw_same_point(preview->moves[i].to, at))
            return true;
    return false;
}

static void draw_banner(const previewing *p)
{
    const sw_style style = {.colour = SW_CYAN, .bold = true, .reverse = true};
    sw_pen pen = sw_pen_in(p->map.terminal, p->map.camera->area, -1);
    sw_write(&pen, style, " PREVIEW: this has not happened yet");
    sw_write_fill(&pen, style, " ");
}

void sw_draw_preview(const sw_terminal *terminal, const sw_view *view, const sw_camera *camera,
                     const sw_preview *preview)
{
    const previewing p = {{terminal, view, camera}, preview};
    const sw_thing *thing;
    draw_banner(&p);
    if (!preview->forecast.possible)
        return;
    for (int y = 0; y < camera->size.y; y++)
        for (int x = 0; x < camera->size.x; x++)
            draw_ground(&p, (sw_point){camera->origin.x + x, camera->origin.y + y});
    draw_trails(&p);
    for (int i = 0; i < preview->move_count; i++)
        draw_creature(&p, preview->moves[i].kind, preview->moves[i].to, preview->moves[i].sure);
    for (int i = 0; i < preview->loss_count; i++)
        if (!is_occupied(preview, preview->losses[i].at, preview->losses[i].id))
            draw_loss(&p, &preview->losses[i]);
    for (int i = 0; (thing = sw_view_thing(view, i)) != NULL; i++)
        if (sw_kind_class(thing->kind) == SW_PLAYER)
            draw_creature(&p, thing->kind, preview->forecast.at, true);
}

const char *sw_preview_legend(const sw_terminal *terminal)
{
    return sw_unicode_or_ascii(terminal, "→ moves  × ↔ marks  † dies or breaks  ? maybe",
                               "> moves  x } marks  % dies or breaks  ? maybe");
}
