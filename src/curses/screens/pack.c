#include "curses/screens/pack.h"

#include <stdio.h>

#include "curses/panes/forecast.h"
#include "curses/screens/carried.h"
#include "curses/screens/preview.h"
#include "curses/words/moves.h"
#include "softwind/wares.h"

/* The forecast for using it now, on its first target if it is aimed; or "". */
static sw_spoken_text describe_use(const sw_session *session, const sw_kind *kind)
{
    const sw_view *view = sw_session_view(session);
    const sw_command use = sw_nth_use(view, kind, 0);
    const sw_forecast forecast = sw_shown_forecast(session->terminal, view, use);
    sw_spoken_text words = {""};
    if (forecast.possible)
        sw_add_spoken(&words, " %s%s: %s.", sw_kind_is_aimed(kind) ? "Now, " : "Now",
                      sw_kind_is_aimed(kind) ? sw_describe_move(view, use).text : "",
                      sw_describe_forecast(forecast).text);
    return words;
}

static bool pack_item(const void *session, int index, sw_list_item *item)
{
    const sw_kind *kind = sw_carried_kind(session, index);
    if (!kind)
        return false;
    const sw_view *view = sw_session_view(session);
    const int count = sw_view_carried(view, kind);
    const char *name = sw_kind_name(kind, count);
    const sw_terminal *terminal = ((const sw_session *)session)->terminal;
    const sw_key letter = sw_letter_for(terminal, index);
    if (sw_action_for_key(sw_terminal_keys(terminal), letter) != SW_ACTION_PREVIEW)
        item->key = letter;
    if (sw_kind_slot(kind) == SW_REGALIA)
        snprintf(item->text, sizeof item->text, "%.60s (worn). %.700s %.200s", name,
                 sw_view_describe_effect(view, kind).text,
                 sw_view_describe_partners(view, kind).text);
    else if (sw_kind_slot(kind) == SW_TOOL_SLOT)
        snprintf(item->text, sizeof item->text, "%.60s (%d left here). %.600s%.300s", name,
                 sw_view_charges(view, kind), sw_view_describe_effect(view, kind).text,
                 describe_use(session, kind).text);
    else
        snprintf(item->text, sizeof item->text, "%d %.60s. %.600s%.300s", count, name,
                 sw_view_describe_effect(view, kind).text, describe_use(session, kind).text);
    item->style = sw_kind_slot(kind) == SW_NO_SLOT ? SW_NORMAL : SW_IN(sw_kind_colour(kind));
    return true;
}

static void use(sw_session *session, const sw_kind *kind)
{
    if (sw_kind_is_aimed(kind))
        sw_preview_use(session, kind);
    else
        sw_session_submit(session, (sw_command){.type = SW_COMMAND_USE, .kind = kind});
}

static sw_list pack_menu(sw_session *session, const char *title, const char *hints)
{
    sw_list list = sw_session_menu(session, title, pack_item, session);
    list.is_menu = sw_carried_kind(session, 0) != NULL;
    list.introduction = list.is_menu ? NULL : "Your pack is empty.";
    list.hints = list.is_menu ? hints : "Esc|back";
    return list;
}

static void drop(sw_session *session, int index)
{
    sw_session_submit(
        session, (sw_command){.type = SW_COMMAND_DROP, .kind = sw_carried_kind(session, index)});
}

void sw_show_pack(sw_session *session)
{
    sw_terminal *terminal = session->terminal;
    sw_list list = pack_menu(
        session, "Pack",
        "Enter|use|{preview}|preview|{drop}|drop, or swap for what is underfoot|Esc|back");
    int chosen;
    sw_key_action action;
    do {
        chosen = sw_list_step(terminal, &list);
        action = list.is_menu && chosen == SW_LIST_OTHER_KEY
                     ? sw_action_for_key(sw_terminal_keys(terminal), list.other)
                     : SW_NO_ACTION;
    } while (chosen == SW_LIST_OTHER_KEY && action != SW_ACTION_DROP &&
             action != SW_ACTION_PREVIEW && !sw_key_closes(terminal, list.other, SW_ACTION_PACK));
    if (chosen >= 0)
        use(session, sw_carried_kind(session, chosen));
    else if (action == SW_ACTION_PREVIEW)
        sw_preview_use(session, sw_carried_kind(session, list.selected));
    else if (action == SW_ACTION_DROP)
        drop(session, list.selected);
}

void sw_choose_to_drop(sw_session *session)
{
    sw_list list = pack_menu(session, "Drop",
                             "arrows|select|Enter|drop, or swap for what is underfoot|Esc|back");
    const int chosen = sw_list_run(session->terminal, &list);
    if (chosen >= 0)
        drop(session, chosen);
}
