#include "curses/panes/glyphs.h"

#include "curses/panes/developer_floor.h"
#include "curses/panes/mark_glyphs.h"
#include "curses/panes/scenery.h"
#include "curses/panes/terrain_glyphs.h"

enum { SHADOW = 0x444444, PIT_PAPER = 0x000001 };

/* The paper that a lit thing gives its tile, or 0. */
static sw_true_colour paper_under(const sw_thing *thing)
{
    static const sw_true_colour terrains[] = {
        [SW_PLAIN] = 0x585858,  [SW_GREY] = 0x4e4e4e,  [SW_RED] = 0x5f0000,  [SW_ORANGE] = 0x875f00,
        [SW_YELLOW] = 0x5f5f00, [SW_GREEN] = 0x005f00, [SW_CYAN] = 0x005f87, [SW_BLUE] = 0x000087,
        [SW_VIOLET] = 0x5f0087, [SW_PINK] = 0x5f005f,  [SW_BROWN] = 0x875f5f};
    const sw_class class_ = sw_kind_class(thing->kind);
    if (class_ == SW_TERRAIN)
        return terrains[sw_kind_colour(thing->kind)];
    return class_ == SW_PIT || class_ == SW_WAY_DOWN ? PIT_PAPER : 0;
}

/* Raised spikes gleam. Furniture is shaded so that it does not compete with monsters, and so is all
 * that is remembered. */
static sw_glyph shaded(const sw_terminal *terminal, const sw_thing *thing, sw_glyph glyph)
{
    const sw_class class_ = sw_kind_class(thing->kind);
    const bool furniture = (class_ == SW_DECOR && !thing->stake) || class_ == SW_BLOCK;
    if (!sw_is_rich(terminal))
        return glyph;
    const sw_true_colour ink = sw_true_ink_of(terminal->display.palette.theme, glyph.style);
    if (!thing->lit)
        glyph.style.true_ink = sw_mix(ink, SHADOW, 45);
    else if (thing->state == SW_RAISED)
        glyph.style.true_ink = sw_mix(ink, SW_WHITE, 70);
    else if (furniture && !glyph.style.bold)
        glyph.style.true_ink = sw_mix(ink, SHADOW, 25);
    return glyph;
}

/* A space takes the style before it, so that no change of colour is sent for it. */
static sw_map_cell on_paper(sw_map_cell cell, sw_true_colour paper)
{
    cell.glyph.style.true_paper = paper;
    if (!cell.state.style.reverse)
        cell.state.style.true_paper = paper;
    if (sw_is_space(cell.state))
        cell.state.style = cell.glyph.style;
    return cell;
}

static sw_map_cell ground_cell(const sw_view *view, sw_point at, sw_map_cell scenery)
{
    const sw_known_tile tile = sw_view_tile(view, at);
    const sw_kind *fallen = sw_view_fallen(view, at);
    if (fallen)
        return sw_map_cell_of("**", SW_BOLD_IN(sw_kind_colour(fallen)));
    return sw_view_status(view)->developer && tile.type == SW_FLOOR && tile.room != SW_NO_ROOM
               ? sw_developer_floor(view, at, tile.room, scenery)
               : scenery;
}

static sw_map_cell stacked_cell(const sw_terminal *terminal, const sw_view *view, sw_point at)
{
    const sw_map_cell scenery = sw_scenery_cell(terminal, view, at);
    sw_true_colour paper = 0;
    sw_map_cell cell = ground_cell(view, at, scenery);
    bool covered = false;
    const sw_thing *thing;
    for (int i = 0; (thing = sw_view_thing_at(view, at, i)) != NULL; i++) {
        if (!covered && !sw_is_developer_only(thing)) {
            const sw_map_cell own =
                sw_with_terrain_sign(view, thing, sw_thing_cell(terminal, thing));
            cell = (sw_map_cell){shaded(terminal, thing, own.glyph),
                                 shaded(terminal, thing, own.state)};
            covered = true;
        } else if (sw_is_space(cell.state) || !covered) {
            cell.state = sw_underfoot_glyph(terminal, thing);
        }
        if (sw_is_rich(terminal) && thing->lit && paper_under(thing))
            paper = paper_under(thing);
    }
    const sw_influence influence = sw_view_influence(view, at);
    const bool fallen = sw_view_fallen(view, at) != NULL;
    if (influence.type && (covered ? sw_is_space(cell.state) : !fallen))
        cell.state = sw_influence_sign(terminal, influence, covered);
    if (!paper && influence.type && sw_is_rich(terminal))
        paper = sw_influence_paper(influence);
    if (!paper)
        paper = covered || fallen ? sw_paper_for_things(terminal, view, at)
                                  : scenery.glyph.style.true_paper;
    return on_paper(cell, paper);
}

sw_map_cell sw_tile_cell(const sw_terminal *terminal, const sw_view *view, sw_point at)
{
    const sw_tile_marks marks = sw_marks_on(view, at);
    if (!marks.count)
        return stacked_cell(terminal, view, at);
    const sw_thing *top = sw_view_thing_at(view, at, 0);
    return top && !sw_is_developer_only(top) ? sw_marked_thing(terminal, top, marks)
                                             : sw_marked_floor(terminal, marks);
}
