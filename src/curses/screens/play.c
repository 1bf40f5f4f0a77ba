/* The map, and the menu of every command. */
#include <stdio.h>
#include <string.h>

#include "curses/screens/screens.h"

#define USUAL_HINTS "{look}|look|{pack}|pack|{menu}|menu|{help}|help"

static const char *hints_for(const sw_view *view)
{
    const sw_status *status = sw_view_status(view);
    const sw_thing *thing;
    for (int i = 0; (thing = sw_view_thing_at(view, status->at, i)) != NULL; i++) {
        if (sw_kind_class(thing->kind) == SW_WAY_DOWN && thing->state != SW_BARRED)
            return "{descend}|take the way down|" USUAL_HINTS;
        if (sw_kind_slot(thing->kind) != SW_NO_SLOT && thing->state != SW_EMPTY)
            return "{drop}|swap for what is underfoot|" USUAL_HINTS;
    }
    if (status->developer)
        return "{jump}|jump|{place}|place|{trace}|trace|{map}|whole map|" USUAL_HINTS;
    return "{steps}|step|{wait}|wait|{leap}|leap|{explore}|explore|" USUAL_HINTS;
}

void sw_draw_last_row(const sw_session *session)
{
    const sw_terminal *terminal = session->terminal;
    const char *trouble = session->keeper ? session->keeper->trouble : "";
    const int unrecorded = session->recorder ? session->recorder->trouble : 0;
    char warning[200];
    char again[200];
    snprintf(warning, sizeof warning, "Could not %s: %s.",
             *trouble ? "save" : "add to the recording", *trouble ? trouble : strerror(unrecorded));
    snprintf(again, sizeof again, " %s again exits anyway.",
             sw_first_key(sw_terminal_keys(terminal), SW_DO_SAVE).text);
    if (*trouble && session->warned)
        sw_draw_notice(terminal, warning, again);
    else if (*session->notice)
        sw_draw_notice(terminal, session->notice, "");
    else if (*trouble || unrecorded)
        sw_draw_notice(terminal, warning, " Will keep trying.");
    else
        sw_draw_hints(terminal, hints_for(sw_session_view(session)));
}

/* As other roguelikes have them: on the letters, the number pad, and the pad without Num Lock. */
static bool is_diagonal(sw_key key)
{
    return (key >= SW_KEY_HOME && key <= SW_KEY_PAGE_DOWN) ||
           (key <= '~' && strchr("yubnYUN7913", key));
}

static void explain_key(sw_session *session, sw_key key)
{
    const sw_keymap *keymap = sw_terminal_keys(session->terminal);
    if (is_diagonal(key))
        sw_session_notify(session,
                          "Her Highness walks four ways only: north, south, east and west.");
    else
        sw_session_notify(session, "That key does nothing. Press %s for help, or %s for a menu.",
                          sw_first_key(keymap, SW_DO_HELP).text,
                          sw_first_key(keymap, SW_DO_MENU).text);
}

static void answer(sw_session *session, sw_key key)
{
    const sw_action action = sw_action_for(sw_terminal_keys(session->terminal), key);
    *session->notice = '\0';
    session->aside = NULL;
    if (action < sw_actions_end(sw_session_status(session)->developer))
        sw_perform(session, action);
    else if (key == SW_KEY_CLICK || key == SW_KEY_RIGHT_CLICK)
        sw_click_on_map(session, key);
    else if (key != SW_KEY_ESCAPE && key < SW_KEY_CLICK)
        explain_key(session, key);
}

void sw_play(sw_session *session)
{
    const sw_status *status = sw_session_status(session);
    session->leaving = false;
    sw_report_arrival(&session->report, session->terminal, sw_session_view(session));
    while (status->fate == SW_PLAYING && !session->leaving && !session->terminal->quitting) {
        sw_report_standing(&session->report, session->terminal, sw_session_view(session));
        const sw_point cursor = sw_session_draw(session);
        sw_draw_last_row(session);
        const sw_key key = sw_terminal_ask(session->terminal, cursor);
        if (key != SW_KEY_NONE)
            answer(session, key);
    }
}

/* The menu leaves out only itself. */
static sw_action menu_entry(int index)
{
    return (sw_action)(index + (index >= SW_DO_MENU));
}

static bool menu_item(const void *context, int index, sw_item *item)
{
    const sw_session *session = context;
    const sw_action action = menu_entry(index);
    if (action >= sw_actions_end(sw_session_status(session)->developer))
        return false;
    const sw_keys *keys = &sw_terminal_keys(session->terminal)->keys[action];
    item->key = keys->count ? keys->at[0] : SW_KEY_NONE;
    snprintf(item->label, sizeof item->label, "%.60s", sw_key_name(item->key).text);
    snprintf(item->text, sizeof item->text, "%s", sw_actions[action].help);
    return true;
}

void sw_show_menu(sw_session *session)
{
    sw_list list = sw_session_menu(session, "Commands", menu_item, session);
    const int chosen = sw_list_run(session->terminal, &list);
    if (chosen >= 0)
        sw_perform(session, menu_entry(chosen));
}
