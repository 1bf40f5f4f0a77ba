#include "curses/panes/in_sight.h"

#include <stdio.h>
#include <string.h>

#include "curses/panes/glyphs.h"
#include "curses/panes/mark_glyphs.h"
#include "softwind/errand.h"

static bool is_notable(const sw_thing *thing)
{
    const sw_class class_ = sw_kind_class(thing->kind);
    return thing->lit && class_ != SW_PLAYER && class_ != SW_ANNOUNCER && class_ != SW_ANCHOR;
}

static bool is_monster(const sw_thing *thing)
{
    return sw_kind_class(thing->kind) == SW_MONSTER;
}

/* Ordered by position and never by id, which could reveal how a thing was generated. */
static bool comes_before(const sw_thing *a, const sw_thing *b, sw_point her)
{
    if (is_monster(a) != is_monster(b))
        return is_monster(a);
    if (!is_monster(a) && a->stake != b->stake)
        return a->stake;
    const int further = sw_distance(a->at, her) - sw_distance(b->at, her);
    return further ? further < 0 : a < b;
}

const sw_thing *sw_gate_over(const sw_view *view, const sw_thing *door)
{
    const sw_thing *thing;
    if (sw_kind_class(door->kind) != SW_DOOR)
        return NULL;
    for (int i = 0; (thing = sw_view_thing_at(view, door->at, i)) != NULL; i++)
        if (sw_kind_class(thing->kind) == SW_GATE)
            return thing;
    return NULL;
}

const sw_thing *sw_next_in_sight(const sw_view *view, const sw_thing *previous)
{
    const sw_point her = sw_view_status(view)->at;
    const sw_thing *best = NULL;
    const sw_thing *thing;
    for (int i = 0; (thing = sw_view_thing(view, i)) != NULL; i++)
        if (is_notable(thing) && !sw_gate_over(view, thing) &&
            (!previous || comes_before(previous, thing, her)) &&
            (!best || comes_before(thing, best, her)))
            best = thing;
    return best;
}

static bool shares_row(const sw_thing *a, const sw_thing *b)
{
    return a == b || (!is_monster(a) && a->kind == b->kind && a->stake == b->stake);
}

/* Every monster gets a row. Other things get one row for each kind, which is the nearest one's,
 * except doors and emptied things. */
static bool could_have_row(const sw_thing *thing)
{
    return is_notable(thing) &&
           (is_monster(thing) || thing->stake ||
            (thing->state != SW_EMPTY && sw_kind_class(thing->kind) != SW_DOOR));
}

/* How many things its row stands for, or 0 if it has no row of its own. */
static int things_in_row(const sw_view *view, const sw_thing *thing)
{
    const sw_thing *other;
    int count = 0;
    if (!could_have_row(thing))
        return 0;
    for (int i = 0; (other = sw_view_thing(view, i)) != NULL; i++) {
        if (!shares_row(thing, other) || !could_have_row(other))
            continue;
        if (comes_before(other, thing, sw_view_status(view)->at))
            return 0;
        count++;
    }
    return count;
}

int sw_in_sight_rows(const sw_view *view)
{
    const sw_thing *thing;
    int rows = 0;
    for (int i = 0; (thing = sw_view_thing(view, i)) != NULL; i++)
        rows += is_monster(thing) || (thing->stake && things_in_row(view, thing));
    return rows;
}

static void write_carried_sign(sw_pen *pen, sw_style style)
{
    sw_write_right(pen, style, sw_carried_sign(pen->terminal));
    sw_write_right(pen, style, " ");
}

static void write_numbers(sw_pen *pen, const sw_thing *monster, sw_point her)
{
    const bool hides_mood = (monster->cornered || monster->angry) &&
                            (monster->count != SW_NO_COUNT || monster->stunned);
    const bool hides_stun = monster->stunned && monster->count != SW_NO_COUNT;
    char text[40];
    snprintf(text, sizeof text, " %d off", sw_distance(monster->at, her));
    sw_write_right(pen, SW_DIM, text);
    snprintf(text, sizeof text, " %d/%d", monster->body.health, monster->body.limit);
    sw_write_right(pen, SW_DIM, text);
    if (hides_stun)
        sw_write_right(pen, SW_BOLD_IN(SW_CYAN), " Z");
    if (hides_mood)
        sw_write_right(pen, SW_IN(monster->cornered ? SW_GREEN : SW_RED),
                       monster->cornered ? " <" : " *");
    if (monster->carries_marks)
        write_carried_sign(pen, SW_IN(sw_kind_colour(monster->kind)));
}

/* A name that does not fit is cut to its last word, and then its title is cut short. */
static void write_monster_name(sw_pen *pen, const sw_thing *monster)
{
    enum { LEAST_TITLE = 4 };
    const sw_terminal *terminal = pen->terminal;
    const int width = pen->last + 1 - pen->at.x;
    const int title_width = *monster->title ? sw_columns(terminal, monster->title) + 1 : 0;
    const char *name = sw_kind_name(monster->kind, 1);
    if (title_width + sw_columns(terminal, name) > width)
        name = sw_last_word(name);
    if (title_width) {
        const int spare = sw_max(LEAST_TITLE, width - sw_columns(terminal, name) - 1);
        const bool is_cut = title_width - 1 > spare;
        sw_pen title = {terminal, pen->at, sw_min(pen->last, pen->at.x + spare - 1 - is_cut)};
        sw_write(&title, SW_BOLD_IN(SW_YELLOW), monster->title);
        pen->at.x = sw_min(title.at.x, title.last + 1);
        sw_write(pen, SW_BOLD_IN(SW_YELLOW), is_cut ? ". " : " ");
    }
    sw_write(pen, SW_NORMAL, name);
}

/* On the map a monster's count hides the sign of any marks under it, so its row has that. */
static void write_thing(sw_pen *pen, const sw_view *view, const sw_thing *thing, int count)
{
    const sw_tile_marks marks = sw_marks_on(view, thing->at);
    const sw_glyph gap = is_monster(thing) && thing->count != SW_NO_COUNT && marks.count
                             ? sw_marks_sign(pen->terminal, marks)
                             : sw_glyph_of(" ", SW_NORMAL);
    sw_write_map_cell(pen, sw_thing_cell(pen->terminal, thing));
    if (is_monster(thing) && !thing->ally)
        write_numbers(pen, thing, sw_view_status(view)->at);
    if (thing->ally && sw_kind_is_for_errand(thing->kind))
        sw_write_right(pen, SW_IN(SW_VIOLET), " errand");
    else if (thing->ally || thing->stake)
        sw_write_right(pen, SW_IN(SW_CYAN), thing->ally ? " ally" : " stake");
    sw_write(pen, gap.style, gap.text);
    if (is_monster(thing))
        write_monster_name(pen, thing);
    else if (thing->stake && count > 1)
        sw_writef(pen, SW_NORMAL, "%d %s", count, sw_kind_name(thing->kind, count));
    else
        sw_writef(pen, thing->stake ? SW_NORMAL : SW_DIM, "%s", sw_kind_name(thing->kind, 1));
}

static void draw_title(const sw_terminal *terminal, sw_rect area, bool explains_carriers)
{
    sw_pen pen = sw_pen_in(terminal, area, -1);
    if (explains_carriers) {
        sw_write_right(&pen, SW_DIM, " moving marks ");
        write_carried_sign(&pen, SW_DIM);
    }
    sw_write_rule(&pen, "In sight", SW_DIM);
}

static bool is_named_before(const sw_thing *a, const sw_thing *b)
{
    return strcmp(sw_kind_name(a->kind, 1), sw_kind_name(b->kind, 1)) < 0;
}

/* The nearest things get the rows. Monsters are then sorted by name, since distances change with
 * every step, and rows that changed places as often would be hard to follow. */
static int choose_rows(const sw_view *view, const sw_thing **listed, int rows)
{
    int count = 0;
    for (const sw_thing *thing = NULL;
         count < rows && (thing = sw_next_in_sight(view, thing)) != NULL;) {
        if (!things_in_row(view, thing))
            continue;
        int row = count++;
        for (; row > 0 && is_monster(thing) && is_named_before(thing, listed[row - 1]); row--)
            listed[row] = listed[row - 1];
        listed[row] = thing;
    }
    return count;
}

void sw_draw_in_sight(const sw_terminal *terminal, const sw_view *view, sw_rect area)
{
    const int wanted = sw_in_sight_rows(view);
    const int rows = sw_height_of(area) - (wanted > sw_height_of(area));
    const sw_thing *listed[SW_MAX_PICTURE_HEIGHT];
    const int count = choose_rows(view, listed, rows);
    bool any_carries = false;
    for (int row = 0; row < count; row++) {
        sw_pen pen = sw_pen_in(terminal, area, row);
        write_thing(&pen, view, listed[row], things_in_row(view, listed[row]));
        any_carries |= listed[row]->carries_marks;
    }
    sw_pen pen = sw_pen_in(terminal, area, rows);
    if (wanted > rows)
        sw_writef(&pen, SW_BOLD, "   and %d more", wanted - rows);
    draw_title(terminal, area, any_carries);
}
