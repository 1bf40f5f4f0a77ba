#include "curses/panes/mark_glyphs.h"

#include "curses/panes/thing_glyphs.h"

enum { HER_MARKED_PAPER = 0xff0000 };

void sw_add_mark(sw_tile_marks *marks, sw_shown_mark mark)
{
    sw_shown_mark *pair = marks->pair;
    if (marks->count == 0)
        pair[0] = pair[1] = mark;
    else if (pair[0].carried && !mark.carried)
        pair[0] = mark;
    else if (marks->count == 1 || (mark.carried && !pair[1].carried))
        pair[1] = mark;
    marks->count++;
}

sw_tile_marks sw_marks_on(const sw_view *view, sw_point at)
{
    sw_tile_marks marks = {0};
    const sw_thing *marker;
    while (sw_view_tile(view, at).lit && (marker = sw_view_marker(view, at, marks.count)) != NULL)
        sw_add_mark(&marks, (sw_shown_mark){marker->kind, marker->carries_marks});
    return marks;
}

const char *sw_carried_sign(const sw_terminal *terminal)
{
    return sw_unicode_or_ascii(terminal, "↔", "}");
}

static sw_glyph sign_of(const sw_terminal *terminal, sw_shown_mark mark)
{
    const sw_colour hue = sw_kind_colour(mark.marker);
    return sw_glyph_of(mark.carried ? sw_carried_sign(terminal)
                                    : sw_unicode_or_ascii(terminal, "×", "x"),
                       sw_on(SW_IN(hue), SW_TINT(hue)));
}

sw_glyph sw_marks_sign(const sw_terminal *terminal, sw_tile_marks marks)
{
    static const char *const several[][2] = {{"X", "X"}, {"↮", "]"}, {"⇔", "{"}};
    const int carried = marks.pair[0].carried + marks.pair[1].carried;
    if (marks.count == 1)
        return sign_of(terminal, marks.pair[0]);
    return sw_glyph_of(several[carried][!terminal->unicode],
                       sign_of(terminal, marks.pair[1]).style);
}

/* The letter has the sign's style, which is never bold, so it is not taken for the monster. */
sw_map_cell sw_marked_floor(const sw_terminal *terminal, sw_tile_marks marks)
{
    const sw_glyph sign = sign_of(terminal, marks.pair[0]);
    return (sw_map_cell){
        sign, marks.count > 1 ? sign_of(terminal, marks.pair[1])
                              : sw_kind_cell(terminal, marks.pair[0].marker, sign.style).glyph};
}

/* What stands on a mark is made paler, since it may have the mark's own hue. */
static sw_style on_tint(const sw_terminal *terminal, sw_style style, sw_shown_mark mark)
{
    if (style.reverse)
        return style;
    if (style.faint)
        style = SW_IN(sw_kind_colour(mark.marker));
    if (sw_is_rich(terminal))
        style.true_ink =
            sw_mix(sw_true_ink_of(terminal->display.palette.theme, style), SW_WHITE, 55);
    return sw_on(style, SW_TINT(sw_kind_colour(mark.marker)));
}

sw_map_cell sw_on_marks(const sw_terminal *terminal, sw_map_cell cell, sw_tile_marks marks)
{
    cell.glyph.style = on_tint(terminal, cell.glyph.style, marks.pair[0]);
    cell.state.style = on_tint(terminal, cell.state.style, marks.pair[1]);
    if (sw_is_space(cell.state))
        cell.state = sw_marks_sign(terminal, marks);
    return cell;
}

sw_style sw_her_marked_style(const sw_terminal *terminal)
{
    sw_style style = sw_on(SW_BOLD_IN(SW_RED), SW_TINT(SW_RED));
    style.true_ink = SW_WHITE;
    style.true_paper = HER_MARKED_PAPER;
    return sw_render_style(terminal->display.palette, style).reverse ? SW_BOLD : style;
}

/* Spikes and ground say more in their second column than in their first, so that one is kept. */
sw_map_cell sw_marked_thing(const sw_terminal *terminal, const sw_thing *thing, sw_tile_marks marks)
{
    const sw_class class_ = sw_kind_class(thing->kind);
    sw_map_cell cell = sw_thing_cell(terminal, thing);
    if ((class_ == SW_SPIKES || class_ == SW_TERRAIN) && !sw_is_space(cell.state))
        cell.glyph = cell.state;
    if (class_ != SW_MONSTER || thing->count == SW_NO_COUNT)
        cell.state = sw_glyph_of(" ", SW_NORMAL);
    cell = sw_on_marks(terminal, cell, marks);
    if (class_ == SW_PLAYER)
        cell.glyph.style = sw_her_marked_style(terminal);
    return cell;
}
