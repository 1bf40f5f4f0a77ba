#include "curses/screens/list.h"

#include <string.h>

#include "curses/screens/list_layout.h"
#include "curses/terminal/speech.h"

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
    for (int i = 0; key != SW_KEY_NONE && sw_list_fetch(terminal, list, i, &item); i++)
        if (item.key == key)
            return i;
    return SW_LIST_OTHER_KEY;
}

static void keep_in_view(sw_list *list, const sw_list_layout *layout)
{
    const int height = sw_height_of(layout->body);
    if (list->is_menu)
        list->scroll = sw_clamp(list->scroll, layout->selected_top + layout->selected_rows - height,
                                layout->selected_top);
    list->scroll = sw_clamp(list->scroll, 0, layout->rows - height);
}

sw_point sw_list_draw(const sw_terminal *terminal, sw_list *list)
{
    const sw_list_layout layout = sw_list_measure(terminal, list);
    keep_in_view(list, &layout);
    return sw_list_draw_in(terminal, list, &layout);
}

/* A click outside the box closes it. */
static int item_for_click(const sw_terminal *terminal, const sw_list *list,
                          const sw_list_layout *layout)
{
    const sw_point click = terminal->keyboard.pointer;
    sw_list_item item;
    int row = layout->body.min.y - list->scroll;
    for (int i = 0; list->is_menu && sw_rect_holds(layout->body, click) &&
                    sw_list_fetch(terminal, list, i, &item);
         i++) {
        row += sw_list_rows_of(terminal, layout, &item, sw_width_of(layout->body));
        if (row > click.y)
            return i;
    }
    return sw_rect_holds(layout->box, click) ? SW_LIST_OTHER_KEY : SW_LIST_CLOSED;
}

static bool speak_item(const sw_terminal *terminal, const sw_list *list, int index,
                       const char *before)
{
    sw_list_item item;
    if (!sw_list_fetch(terminal, list, index, &item))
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
    const sw_details details = sw_list_details(list);
    speak_item(terminal, list, list->selected, before);
    sw_speak_details(terminal, &details);
}

/* If a list opens at its end, only its last entries are spoken. */
static void speak(const sw_terminal *terminal, sw_list *list)
{
    enum { TAIL = 20 };
    int index =
        list->scroll == SW_LIST_END ? sw_max(0, sw_list_measure(terminal, list).count - TAIL) : 0;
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

static void move_by(const sw_terminal *terminal, sw_list *list, const sw_list_layout *layout,
                    int rows)
{
    if (list->is_menu) {
        list->selected = sw_clamp(list->selected + rows, 0, layout->count - 1);
        speak_selected(terminal, list, "");
    } else {
        list->scroll += rows;
    }
}

/* An item that has details is not chosen until they have been shown. */
static int pick(const sw_terminal *terminal, sw_list *list, const sw_list_layout *layout,
                sw_key key)
{
    const int index = key == SW_KEY_CLICK ? item_for_click(terminal, list, layout)
                                          : item_for_key(terminal, list, key);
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
        const sw_list_layout layout = sw_list_measure(terminal, list);
        keep_in_view(list, &layout);
        const sw_key key = sw_terminal_get_key(terminal, sw_list_draw_in(terminal, list, &layout));
        const int moved = movement(terminal, key, sw_height_of(layout.body) - 1);
        list->other = key ? key : list->other;
        if (key == SW_KEY_ENTER && list->is_menu && layout.count)
            return list->selected;
        if (key == SW_KEY_ESCAPE || key == SW_KEY_ENTER || key == SW_KEY_RIGHT_CLICK)
            break;
        if (moved)
            move_by(terminal, list, &layout, moved);
        else if (key != SW_KEY_NONE)
            return pick(terminal, list, &layout, key);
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
