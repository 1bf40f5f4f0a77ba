#include "curses/panes/in_sight.h"

#include <stdio.h>

#include "curses/panes/glyphs.h"

static bool is_notable(const sw_thing *thing)
{
    const sw_class class_ = sw_kind_class(thing->kind);
    return thing->lit && class_ != SW_PLAYER && class_ != SW_ANNOUNCER && class_ != SW_ANCHOR;
}

/* Ordered by position and never by id, which could reveal how a thing was generated. */
static bool comes_before(const sw_thing *a, const sw_thing *b, sw_point her)
{
    const bool a_threatens = sw_kind_class(a->kind) == SW_MONSTER;
    if (a_threatens != (sw_kind_class(b->kind) == SW_MONSTER))
        return a_threatens;
    const int further = sw_distance(a->at, her) - sw_distance(b->at, her);
    return further ? further < 0 : a < b;
}

const sw_thing *sw_next_in_sight(const sw_view *view, const sw_thing *previous)
{
    const sw_point her = sw_view_status(view)->at;
    const sw_thing *best = NULL;
    const sw_thing *thing;
    for (int i = 0; (thing = sw_view_thing(view, i)) != NULL; i++)
        if (is_notable(thing) && (!previous || comes_before(previous, thing, her)) &&
            (!best || comes_before(thing, best, her)))
            best = thing;
    return best;
}

static void write_thing(sw_pen *pen, const sw_thing *thing, sw_point her)
{
    const bool monster = sw_kind_class(thing->kind) == SW_MONSTER;
    sw_write_map_cell(pen, sw_thing_cell(pen->terminal, thing));
    if (monster) {
        char numbers[40];
        snprintf(numbers, sizeof numbers, " %d/%d %d off", thing->body.health, thing->body.limit,
                 sw_distance(thing->at, her));
        sw_write_right(pen, SW_NORMAL, numbers);
        if ((thing->cornered || thing->angry) && thing->count != SW_NO_COUNT)
            sw_write_right(pen, SW_IN(thing->cornered ? SW_GREEN : SW_RED),
                           thing->cornered ? " <" : " *");
    }
    sw_writef(pen, monster ? SW_BOLD : SW_IN(SW_GREY), " %s", sw_kind_name(thing->kind, 1));
}

/* Every monster gets a row. Other things get one row for each kind, except doors and emptied
 * things, which get none. */
static bool needs_row(const sw_thing *thing, const sw_thing *const *listed, int count)
{
    if (sw_kind_class(thing->kind) == SW_MONSTER)
        return true;
    for (int i = 0; i < count; i++)
        if (listed[i]->kind == thing->kind)
            return false;
    return thing->state != SW_EMPTY && sw_kind_class(thing->kind) != SW_DOOR;
}

static int count_monsters(const sw_view *view)
{
    const sw_thing *thing;
    int count = 0;
    for (int i = 0; (thing = sw_view_thing(view, i)) != NULL; i++)
        count += sw_kind_class(thing->kind) == SW_MONSTER;
    return count;
}

void sw_draw_in_sight(const sw_terminal *terminal, const sw_view *view, sw_rect area)
{
    enum { MAX_ROWS = 32 };
    const sw_thing *listed[MAX_ROWS];
    const int monsters = count_monsters(view);
    const int height = sw_min(sw_height_of(area), MAX_ROWS);
    const int rows = height - (monsters > height);
    int count = 0;
    for (const sw_thing *thing = NULL;
         count < rows && (thing = sw_next_in_sight(view, thing)) != NULL;) {
        if (!needs_row(thing, listed, count))
            continue;
        sw_pen pen = sw_pen_in(terminal, area, count);
        write_thing(&pen, thing, sw_view_status(view)->at);
        listed[count++] = thing;
    }
    sw_pen pen = sw_pen_in(terminal, area, rows);
    if (monsters > rows)
        sw_writef(&pen, SW_BOLD, "   and %d more", monsters - rows);
}
