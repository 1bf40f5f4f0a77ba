#include "curses/panes/thing_glyphs.h"

#include <string.h>

sw_map_cell sw_kind_cell(const sw_terminal *terminal, const sw_kind *kind, sw_style style)
{
    const sw_map_cell cell = sw_map_cell_of(sw_kind_glyph(kind, terminal->unicode), style);
    const bool fits =
        sw_columns(terminal, cell.glyph.text) == 1 && sw_columns(terminal, cell.state.text) == 1;
    return fits ? cell : sw_map_cell_of(sw_kind_glyph(kind, false), style);
}

bool sw_is_creature(const sw_kind *kind)
{
    return sw_kind_class(kind) == SW_MONSTER || sw_kind_class(kind) == SW_PLAYER;
}

bool sw_is_developer_only(const sw_thing *thing)
{
    return sw_kind_class(thing->kind) == SW_ANNOUNCER || sw_kind_class(thing->kind) == SW_ANCHOR;
}

static const char *spike_sign(const sw_terminal *terminal, const sw_thing *spikes)
{
    if (spikes->state == SW_HELD)
        return sw_unicode_or_ascii(terminal, "▁", ".");
    if (spikes->state != SW_RESTING)
        return sw_unicode_or_ascii(terminal, "▲", "^");
    return spikes->trembling ? sw_unicode_or_ascii(terminal, "◭", "~")
                             : sw_unicode_or_ascii(terminal, "▵", ",");
}

/* Only people, monsters, raised spikes and ways on are bold, so that the eye finds them first. In
 * lean mode she is not, since that would add a dozen bytes to every step. */
static sw_style style_of(const sw_terminal *terminal, const sw_thing *thing)
{
    const sw_class class_ = sw_kind_class(thing->kind);
    if ((thing->state == SW_EMPTY && class_ != SW_LOOT) || thing->state == SW_HELD ||
        sw_is_developer_only(thing))
        return SW_FAINT;
    if (class_ == SW_SPIKES && thing->state == SW_RESTING)
        return thing->trembling ? SW_WARNING : SW_IN(SW_BROWN);
    const bool stands_out = class_ == SW_MONSTER || class_ == SW_SPIKES || class_ == SW_WAY_DOWN ||
                            class_ == SW_DRESSMAKER ||
                            (class_ == SW_DOOR && thing->state != SW_OPEN) ||
                            (class_ == SW_PLAYER && !sw_is_set(terminal, SW_LEAN));
    return (sw_style){.colour = sw_kind_colour(thing->kind), .bold = thing->lit && stands_out};
}

static sw_glyph course_glyph(const sw_terminal *terminal, const sw_thing *monster)
{
    return sw_glyph_of(sw_arrow(terminal, monster->course),
                       SW_BOLD_IN(sw_kind_colour(monster->kind)));
}

/* A count takes priority over being stunned, cornered or angry, which then shows only in the list
 * of things in sight. The sign of laid marks has their hue. A leader's count says nothing, so it
 * shows its next step. */
static sw_glyph creature_state_glyph(const sw_terminal *terminal, const sw_thing *monster,
                                     sw_glyph own)
{
    if (monster->leads)
        return monster->has_course ? course_glyph(terminal, monster) : own;
    if (monster->count == 0)
        return sw_glyph_of(
            "!",
            (sw_style){.colour = sw_kind_colour(monster->kind), .bold = true, .reverse = true});
    if (monster->count != SW_NO_COUNT)
        return sw_digit_glyph(monster->count, monster->count == 1 ? SW_BAD : SW_NORMAL);
    if (monster->stunned)
        return sw_glyph_of("Z", SW_BOLD_IN(SW_CYAN));
    if (monster->cornered || monster->angry)
        return monster->cornered ? sw_glyph_of("<", SW_GOOD) : sw_glyph_of("*", SW_IN(SW_RED));
    if (monster->has_course)
        return course_glyph(terminal, monster);
    if (monster->circles)
        return sw_glyph_of(monster->circles == SW_CLOCKWISE
                               ? sw_unicode_or_ascii(terminal, "↻", "c")
                               : sw_unicode_or_ascii(terminal, "↺", "a"),
                           SW_BOLD_IN(sw_kind_colour(monster->kind)));
    if (monster->ally)
        return sw_glyph_of(sw_unicode_or_ascii(terminal, "♡", ")"), SW_IN(SW_PINK));
    return monster->peaceful ? sw_glyph_of("z", SW_DIM) : own;
}

static sw_glyph state_glyph(const sw_terminal *terminal, const sw_thing *thing, sw_glyph own,
                            sw_style style)
{
    if (sw_kind_class(thing->kind) == SW_LOOT)
        return thing->timer ? sw_digit_glyph(thing->timer, SW_BOLD_IN(SW_ORANGE)) : own;
    if (thing->holds || thing->cursed)
        return sw_glyph_of(thing->cursed ? "c" : sw_kind_glyph(thing->holds, false), SW_BAD);
    if (thing->glints)
        return sw_glyph_of(sw_unicode_or_ascii(terminal, "✦", ";"), SW_WARNING);
    if (thing->state == SW_OPEN || thing->state == SW_OFFERING)
        return sw_glyph_of("!", SW_WARNING);
    if (thing->state == SW_PRIMED)
        return sw_glyph_of("!", SW_BAD);
    if (thing->state == SW_BARRED)
        return sw_glyph_of("#", SW_BAD);
    return thing->state == SW_EMPTY ? sw_glyph_of("_", style) : own;
}

sw_map_cell sw_thing_cell(const sw_terminal *terminal, const sw_thing *thing)
{
    const sw_style style = style_of(terminal, thing);
    const sw_class class_ = sw_kind_class(thing->kind);
    sw_map_cell cell = sw_kind_cell(terminal, thing->kind, style);
    if (class_ == SW_DOOR && thing->state == SW_OPEN)
        return sw_map_cell_of("'", style);
    if (class_ == SW_LEVER && thing->state == SW_PULLED)
        return sw_map_cell_of("\\", style);
    if (class_ == SW_SPIKES) {
        cell.state = sw_glyph_of(spike_sign(terminal, thing), style);
        cell.glyph = terminal->unicode && *cell.glyph.text == '^' ? cell.state : cell.glyph;
    } else if (sw_is_creature(thing->kind)) {
        cell.state = creature_state_glyph(terminal, thing, cell.state);
    } else {
        cell.state = state_glyph(terminal, thing, cell.state, style);
    }
    return cell;
}

static const char *class_sign(const sw_terminal *terminal, sw_class class_)
{
    static const char *const signs[] = {
        [SW_ANNOUNCER] = "?",  [SW_ANCHOR] = "?", [SW_DOOR] = "'",
        [SW_WAY_DOWN] = ">",   [SW_PIT] = "O",    [SW_WEB] = "\"",
        [SW_PATHFINDER] = "`", [SW_PLATE] = ":",  [SW_TERRAIN] = "="};
    if (class_ == SW_KEY || class_ == SW_LOOT)
        return sw_unicode_or_ascii(terminal, "•", "$");
    return (size_t)class_ < sizeof signs / sizeof *signs && signs[class_] ? signs[class_] : "&";
}

/* Ground keeps its own symbol where that is safe, so that a current still shows its direction. */
sw_glyph sw_underfoot_glyph(const sw_terminal *terminal, const sw_thing *thing)
{
    const sw_class class_ = sw_kind_class(thing->kind);
    const sw_map_cell own = sw_thing_cell(terminal, thing);
    const sw_glyph last = sw_is_space(own.state) ? own.glyph : own.state;
    const bool is_ground = class_ == SW_TERRAIN || class_ == SW_PLATE || class_ == SW_WEB;
    if (class_ == SW_SPIKES ||
        (is_ground && strlen(last.text) > 1 && !strstr("▁▲◭▵•×↔⇔↮♡✦", last.text)))
        return last;
    return sw_glyph_of(class_sign(terminal, class_),
                       thing->state == SW_PRIMED ? SW_BAD : own.glyph.style);
}
