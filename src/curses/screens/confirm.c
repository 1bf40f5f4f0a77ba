#include "curses/screens/confirm.h"

#include "curses/panes/last_row.h"
#include "curses/screens/boxed_menu.h"
#include "curses/screens/list.h"

static bool moves(const sw_terminal *terminal, sw_key key)
{
    const sw_key_action action = sw_action_for_key(sw_terminal_keys(terminal), key);
    return action == SW_ACTION_WAIT || sw_is_step(action) || sw_is_run(action);
}

bool sw_confirm(sw_terminal *terminal, const char *question, void (*draw)(void *), void *backdrop)
{
    static const sw_choice answers[] = {{'n', "No"}, {SW_KEY_NONE, "Yes"}, {0}};
    const char *how = moves(terminal, 'y') ? " Enter to answer " : " (y/n) Enter: menu ";
    sw_key key = SW_KEY_NONE;
    while (key == SW_KEY_NONE) {
        sw_erase_screen(terminal);
        if (draw)
            draw(backdrop);
        key = sw_terminal_get_key(terminal, sw_draw_whole_notice(terminal, question, how));
    }
    if (key != SW_KEY_ENTER)
        return (key == 'y' || key == 'Y') && !moves(terminal, key);
    sw_list list = sw_menu_of("", answers, draw, backdrop);
    list.introduction = question;
    return sw_list_run(terminal, &list) == 1;
}
