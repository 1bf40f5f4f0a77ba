#include "curses/screens/list.h"

#include <stdio.h>
#include <string.h>

#include "curses/panes/last_row.h"
#include "curses/terminal/speech.h"

enum { MAX_BOX_WIDTH = 72, PADDING = 2, SIGN_WIDTH = 3 };

/* Of a list that has details beside it. */
enum { DETAILED_WIDTH = 80, DETAILED_HEIGHT = 26, DETAILS_WIDTH = 33, DETAILS_GAP = 4 };

/* A list as measured for this size of terminal. */
typedef struct list_layout {
    sw_rect box, introduction, body, details;
    int count, label_width, rows;
    int selected_top, selected_rows;
} list_layout;

static bool fetch(const sw_terminal *terminal, const sw_list *list, int index, sw_list_item *item)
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

static int indent_of(const list_layout *s, const sw_list_item *item)
{
    return item->wide ? 0 : s->label_width;
}

static int rows_of(const sw_terminal *terminal, const list_layout *s, const sw_list_item *item,
                   int width)
{
    return sw_max(1, sw_rows_needed(terminal, item->text, width - indent_of(s, item)));
}

/* Returns the width that the list would like, inside its padding. */
static int measure_width(const sw_terminal *terminal, const sw_list *list, list_layout *s)
{
    sw_list_item item;
    int widest = 0;
    for (; fetch(terminal, list, s->count, &item); s->count++) {
        const int label =
            (*item.sign.glyph.text ? SIGN_WIDTH : 0) + sw_columns(terminal, item.label);
        if (label)
            s->label_width = sw_max(s->label_width, label + 2);
        widest = sw_max(widest, sw_columns(terminal, item.text));
    }
    const int heading =
        sw_max(sw_columns(terminal, list->title) + 2,
               list->introduction ? sw_min(sw_columns(terminal, list->introduction), 56) : 0);
    return sw_max(s->label_width + widest, heading);
}

static void measure_height(const sw_terminal *terminal, const sw_list *list, int width,
                           list_layout *s)
{
    sw_list_item item;
    for (int i = 0; fetch(terminal, list, i, &item); i++) {
        const int rows = rows_of(terminal, s, &item, width);
        if (i == list->selected) {
            s->selected_top = s->rows;
            s->selected_rows = rows;
        }
        s->rows += rows;
    }
}

static list_layout measure(const sw_terminal *terminal, const sw_list *list)
{
    const sw_point last = sw_terminal_area(terminal).max;
    list_layout s = {0};
    const int room = last.x + 1 - list->min_left - (list->min_left > 0);
    const int wanted = measure_width(terminal, list, &s) + 2 * PADDING;
    const int widest = list->describe ? DETAILED_WIDTH : sw_min(wanted, MAX_BOX_WIDTH);
    const int width = list->draw_backdrop ? sw_min(widest, room) : room;
    const int beside = list->describe ? DETAILS_WIDTH + DETAILS_GAP : 0;
    measure_height(terminal, list, width - 2 * PADDING - beside, &s);
    const int above =
        list->introduction
            ? sw_min(sw_rows_needed(terminal, list->introduction, width - 2 * PADDING) +
                         (s.count > 0),
                     last.y - 5)
            : 0;
    const int tallest = list->describe ? DETAILED_HEIGHT : above + s.rows + 2;
    const int height = list->draw_backdrop ? sw_min(tallest, last.y - list->min_top) : last.y;
    const sw_point corner = {list->min_left + (room - width) / 2,
                             sw_max(list->min_top, (last.y - height) / (list->sits_low ? 1 : 3))};
    s.box = (sw_rect){corner, {corner.x + width - 1, corner.y + height - 1}};
    s.introduction =
        (sw_rect){{corner.x + PADDING, corner.y + 1}, {s.box.max.x - PADDING, corner.y + above}};
    s.body = (sw_rect){{corner.x + PADDING, corner.y + 1 + above},
                       {s.box.max.x - PADDING - beside, s.box.max.y - 1}};
    s.details = (sw_rect){{s.body.max.x + 1 + DETAILS_GAP, s.body.min.y},
                          {s.box.max.x - PADDING, s.body.max.y}};
    return s;
}

/* Reverse video shows on every terminal. With true colours it is made light on dark. */
static sw_style highlighted(const sw_terminal *terminal, sw_style style)
{
    const sw_true_colour bar =
        sw_true_paper_of(terminal->display.palette.theme, sw_on(SW_NORMAL, SW_SELECTED));
    return (sw_style){.bold = style.bold, .reverse = true, .true_ink = bar, .true_paper = SW_WHITE};
}

/* Returns the row after the item. */
static int draw_item(const sw_terminal *terminal, const list_layout *s, const sw_list_item *item,
                     int row, bool selected)
{
    const char *text = item->text;
    const sw_style style = selected ? highlighted(terminal, item->style) : item->style;
    do {
        sw_pen pen = sw_pen_in(terminal, s->body, row++);
        const bool first = text == item->text;
        const sw_span span =
            sw_take_row(terminal, &text, sw_width_of(s->body) - indent_of(s, item));
        if (!sw_rect_holds(s->body, pen.at))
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
        pen.at.x = s->body.min.x + indent_of(s, item);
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

static sw_details details_of(const sw_list *list)
{
    sw_details details = {.count = 0};
    if (list->describe && list->source(list->context, list->selected, &(sw_list_item){0}))
        list->describe(list->context, list->selected, &details);
    return details;
}

static sw_point draw_list(const sw_terminal *terminal, const sw_list *list, const list_layout *s)
{
    const char *usual_hints =
        list->is_menu ? "arrows|select|Enter|choose|Esc|back" : "arrows|scroll|Space|page|Esc|back";
    sw_list_item item;
    sw_erase_screen(terminal);
    if (list->draw_backdrop)
        list->draw_backdrop(list->backdrop);
    sw_draw_box(terminal, s->box, list->title);
    if (list->introduction)
        sw_write_wrapped(terminal, s->introduction, SW_NORMAL, list->introduction);
    for (int i = 0, row = -list->scroll;
         row < sw_height_of(s->body) && fetch(terminal, list, i, &item); i++)
        row = draw_item(terminal, s, &item, row, list->is_menu && i == list->selected);
    if (list->describe) {
        const sw_details details = details_of(list);
        sw_draw_details(terminal, &details, s->details);
    }
    if (list->scroll > 0)
        draw_scroll_mark(terminal, s->box, 0, " more above ");
    if (list->scroll + sw_height_of(s->body) < s->rows)
        draw_scroll_mark(terminal, s->box, sw_height_of(s->box) - 1, " more below ");
    sw_lay_paper(terminal, s->box, SW_PANEL);
    if (list->notice && *list->notice && !list->other)
        sw_draw_notice(terminal, list->notice, "");
    else
        sw_draw_hints(terminal, list->hints ? list->hints : usual_hints);
    if (!list->is_menu || !s->count)
        return (sw_point){s->body.min.x - 1, s->box.min.y + 1};
    return (sw_point){s->body.min.x + s->label_width,
                      s->body.min.y + s->selected_top - list->scroll};
}

/* How far a key moves the selection or the page. */
static int movement(const sw_terminal *terminal, sw_key key, int page)
{
    sw_direction direction;
    if (key == SW_KEY_WHEEL_UP || key == SW_KEY_WHEEL_DOWN)
        return key == SW_KEY_WHEEL_UP ? -1 : 1;
    if (sw_key_direction(sw_terminal_keys(terminal), key, &direction))
        return sw_step((sw_point){0, 0}, direction).y;
    if (key == SW_KEY_PAGE_UP || key == SW_KEY_PAGE_DOWN || key == ' ')
        return key == SW_KEY_PAGE_UP ? -page : page;
    if (key == SW_KEY_HOME || key == SW_KEY_END)
        return key == SW_KEY_HOME ? -SW_LIST_END : SW_LIST_END;
    return 0;
}

static int item_for_key(const sw_terminal *terminal, const sw_list *list, sw_key key)
{
    sw_list_item item;
    for (int i = 0; key != SW_KEY_NONE && fetch(terminal, list, i, &item); i++)
        if (item.key == key)
            return i;
    return SW_LIST_OTHER_KEY;
}

static void keep_in_view(sw_list *list, const list_layout *s)
{
    const int height = sw_height_of(s->body);
    if (list->is_menu)
        list->scroll =
            sw_clamp(list->scroll, s->selected_top + s->selected_rows - height, s->selected_top);
    list->scroll = sw_clamp(list->scroll, 0, s->rows - height);
}

sw_point sw_list_draw(const sw_terminal *terminal, sw_list *list)
{
    const list_layout s = measure(terminal, list);
    keep_in_view(list, &s);
    return draw_list(terminal, list, &s);
}

/* A click outside the box closes it. */
static int item_for_click(const sw_terminal *terminal, const sw_list *list, const list_layout *s)
{
    const sw_point click = terminal->keyboard.pointer;
    sw_list_item item;
    int row = s->body.min.y - list->scroll;
    for (int i = 0;
         list->is_menu && sw_rect_holds(s->body, click) && fetch(terminal, list, i, &item); i++) {
        row += rows_of(terminal, s, &item, sw_width_of(s->body));
        if (row > click.y)
            return i;
    }
    return sw_rect_holds(s->box, click) ? SW_LIST_OTHER_KEY : SW_LIST_CLOSED;
}

static bool speak_item(const sw_terminal *terminal, const sw_list *list, int index,
                       const char *before)
{
    sw_list_item item;
    if (!fetch(terminal, list, index, &item))
        return false;
    int length = (int)strlen(item.label);
    while (length > 1 && item.label[length - 1] == ' ')
        length--;
    sw_speak(terminal, "%s%.*s%s%s%s%s", before, length, item.label, length ? ": " : "", item.text,
             *item.note ? ", " : "", item.note);
    return true;
}

static void speak_selected(const sw_terminal *terminal, const sw_list *list, const char *before)
{
    if (!terminal->screen_reader)
        return;
    const sw_details details = details_of(list);
    speak_item(terminal, list, list->selected, before);
    sw_speak_details(terminal, &details);
}

/* If a list opens at its end, only its last entries are spoken. */
static void speak(const sw_terminal *terminal, sw_list *list)
{
    enum { TAIL = 20 };
    int index = list->scroll == SW_LIST_END ? sw_max(0, measure(terminal, list).count - TAIL) : 0;
    const char *stop = strchr(list->title, '?') ? " " : ". ";
    sw_speak(terminal, "%s%s%s", list->title, *list->title ? stop : "",
             list->introduction ? list->introduction : "");
    while (speak_item(terminal, list, index, ""))
        index++;
    if (list->is_menu)
        speak_selected(terminal, list,
                       "Up and Down select, Enter chooses, Escape goes back. Selected: ");
    else
        sw_speak(terminal, "End of %s.", list->title);
    list->spoken = true;
}

static void move_by(const sw_terminal *terminal, sw_list *list, const list_layout *s, int rows)
{
    if (list->is_menu) {
        list->selected = sw_clamp(list->selected + rows, 0, s->count - 1);
        speak_selected(terminal, list, "");
    } else {
        list->scroll += rows;
    }
}

/* An item that has details is not chosen until they have been shown. */
static int pick(const sw_terminal *terminal, sw_list *list, const list_layout *s, sw_key key)
{
    const int index =
        key == SW_KEY_CLICK ? item_for_click(terminal, list, s) : item_for_key(terminal, list, key);
    if (index < 0 || index == list->selected)
        return index;
    if (list->describe || key == SW_KEY_CLICK)
        list->selected = index;
    if (!list->describe)
        return index;
    speak_selected(terminal, list, "");
    return SW_LIST_OTHER_KEY;
}

int sw_list_step(sw_terminal *terminal, sw_list *list)
{
    if (terminal->screen_reader && !list->spoken)
        speak(terminal, list);
    list->other = SW_KEY_NONE;
    while (!terminal->screen_reader || list->is_menu) {
        const list_layout s = measure(terminal, list);
        keep_in_view(list, &s);
        const sw_key key = sw_terminal_get_key(terminal, draw_list(terminal, list, &s));
        const int moved = movement(terminal, key, sw_height_of(s.body) - 1);
        list->other = key ? key : list->other;
        if (key == SW_KEY_ENTER && list->is_menu && s.count)
            return list->selected;
        if (key == SW_KEY_ESCAPE || key == SW_KEY_ENTER || key == SW_KEY_RIGHT_CLICK)
            break;
        if (moved)
            move_by(terminal, list, &s, moved);
        else if (key != SW_KEY_NONE)
            return pick(terminal, list, &s, key);
    }
    return SW_LIST_CLOSED;
}

int sw_list_run(sw_terminal *terminal, sw_list *list)
{
    int result;
    do
        result = sw_list_step(terminal, list);
    while (result == SW_LIST_OTHER_KEY && list->other != 'q');
    return sw_max(result, SW_LIST_CLOSED);
}

int sw_list_sideways(const sw_terminal *terminal, const sw_list *list)
{
    sw_direction direction;
    if (sw_key_direction(sw_terminal_keys(terminal), list->other, &direction))
        return sw_step((sw_point){0, 0}, direction).x;
    return (list->other == SW_KEY_TAB) - (list->other == SW_KEY_BACK_TAB);
}

bool sw_key_closes(const sw_terminal *terminal, sw_key key, sw_key_action opener)
{
    return key == SW_KEY_ESCAPE || key == 'q' ||
           sw_action_for_key(sw_terminal_keys(terminal), key) == opener;
}

sw_key sw_letter_for(const sw_terminal *terminal, int index)
{
    for (sw_key letter = 'a'; letter <= 'z'; letter++) {
        const sw_key_action action = sw_action_for_key(sw_terminal_keys(terminal), letter);
        if (!sw_is_step(action) && action != SW_ACTION_DROP &&
            !sw_key_closes(terminal, letter, SW_ACTION_PACK) && index-- == 0)
            return letter;
    }
    return SW_KEY_NONE;
}
