#include "curses/screens/command_menu.h"

#include <stdio.h>

/* The menu lists every action that is offered, except the one that opens it. Those of etudes and
 * lessons come first. */
static sw_key_action menu_entry(const sw_session *session, int index)
{
    static const struct {
        sw_key_action first, last;
    } groups[] = {{SW_ACTION_UNDO, SW_ACTION_JUMP - 1},
                  {0, SW_ACTION_UNDO - 1},
                  {SW_ACTION_JUMP, SW_KEY_ACTIONS - 1}};
    for (size_t i = 0; i < sizeof groups / sizeof *groups; i++)
        for (sw_key_action action = groups[i].first; action <= groups[i].last; action++)
            if (action != SW_ACTION_MENU && sw_session_allows(session, action) && index-- == 0)
                return action;
    return SW_NO_ACTION;
}

static bool menu_item(const void *context, int index, sw_list_item *item)
{
    const sw_session *session = context;
    const sw_key_action action = menu_entry(session, index);
    if (action == SW_NO_ACTION)
        return false;
    item->key = sw_key_for_action(sw_terminal_keys(session->terminal), action);
    snprintf(item->label, sizeof item->label, "%.60s", sw_key_name(item->key).text);
    snprintf(item->text, sizeof item->text, "%s", sw_key_actions[action].help);
    return true;
}

sw_key_action sw_choose_command(sw_session *session)
{
    sw_list list = sw_session_menu(session, "Commands", menu_item, session);
    const int chosen = sw_list_run(session->terminal, &list);
    return chosen >= 0 ? menu_entry(session, chosen) : SW_NO_ACTION;
}
