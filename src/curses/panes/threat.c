#include "curses/panes/threat.h"

#include <limits.h>
#include <stdio.h>

#include "curses/panes/in_sight.h"

static int turns_until_harm(const sw_thing *monster)
{
    if (monster->angry)
        return 0;
    return monster->count == SW_NO_COUNT ? INT_MAX : monster->count;
}

static const sw_thing *chief_threat(const sw_view *view)
{
    const sw_thing *chief = sw_view_marker(view, sw_view_status(view)->at, 0);
    if (chief)
        return chief;
    for (const sw_thing *thing = NULL;
         (thing = sw_next_in_sight(view, thing)) && sw_kind_class(thing->kind) == SW_MONSTER;)
        if (!thing->peaceful && (!chief || turns_until_harm(thing) < turns_until_harm(chief)))
            chief = thing;
    return chief;
}

void sw_draw_threat(const sw_terminal *terminal, const sw_view *view, sw_rect area)
{
    const sw_thing *threat = chief_threat(view);
    char title[200];
    sw_pen pen = sw_pen_in(terminal, area, -1);
    snprintf(title, sizeof title, "Threat: %s", threat ? sw_kind_name(threat->kind, 1) : "none");
    sw_write_rule(&pen, title, threat ? SW_IN(sw_kind_colour(threat->kind)) : SW_DIM);
    if (!threat)
        return;
    const sw_description description = sw_view_describe(view, threat);
    area.min.x++;
    area.max.x--;
    if (sw_rows_needed(terminal, description.text, sw_width_of(area)) > sw_height_of(area)) {
        pen = sw_pen_in(terminal, area, sw_height_of(area) - 1);
        sw_writef(&pen, SW_FAINT, "Press %s to read on.",
                  sw_first_key(sw_terminal_keys(terminal), SW_ACTION_LOOK).text);
        area.max.y--;
    }
    sw_write_wrapped(terminal, area, SW_DIM, description.text);
}
