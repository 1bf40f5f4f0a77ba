/* The map, and the menu of every command. */
#include <stdio.h>

#include "curses/screens/bindings.h"
#include "curses/screens/list.h"
#include "curses/screens/screens.h"

static const char *hints_for(const sw_view *view)
{
    const sw_status *status = sw_view_status(view);
    const sw_thing *thing;
    for (int i = 0; (thing = sw_view_thing_at(view, status->at, i)) != NULL; i++) {
        if (sw_kind_class(thing->kind) == SW_WAY_DOWN && thing->state != SW_BARRED)
            return ">|take the way down|x|look|i|pack|Enter|menu|?|help";
        if (sw_kind_slot(thing->kind) != SW_NO_SLOT && thing->state != SW_EMPTY)
            return "i|then|d|to swap for what is underfoot|x|look|Enter|menu|?|help";
    }
    if (status->developer)
        return "J|jump|P|place|T|trace|M|whole map|x|look|Enter|menu|?|help";
    return "arrows|step|.|wait|f|leap|o|explore|x|look|i|pack|Enter|menu|?|help";
}

static void draw_last_row(const sw_session *session)
{
    const char *trouble = session->keeper ? session->keeper->trouble : "";
    char warning[200];
    snprintf(warning, sizeof warning, "Could not save: %s.", trouble);
    if (*trouble && session->warned)
        sw_draw_notice(session->terminal, warning, " S again exits anyway.");
    else if (session->notice)
        sw_draw_notice(session->terminal, session->notice, "");
    else if (*trouble)
        sw_draw_notice(session->terminal, warning, " Will keep trying.");
    else
        sw_draw_hints(session->terminal, hints_for(sw_session_view(session)));
}

void sw_play(sw_session *session)
{
    const sw_status *status = sw_session_status(session);
    session->leaving = false;
    while (status->fate == SW_PLAYING && !session->leaving && !session->terminal->quitting) {
        const sw_point cursor = sw_session_draw(session);
        draw_last_row(session);
        const sw_key key = sw_terminal_ask(session->terminal, cursor);
        const sw_binding *binding = sw_binding_for(status->developer, key);
        if (key != SW_KEY_NONE)
            session->notice = binding || key == SW_KEY_ESCAPE
                                  ? NULL
                                  : "That key does nothing. Press ? for help, or Enter for a menu.";
        if (binding)
            sw_binding_run(binding, session);
    }
}

/* The menu leaves out only itself, and puts the steps last since they are seldom wanted there. */
static const sw_binding *menu_entry(const sw_session *session, int index)
{
    const sw_binding *binding;
    for (int steps = 0; steps < 2; steps++)
        for (int i = 0; (binding = sw_binding_at(sw_session_status(session)->developer, i)) != NULL;
             i++)
            if ((binding->command.type == SW_COMMAND_STEP) == steps &&
                binding->run != sw_show_menu && index-- == 0)
                return binding;
    return NULL;
}

static bool menu_item(const void *session, int index, sw_item *item)
{
    const sw_binding *binding = menu_entry(session, index);
    if (!binding)
        return false;
    item->key = binding->command.type == SW_COMMAND_STEP ? SW_KEY_NONE : binding->keys[0];
    snprintf(item->label, sizeof item->label, "%s", sw_key_name(binding->keys[0]).text);
    snprintf(item->text, sizeof item->text, "%s", binding->help);
    return true;
}

void sw_show_menu(sw_session *session)
{
    sw_list list = {.title = "Commands",
                    .source = menu_item,
                    .context = session,
                    .draw_backdrop = sw_session_backdrop,
                    .backdrop = session,
                    .least_top = 1,
                    .is_menu = true};
    const int chosen = sw_list_run(session->terminal, &list);
    if (chosen >= 0)
        sw_binding_run(menu_entry(session, chosen), session);
}
