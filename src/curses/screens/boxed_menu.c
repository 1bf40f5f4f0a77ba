#include "curses/screens/boxed_menu.h"

#include <stdio.h>

static bool choice_item(const void *choices, int index, sw_list_item *item)
{
    const sw_choice *choice = (const sw_choice *)choices + index;
    if (!choice->text)
        return false;
    item->key = choice->key;
    snprintf(item->text, sizeof item->text, "%s", choice->text);
    return true;
}

static void draw_nothing(void *backdrop)
{
    (void)backdrop;
}

sw_list sw_boxed_menu(const char *title, sw_list_source *source, const void *context)
{
    return (sw_list){.title = title,
                     .source = source,
                     .context = context,
                     .draw_backdrop = draw_nothing,
                     .is_menu = true};
}

sw_list sw_menu_of(const char *title, const sw_choice *choices, void (*draw)(void *),
                   void *backdrop)
{
    sw_list list = sw_boxed_menu(title, choice_item, choices);
    list.hints = "arrows|select|Enter|choose";
    list.draw_backdrop = draw ? draw : draw_nothing;
    list.backdrop = backdrop;
    return list;
}

void sw_show_text(sw_terminal *terminal, const char *title, const char *text)
{
    static const sw_choice choices[] = {{SW_KEY_NONE, "Carry on"}, {0}};
    sw_list list = sw_menu_of(title, choices, NULL, NULL);
    list.introduction = text;
    sw_list_run(terminal, &list);
}
