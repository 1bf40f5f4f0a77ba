#include "curses/screens/command_menu.h"

#include <stdio.h>

/* The menu lists every action except the one that opens it. */
static sw_key_action menu_entry(int index)
{
    return (sw_key_action)(index + (index >= SW_ACTION_MENU));
}

static bool menu_item(const void *context, int index, sw_list_item *item)
{
    const sw_session *session = context;
    const sw_key_action action = menu_entry(index);
    if (action >= sw_key_actions_end(sw_session_status(session)->developer))
        return false;
    const sw_keys *keys = &sw_terminal_keys(session->terminal)->keys[action];
    item->key = keys->count ? keys->at[0] : SW_KEY_NONE;
    snprintf(item->label, sizeof item->label, "%.60s", sw_key_name(item->key).text);
    snprintf(item->text, sizeof item->text, "%s", sw_key_actions[action].help);
    return true;
}

sw_key_action sw_choose_command(sw_session *session)
{
    sw_list list = sw_session_menu(session, "Commands", menu_item, session);
    const int chosen = sw_list_run(session->terminal, &list);
    return chosen >= 0 ? menu_entry(chosen) : SW_NO_ACTION;
}
