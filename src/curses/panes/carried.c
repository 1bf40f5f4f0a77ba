#include "curses/panes/carried.h"

#include <stdio.h>
#include <string.h>

enum { GAP = 2, MOST_PIPS = 4 };

/* Names are cut short if they would take more than this share of the screen's rows. */
enum { SCREEN_SHARE = 6 };

/* Lays entries out in rows. Those outside the area are counted but not drawn. */
typedef struct entry_flow {
    const sw_terminal *terminal;
    sw_rect area;
    int rows, column;
    bool brief; /* every entry is cut to half a row */
} entry_flow;

/* Returns a pen for an entry of this width, on a new row if the last has no room. */
static sw_pen place_entry(entry_flow *flow, int width)
{
    if (flow->brief)
        width = (sw_width_of(flow->area) - GAP) / 2;
    if (!flow->rows || flow->column + width > sw_width_of(flow->area)) {
        flow->rows++;
        flow->column = 0;
    }
    sw_pen pen = sw_pen_in(flow->terminal, flow->area, flow->rows - 1);
    pen.at.x += flow->column;
    pen.last = sw_min(pen.last, pen.at.x + width - 1);
    if (flow->rows > sw_height_of(flow->area))
        pen.last = -1;
    flow->column += width + GAP;
    return pen;
}

/* The pen keeps `after` columns for what follows the name. */
static void write_name(const entry_flow *flow, sw_pen *pen, sw_style style, const sw_kind *kind,
                       int after)
{
    const sw_kind *plain = flow->brief ? sw_kind_improves(kind) : NULL;
    const int last = pen->last;
    pen->last -= flow->brief ? after + (plain != NULL) : 0;
    sw_write(pen, style, sw_kind_name(plain ? plain : kind, 1));
    *pen = (sw_pen){pen->terminal, {sw_max(0, sw_min(pen->at.x, pen->last + 1)), pen->at.y}, last};
    sw_write(pen, style, plain ? "+" : "");
}

static void add_tool(entry_flow *flow, const sw_kind *kind, int charges, sw_key_action action)
{
    const sw_terminal *terminal = flow->terminal;
    const char *name = sw_kind_name(kind, 1);
    const char *pip = "●";
    char left[32];
    if (flow->brief)
        snprintf(left, sizeof left, " %d", charges);
    else if (terminal->unicode && charges > 0 && charges <= MOST_PIPS)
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
    write_name(flow, &pen, charges ? SW_NORMAL : SW_FAINT, kind, sw_columns(terminal, left));
    sw_write(&pen, charges ? SW_IN(sw_kind_colour(kind)) : SW_FAINT, left);
}

static void add_regalia(entry_flow *flow, const sw_kind *kind)
{
    const char *name = sw_kind_name(kind, 1);
    sw_pen pen = place_entry(flow, sw_columns(flow->terminal, name));
    write_name(flow, &pen, SW_IN(sw_kind_colour(kind)), kind, 0);
}

/* Returns the rows that the entries take. */
static int lay_out(const sw_terminal *terminal, const sw_view *view, sw_rect area, bool brief)
{
    entry_flow flow = {terminal, area, 0, 0, brief};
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

static int rows_at(const sw_terminal *terminal, const sw_view *view, int width, bool brief)
{
    return lay_out(terminal, view, (sw_rect){{0, 0}, {width - 1, -1}}, brief);
}

static bool must_be_brief(const sw_terminal *terminal, const sw_view *view, int width)
{
    return rows_at(terminal, view, width, false) > 1 + terminal->picture.size.y / SCREEN_SHARE;
}

const sw_kind *sw_tool_in_place_of_leap(const sw_view *view)
{
    const sw_kind *kind;
    if (sw_view_status(view)->leap_limit)
        return NULL;
    for (int i = 0; (kind = sw_content_kind(sw_view_content(view), i)) != NULL; i++)
        if (sw_kind_slot(kind) == SW_TOOL_SLOT && sw_view_carried(view, kind) &&
            !sw_kind_is_aimed(kind))
            break;
    return kind;
}

int sw_carried_rows(const sw_terminal *terminal, const sw_view *view, int width)
{
    return sw_max(1, rows_at(terminal, view, width, must_be_brief(terminal, view, width)));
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
    if (!lay_out(terminal, view, area, must_be_brief(terminal, view, sw_width_of(area))))
        sw_write(&pen, SW_FAINT, "no tools or regalia");
}
