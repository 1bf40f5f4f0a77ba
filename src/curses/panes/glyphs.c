#include "curses/panes/glyphs.h"

#include <stdio.h>
#include <string.h>

#include "softwind/records.h"

/* Takes the first character of `*text`, or a space if there is none. */
static sw_glyph take_glyph(const char **text, sw_style style)
{
    sw_glyph glyph = {" ", SW_NORMAL};
    const char *start = *text;
    if (*start) {
        sw_next_character(text);
        memcpy(glyph.text, start, (size_t)(*text - start));
        glyph.style = *start == ' ' ? SW_NORMAL : style;
    }
    return glyph;
}

static sw_glyph glyph_of(const char *text, sw_style style)
{
    return take_glyph(&text, style);
}

sw_map_cell sw_map_cell_of(const char *text, sw_style style)
{
    const sw_glyph first = take_glyph(&text, style);
    return (sw_map_cell){first, take_glyph(&text, style)};
}

/* A glyph that is not one column wide would shift the row, so its ASCII form is used instead. */
static sw_map_cell kind_cell(const sw_terminal *terminal, const sw_kind *kind, sw_style style)
{
    const sw_map_cell cell = sw_map_cell_of(sw_kind_glyph(kind, terminal->unicode), style);
    const bool fits =
        sw_columns(terminal, cell.glyph.text) == 1 && sw_columns(terminal, cell.state.text) == 1;
    return fits ? cell : sw_map_cell_of(sw_kind_glyph(kind, false), style);
}

static const char *spike_sign(const sw_thing *spikes)
{
    if (spikes->state == SW_RESTING)
        return spikes->trembling ? "~" : ",";
    return spikes->state == SW_HELD ? "_" : "^";
}

/* These are visible only in developer mode, and never cover another thing. */
static bool is_developer_only(const sw_thing *thing)
{
    return sw_kind_class(thing->kind) == SW_ANNOUNCER || sw_kind_class(thing->kind) == SW_ANCHOR;
}

static sw_style style_of(const sw_thing *thing)
{
    const sw_class class_ = sw_kind_class(thing->kind);
    if ((thing->state == SW_EMPTY && class_ != SW_LOOT) || thing->state == SW_HELD ||
        is_developer_only(thing))
        return SW_FAINT;
    if (class_ == SW_SPIKES && thing->state == SW_RESTING)
        return SW_IN(thing->trembling ? SW_YELLOW : SW_GREY);
    /* She is not bold: the cursor already marks her, and bold would add a dozen bytes to every
     * step. */
    const bool stands_out = class_ != SW_DECOR && class_ != SW_BLOCK && class_ != SW_WEB &&
                            class_ != SW_TERRAIN && class_ != SW_PLAYER;
    return (sw_style){.colour = sw_kind_colour(thing->kind), .bold = thing->lit && stands_out};
}

sw_glyph sw_digit_glyph(int number, sw_style style)
{
    return glyph_of((char[]){(char)(number > 9 ? '+' : '0' + number), '\0'}, style);
}

/* A count takes priority over being cornered or angry, which then shows only in the list of things
 * in sight. */
static sw_glyph creature_state_glyph(const sw_thing *monster, sw_glyph own)
{
    if (monster->count == 0)
        return glyph_of("!", (sw_style){.colour = SW_RED, .bold = true, .reverse = true});
    if (monster->count != SW_NO_COUNT)
        return sw_digit_glyph(monster->count, monster->count == 1 ? SW_BOLD_IN(SW_RED) : SW_NORMAL);
    if (monster->cornered || monster->angry)
        return monster->cornered ? glyph_of("<", SW_IN(SW_GREEN)) : glyph_of("*", SW_IN(SW_RED));
    return monster->peaceful ? glyph_of("z", SW_IN(SW_GREY)) : own;
}

static sw_glyph state_glyph(const sw_thing *thing, sw_glyph own, sw_style style)
{
    const sw_class class_ = sw_kind_class(thing->kind);
    if (class_ == SW_SPIKES)
        return glyph_of(spike_sign(thing), style);
    if (class_ == SW_LOOT)
        return thing->timer ? sw_digit_glyph(thing->timer, SW_BOLD_IN(SW_ORANGE)) : own;
    if (thing->holds || thing->cursed)
        return glyph_of(thing->cursed ? "c" : sw_kind_glyph(thing->holds, false),
                        SW_BOLD_IN(SW_RED));
    if (thing->state == SW_OPEN || thing->state == SW_OFFERING)
        return glyph_of("!", SW_BOLD_IN(SW_RED));
    if (thing->state == SW_BARRED)
        return glyph_of("#", SW_BOLD_IN(SW_RED));
    return thing->state == SW_EMPTY ? glyph_of("_", style) : own;
}

sw_map_cell sw_thing_cell(const sw_terminal *terminal, const sw_thing *thing)
{
    const sw_style style = style_of(thing);
    const sw_class class_ = sw_kind_class(thing->kind);
    sw_map_cell cell = kind_cell(terminal, thing->kind, style);
    if (class_ == SW_DOOR && thing->state == SW_OPEN)
        return sw_map_cell_of("'", style);
    if (class_ == SW_LEVER && thing->state == SW_PULLED)
        return sw_map_cell_of("\\", style);
    cell.state = class_ == SW_MONSTER || class_ == SW_PLAYER
                     ? creature_state_glyph(thing, cell.state)
                     : state_glyph(thing, cell.state, style);
    return cell;
}

static bool lies_between(int value, int a, int b)
{
    return value >= sw_min(a, b) && value <= sw_max(a, b);
}

/* A link is drawn from each threshold straight into its room, and then across to the centre. */
static bool is_on_link_path(sw_rect room, sw_point threshold, sw_point at)
{
    const sw_point centre = {(room.min.x + room.max.x) / 2, (room.min.y + room.max.y) / 2};
    const bool sideways = threshold.x == room.min.x || threshold.x == room.max.x;
    const sw_point bend =
        sideways ? (sw_point){centre.x, threshold.y} : (sw_point){threshold.x, centre.y};
    return (at.x == bend.x && lies_between(at.y, threshold.y, centre.y)) ||
           (at.y == bend.y && lies_between(at.x, threshold.x, centre.x));
}

/* In developer mode the floor shows each room's number, and its primary and secondary links. */
static sw_map_cell developer_floor(const sw_view *view, sw_point at, int number, sw_map_cell cell)
{
    const sw_rect room = sw_view_room(view, number)->area;
    const sw_link *link;
    if (sw_same_point(at, (sw_point){room.min.x + 1, room.min.y + 1})) {
        char digits[12];
        snprintf(digits, sizeof digits, "%d", number);
        return sw_map_cell_of(digits, (sw_style){.reverse = true});
    }
    for (int i = 0; (link = sw_view_link(view, i)) != NULL; i++) {
        const int side = link->rooms[1] == number;
        if (link->rooms[side] != number || !is_on_link_path(room, link->thresholds[side], at))
            continue;
        if (link->primary)
            return sw_map_cell_of("::", SW_IN(SW_GREEN));
        cell = sw_map_cell_of("..", SW_IN(SW_BLUE));
    }
    return cell;
}

static sw_map_cell ground_cell(const sw_terminal *terminal, const sw_view *view, sw_point at)
{
    const sw_status *status = sw_view_status(view);
    const sw_known_tile tile = sw_view_tile(view, at);
    if (tile.type == SW_ROCK)
        return sw_map_cell_of("", SW_NORMAL);
    /* Lean mode does not show lighting, whose moving edge is most of the bytes sent for a step. */
    if (sw_is_set(terminal, SW_LEAN) && !status->developer)
        return sw_map_cell_of(tile.type == SW_WALL ? "##" : ".", SW_NORMAL);
    if (tile.type == SW_WALL)
        return sw_map_cell_of(sw_unicode_or_ascii(terminal, tile.lit ? "▓▓" : "▒▒", "##"),
                              tile.lit ? SW_IN(status->level_colour) : SW_FAINT);
    const sw_map_cell floor =
        sw_map_cell_of(sw_unicode_or_ascii(terminal, "·", "."), tile.lit ? SW_NORMAL : SW_FAINT);
    return status->developer && tile.room != SW_NO_ROOM
               ? developer_floor(view, at, tile.room, floor)
               : floor;
}

static sw_map_cell stacked_cell(const sw_terminal *terminal, const sw_view *view, sw_point at)
{
    const sw_kind *fallen = sw_view_fallen(view, at);
    const sw_map_cell ground = fallen ? sw_map_cell_of("**", SW_BOLD_IN(sw_kind_colour(fallen)))
                                      : ground_cell(terminal, view, at);
    const sw_thing *top = NULL;
    const sw_thing *thing;
    sw_map_cell cell = ground;
    for (int i = 0; (thing = sw_view_thing_at(view, at, i)) != NULL; i++) {
        const sw_map_cell own = sw_thing_cell(terminal, thing);
        const sw_class class_ = sw_kind_class(thing->kind);
        if (!top && !is_developer_only(thing)) {
            top = thing;
            cell = own;
        } else if (cell.state.text[0] == ' ' || !top) {
            /* What is underfoot shows in the second column, if that is free. */
            cell.state = class_ == SW_SPIKES ? own.state : own.glyph;
        }
    }
    return cell;
}

/* A mark is an x in the colour of the monster that laid it, or an X where two overlap. Anything
 * standing on a mark is shown in reverse video. */
sw_map_cell sw_tile_cell(const sw_terminal *terminal, const sw_view *view, sw_point at)
{
    sw_map_cell cell = stacked_cell(terminal, view, at);
    const sw_thing *marker = sw_view_tile(view, at).lit ? sw_view_marker(view, at, 0) : NULL;
    const sw_thing *top = sw_view_thing_at(view, at, 0);
    if (!marker)
        return cell;
    const bool crossed = sw_view_marker(view, at, 1) != NULL;
    const sw_style style = {.colour = crossed ? SW_RED : sw_kind_colour(marker->kind),
                            .bold = true,
                            .reverse = top != NULL};
    const sw_glyph mark = glyph_of(crossed ? "X" : "x", style);
    if (!top)
        return (sw_map_cell){mark, mark};
    if (top->count == SW_NO_COUNT)
        cell.state = mark;
    cell.glyph.style = cell.state.style = style;
    return cell;
}

void sw_write_map_cell(sw_pen *pen, sw_map_cell cell)
{
    sw_write(pen, cell.glyph.style, cell.glyph.text);
    sw_write(pen, cell.state.style, cell.state.text);
}

sw_style sw_tone_style(sw_tone tone)
{
    static const sw_colour colours[] = {[SW_TONE_PLAIN] = SW_PLAIN,
                                        [SW_TONE_GOOD] = SW_GREEN,
                                        [SW_TONE_BAD] = SW_RED,
                                        [SW_TONE_ANNOUNCEMENT] = SW_CYAN};
    return SW_IN(colours[tone]);
}
