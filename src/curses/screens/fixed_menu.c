#include "curses/screens/fixed_menu.h"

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

sw_list sw_menu_of(const char *title, const sw_choice *choices, void (*draw)(void *),
                   void *backdrop)
{
    return (sw_list){.title = title,
                     .hints = "arrows|select|Enter|choose",
                     .source = choice_item,
                     .context = choices,
                     .draw_backdrop = draw ? draw : draw_nothing,
                     .backdrop = backdrop,
                     .is_menu = true};
}

void sw_show_text(sw_terminal *terminal, const char *title, const char *text)
{
    static const sw_choice choices[] = {{SW_KEY_NONE, "Carry on"}, {0}};
    sw_list list = sw_menu_of(title, choices, NULL, NULL);
    list.introduction = text;
    sw_list_run(terminal, &list);
}
