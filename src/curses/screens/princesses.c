#include "curses/screens/princesses.h"

#include <stdio.h>

#include "curses/screens/boxed_menu.h"
#include "softwind/view.h"

typedef struct princess_menu {
    const sw_terminal *terminal;
    const sw_content *content;
} princess_menu;

const sw_kind *sw_nth_princess(const sw_content *content, int index)
{
    const sw_kind *kind;
    for (int i = 0; (kind = sw_content_kind(content, i)) != NULL; i++)
        if (sw_kind_class(kind) == SW_PLAYER && index-- == 0)
            break;
    return kind;
}

static bool princess_item(const void *context, int index, sw_list_item *item)
{
    const princess_menu *menu = context;
    const sw_kind *kind = sw_nth_princess(menu->content, index);
    if (!kind)
        return false;
    item->key = sw_letter_for(menu->terminal, index);
    snprintf(item->text, sizeof item->text, "The %.60s\n%.900s\n ", sw_kind_name(kind, 1),
             sw_kind_description(kind));
    return true;
}

static void describe_princess(const void *context, int index, sw_details *details)
{
    const princess_menu *menu = context;
    const sw_kind *kind = sw_nth_princess(menu->content, index);
    const sw_description rules = sw_content_describe_rules(menu->content, kind);
    sw_add_details(details, SW_HEADING, "How the %s plays", sw_kind_name(kind, 1));
    sw_add_details(details, SW_NORMAL, "%s",
                   *rules.text ? rules.text
                               : "You step, leap and strike by the usual rules, which the lessons "
                                 "teach. Monsters flinch from you as you walk at them.");
}

const sw_kind *sw_choose_princess(sw_terminal *terminal, const sw_content *content,
                                  const sw_kind *current)
{
    const princess_menu menu = {terminal, content};
    sw_list list = sw_boxed_menu("Who goes down?", princess_item, &menu);
    list.describe = describe_princess;
    list.hints = "arrows|select|Enter|or click again: choose her|Esc|back";
    for (int i = 0; sw_nth_princess(content, i); i++)
        if (sw_nth_princess(content, i) == current)
            list.selected = i;
    const int chosen = sw_list_run(terminal, &list);
    return chosen < 0 ? current : sw_nth_princess(content, chosen);
}
