#include "curses/screens/list_layout.h"

#include <stdio.h>

#include "curses/panes/last_row.h"

enum { MAX_BOX_WIDTH = 72, PADDING = 2, SIGN_WIDTH = 3 };

/* Of a list that has details beside it. */
enum { DETAILED_WIDTH = 80, DETAILED_HEIGHT = 26, DETAILS_WIDTH = 33, DETAILS_GAP = 4 };

bool sw_list_fetch(const sw_terminal *terminal, const sw_list *list, int index, sw_list_item *item)
{
    sw_direction direction;
    *item = (sw_list_item){0};
    if (!list->source(list->context, index, item))
        return false;
    if (sw_key_direction(sw_terminal_keys(terminal), item->key, &direction))
        item->key = SW_KEY_NONE;
    if (!*item->label && item->key)
        snprintf(item->label, sizeof item->label, "%.60s", sw_key_name(item->key).text);
    return true;
}

static int indent_of(const sw_list_layout *layout, const sw_list_item *item)
{
    return item->wide ? 0 : layout->label_width;
}

int sw_list_rows_of(const sw_terminal *terminal, const sw_list_layout *layout,
                    const sw_list_item *item, int width)
{
    return sw_max(1, sw_rows_needed(terminal, item->text, width - indent_of(layout, item)));
}

/* Returns the width that the list would like, inside its padding. */
static int measure_width(const sw_terminal *terminal, const sw_list *list, sw_list_layout *layout)
{
    sw_list_item item;
    int widest = 0;
    for (; sw_list_fetch(terminal, list, layout->count, &item); layout->count++) {
        const int label =
            (*item.sign.glyph.text ? SIGN_WIDTH : 0) + sw_columns(terminal, item.label);
        if (label)
            layout->label_width = sw_max(layout->label_width, label + 2);
        widest = sw_max(widest, sw_columns(terminal, item.text));
    }
    const int heading =
        sw_max(sw_columns(terminal, list->title) + 2,
               list->introduction ? sw_min(sw_columns(terminal, list->introduction), 56) : 0);
    return sw_max(layout->label_width + widest, heading);
}

static void measure_height(const sw_terminal *terminal, const sw_list *list, int width,
                           sw_list_layout *layout)
{
    sw_list_item item;
    for (int i = 0; sw_list_fetch(terminal, list, i, &item); i++) {
        const int rows = sw_list_rows_of(terminal, layout, &item, width);
        if (i == list->selected) {
            layout->selected_top = layout->rows;
            layout->selected_rows = rows;
        }
        layout->rows += rows;
    }
}

sw_list_layout sw_list_measure(const sw_terminal *terminal, const sw_list *list)
{
    const sw_point last = sw_terminal_area(terminal).max;
    sw_list_layout layout = {0};
    const int room = last.x + 1 - list->min_left - (list->min_left > 0);
    const int wanted = measure_width(terminal, list, &layout) + 2 * PADDING;
    const int widest = list->describe ? DETAILED_WIDTH : sw_min(wanted, MAX_BOX_WIDTH);
    const int width = list->draw_backdrop ? sw_min(widest, room) : room;
    const int beside = list->describe ? DETAILS_WIDTH + DETAILS_GAP : 0;
    measure_height(terminal, list, width - 2 * PADDING - beside, &layout);
    const int above =
        list->introduction
            ? sw_min(sw_rows_needed(terminal, list->introduction, width - 2 * PADDING) +
                         (layout.count > 0),
                     last.y - 5)
            : 0;
    const int tallest = list->describe ? DETAILED_HEIGHT : above + layout.rows + 2;
    const int height = list->draw_backdrop ? sw_min(tallest, last.y - list->min_top) : last.y;
    const sw_point corner = {list->min_left + (room - width) / 2,
                             sw_max(list->min_top, (last.y - height) / (list->sits_low ? 1 : 3))};
    layout.box = (sw_rect){corner, {corner.x + width - 1, corner.y + height - 1}};
    layout.introduction = (sw_rect){{corner.x + PADDING, corner.y + 1},
                                    {layout.box.max.x - PADDING, corner.y + above}};
    layout.body = (sw_rect){{corner.x + PADDING, corner.y + 1 + above},
                            {layout.box.max.x - PADDING - beside, layout.box.max.y - 1}};
    layout.details = (sw_rect){{layout.body.max.x + 1 + DETAILS_GAP, layout.body.min.y},
                               {layout.box.max.x - PADDING, layout.body.max.y}};
    return layout;
}

/* Reverse video shows on every terminal. With true colours it is made light on dark. */
static sw_style highlighted(const sw_terminal *terminal, sw_style style)
{
    const sw_true_colour bar =
        sw_true_paper_of(terminal->display.palette.theme, sw_on(SW_NORMAL, SW_SELECTED));
    return (sw_style){.bold = style.bold, .reverse = true, .true_ink = bar, .true_paper = SW_WHITE};
}

/* Returns the row after the item. */
static int draw_item(const sw_terminal *terminal, const sw_list_layout *layout,
                     const sw_list_item *item, int row, bool selected)
{
    const char *text = item->text;
    const sw_style style = selected ? highlighted(terminal, item->style) : item->style;
    do {
        sw_pen pen = sw_pen_in(terminal, layout->body, row++);
        const bool first = text == item->text;
        const sw_span span =
            sw_take_row(terminal, &text, sw_width_of(layout->body) - indent_of(layout, item));
        if (!sw_rect_holds(layout->body, pen.at))
            continue;
        if (selected)
            sw_write_fill(&(sw_pen){terminal, {pen.at.x - 1, pen.at.y}, pen.last + 1}, style, " ");
        if (first && *item->sign.glyph.text) {
            sw_write_map_cell(&pen, item->sign);
            pen.at.x++;
        }
        sw_write(&pen, selected ? highlighted(terminal, SW_KEY_NAME) : SW_KEY_NAME,
                 first ? item->label : "");
        sw_write_right(&pen, style, first ? item->note : "");
        pen.at.x = layout->body.min.x + indent_of(layout, item);
        sw_write_span(&pen, style, span);
    } while (*text);
    return row;
}

static void draw_scroll_mark(const sw_terminal *terminal, sw_rect box, int row, const char *mark)
{
    sw_pen pen = sw_pen_in(terminal, box, row);
    pen.last -= PADDING;
    sw_write_right(&pen, SW_DIM, mark);
}

sw_details sw_list_details(const sw_list *list)
{
    sw_details details = {.count = 0};
    if (list->describe && list->source(list->context, list->selected, &(sw_list_item){0}))
        list->describe(list->context, list->selected, &details);
    return details;
}

sw_point sw_list_draw_in(const sw_terminal *terminal, const sw_list *list,
                         const sw_list_layout *layout)
{
    const char *usual_hints =
        list->is_menu ? "arrows|select|Enter|choose|Esc|back" : "arrows|scroll|Space|page|Esc|back";
    sw_list_item item;
    sw_erase_screen(terminal);
    if (list->draw_backdrop)
        list->draw_backdrop(list->backdrop);
    sw_draw_box(terminal, layout->box, list->title);
    if (list->introduction)
        sw_write_wrapped(terminal, layout->introduction, SW_NORMAL, list->introduction);
    for (int i = 0, row = -list->scroll;
         row < sw_height_of(layout->body) && sw_list_fetch(terminal, list, i, &item); i++)
        row = draw_item(terminal, layout, &item, row, list->is_menu && i == list->selected);
    if (list->describe) {
        const sw_details details = sw_list_details(list);
        sw_draw_details(terminal, &details, layout->details);
    }
    if (list->scroll > 0)
        draw_scroll_mark(terminal, layout->box, 0, " more above ");
    if (list->scroll + sw_height_of(layout->body) < layout->rows)
        draw_scroll_mark(terminal, layout->box, sw_height_of(layout->box) - 1, " more below ");
    sw_lay_paper(terminal, layout->box, SW_PANEL);
    if (list->notice && *list->notice && !list->other)
        sw_draw_notice(terminal, list->notice, "");
    else
        sw_draw_hints(terminal, list->hints ? list->hints : usual_hints);
    if (!list->is_menu || !layout->count)
        return (sw_point){layout->body.min.x - 1, layout->box.min.y + 1};
    return (sw_point){layout->body.min.x + layout->label_width,
                      layout->body.min.y + layout->selected_top - list->scroll};
}
