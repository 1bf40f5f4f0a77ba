#include "curses/panes/terrain_glyphs.h"

enum { LETTERS = 26 };

sw_map_cell sw_with_terrain_sign(const sw_view *view, const sw_thing *thing, sw_map_cell cell)
{
    const sw_terrain_status status = sw_view_terrain(view, thing);
    if (status.beat) {
        cell.state = sw_digit_glyph(status.beat, status.beat == 1 ? SW_WARNING : SW_NORMAL);
    } else if (status.leads_to) {
        const sw_id older = thing->id < status.leads_to->id ? thing->id : status.leads_to->id;
        cell.state = sw_glyph_of((char[]){(char)('a' + older % LETTERS), '\0'}, cell.glyph.style);
    }
    return cell;
}

sw_glyph sw_influence_sign(const sw_terminal *terminal, sw_influence influence, bool covered)
{
    static const char *const double_arrows[SW_DIRECTIONS] = {"⇑", "⇒", "⇓", "⇐"};
    const bool now = influence.turns == 1;
    const sw_style style = {.colour = sw_kind_colour(influence.source->kind), .bold = now};
    const bool falls = influence.type == SW_IN_SHADOW && now;
    if (covered && (falls || !terminal->unicode))
        return sw_glyph_of("=", falls ? SW_BAD : style);
    if (influence.type == SW_BY_MIRROR)
        return sw_glyph_of(sw_unicode_or_ascii(terminal, "◇", "'"), SW_DIM);
    if (influence.type == SW_IN_SHADOW)
        return now ? sw_glyph_of("!", SW_BAD)
                   : sw_glyph_of(sw_unicode_or_ascii(terminal, "▾", ";"), style);
    return sw_glyph_of(now && terminal->unicode ? double_arrows[influence.way]
                                                : sw_arrow(terminal, influence.way),
                       style);
}

sw_true_colour sw_influence_paper(sw_influence influence)
{
    static const sw_true_colour papers[][2] = {[SW_BY_MIRROR] = {0x4e4e4e, 0x4e4e4e},
                                               [SW_ON_TURNTABLE] = {0, 0x005f00},
                                               [SW_IN_DRAUGHT] = {0, 0x005f5f},
                                               [SW_IN_SHADOW] = {0x121212, 0x5f0000}};
    return papers[influence.type][influence.turns == 1];
}
