#include "curses/panes/carried.h"

#include <stdio.h>
#include <string.h>

enum { GAP = 2, MOST_PIPS = 4 };

/* Lays entries out in rows. Those outside the area are counted but not drawn. */
typedef struct entry_flow {
    const sw_terminal *terminal;
    sw_rect area;
    int rows, column;
} entry_flow;

/* Returns a pen for an entry of this width, on a new row if the last has no room. */
static sw_pen place_entry(entry_flow *flow, int width)
{
    if (!flow->rows || flow->column + width > sw_width_of(flow->area)) {
        flow->rows++;
        flow->column = 0;
    }
    sw_pen pen = sw_pen_in(flow->terminal, flow->area, flow->rows - 1);
    pen.at.x += flow->column;
    if (flow->rows > sw_height_of(flow->area))
        pen.last = -1;
    flow->column += width + GAP;
    return pen;
}

static void add_tool(entry_flow *flow, const sw_kind *kind, int charges, sw_key_action action)
{
    const sw_terminal *terminal = flow->terminal;
    const char *name = sw_kind_name(kind, 1);
    const char *pip = "●";
    char left[32];
    if (terminal->unicode && charges > 0 && charges <= MOST_PIPS)
        snprintf(left, sizeof left, " %.*s", charges * (int)strlen(pip), "●●●●");
    else
        snprintf(left, sizeof left, " x%d", charges);
    const sw_key_text key =
        sw_is_tool(action) ? sw_first_key(sw_terminal_keys(terminal), action) : (sw_key_text){""};
    const int key_width = *key.text ? sw_columns(terminal, key.text) + 1 : 0;
    sw_pen pen =
        place_entry(flow, key_width + sw_columns(terminal, name) + sw_columns(terminal, left));
    if (key_width)
        sw_writef(&pen, charges ? SW_DIM : SW_FAINT, "%s ", key.text);
    sw_write(&pen, charges ? SW_NORMAL : SW_FAINT, name);
    sw_write(&pen, charges ? SW_IN(sw_kind_colour(kind)) : SW_FAINT, left);
}

static void add_regalia(entry_flow *flow, const sw_kind *kind)
{
    const char *name = sw_kind_name(kind, 1);
    sw_pen pen = place_entry(flow, sw_columns(flow->terminal, name));
    sw_write(&pen, SW_IN(sw_kind_colour(kind)), name);
}

/* Returns the rows that the entries take. */
static int lay_out(const sw_terminal *terminal, const sw_view *view, sw_rect area)
{
    entry_flow flow = {terminal, area, 0, 0};
    sw_key_action action = SW_ACTION_TOOL_1;
    const sw_kind *kind;
    for (int i = 0; (kind = sw_content_kind(sw_view_content(view), i)) != NULL; i++)
        if (sw_kind_slot(kind) == SW_TOOL_SLOT && sw_view_carried(view, kind))
            add_tool(&flow, kind, sw_view_charges(view, kind), action++);
    for (int i = 0; (kind = sw_content_kind(sw_view_content(view), i)) != NULL; i++)
        if (sw_kind_slot(kind) == SW_REGALIA && sw_view_carried(view, kind))
            add_regalia(&flow, kind);
    return flow.rows;
}

int sw_carried_rows(const sw_terminal *terminal, const sw_view *view, int width)
{
    return sw_max(1, lay_out(terminal, view, (sw_rect){{0, 0}, {width - 1, -1}}));
}

static void write_number(sw_pen *pen, const char *name, int value, bool reduced)
{
    sw_writef(pen, SW_DIM, " %s ", name);
    sw_writef(pen, reduced ? SW_BAD : SW_NORMAL, "%d ", value);
}

void sw_draw_carried(const sw_terminal *terminal, const sw_view *view, sw_rect area)
{
    const sw_status *status = sw_view_status(view);
    sw_pen pen = sw_pen_in(terminal, area, -1);
    sw_write_rule(&pen, "", SW_NORMAL);
    pen.at.x = area.min.x + 1;
    write_number(&pen, "Str", status->body.strength, status->body.weakness > 0);
    write_number(&pen, "Spd", status->body.speed, status->body.lethargy > 0);
    write_number(&pen, "Keys", status->keys, false);
    pen = sw_pen_in(terminal, area, 0);
    if (!lay_out(terminal, view, area))
        sw_write(&pen, SW_FAINT, "no tools or regalia");
}
