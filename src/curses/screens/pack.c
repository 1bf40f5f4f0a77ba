#include "curses/screens/pack.h"

#include <stdio.h>

#include "curses/panes/in_sight.h"
#include "curses/terminal/speech.h"
#include "curses/words/describe.h"

static const sw_kind *carried_kind(const sw_session *session, int index)
{
    static const sw_slot_sort order[] = {SW_TOOL_SLOT, SW_NO_SLOT, SW_REGALIA};
    const sw_kind *kind;
    for (size_t sort = 0; sort < sizeof order / sizeof *order; sort++)
        for (int i = 0; (kind = sw_content_kind(session->content, i)) != NULL; i++)
            if (sw_view_carried(sw_session_view(session), kind) &&
                sw_kind_slot(kind) == order[sort] && index-- == 0)
                return kind;
    return NULL;
}

static bool pack_item(const void *session, int index, sw_list_item *item)
{

    const sw_kind *kind = carried_kind(session, index);
    if (!kind)
        return false;
    const sw_view *view = sw_session_view(session);
    const int count = sw_view_carried(view, kind);
    const char *name = sw_kind_name(kind, count);
    item->key = sw_letter_for(((const sw_session *)session)->terminal, index);
    if (sw_kind_slot(kind) == SW_REGALIA)
        snprintf(item->text, sizeof item->text, "%.60s (worn). %.900s", name,
                 sw_kind_description(kind));
    else if (sw_kind_slot(kind) == SW_TOOL_SLOT)
        snprintf(item->text, sizeof item->text, "%.60s (%d left here). %.900s", name,
                 sw_view_charges(view, kind), sw_view_describe_effect(view, kind).text);
    else
        snprintf(item->text, sizeof item->text, "%d %.60s. %.900s", count, name,
                 sw_view_describe_effect(view, kind).text);
    item->style = sw_kind_slot(kind) == SW_NO_SLOT ? SW_NORMAL : SW_IN(sw_kind_colour(kind));
    return true;
}

/* The target after `previous`, wrapping round to the first. NULL if the item has no target. */
static const sw_thing *next_target(const sw_view *view, sw_command use, const sw_thing *previous)
{
    for (int lap = 0; lap < 2; lap++, previous = NULL) {
        while ((previous = sw_next_in_sight(view, previous)) != NULL) {
            use.at = previous->at;
            if (previous == sw_view_thing_at(view, use.at, 0) &&
                sw_view_forecast(view, use).possible)
                return previous;
        }
    }
    return NULL;
}

static sw_key ask_about_target(sw_session *session, sw_command use, const sw_thing *target)
{
    const sw_view *view = sw_session_view(session);
    const sw_forecast forecast = sw_view_forecast(view, use);
    char text[1400];
    snprintf(text, sizeof text, "%.1000s\nOn the %s, %.40s: %s%s%s.",
             sw_view_describe_effect(view, use.kind).text, sw_kind_name(target->kind, 1),
             sw_describe_position(view, target->at).text, forecast.cost,
             *forecast.effect ? "; " : "", forecast.effect);
    const sw_point cursor =
        sw_draw_panes(session->terminal, view, &session->camera,
                      (sw_pane_options){target->at, sw_kind_name(use.kind, 1), text, false});
    sw_draw_hints(session->terminal, "arrows|next target|Enter|use it|Esc|keep it");
    sw_speak(session->terminal,
             "Arrows choose another target, Enter uses it, and Escape keeps it.");
    return sw_terminal_get_key(session->terminal, cursor);
}

/* If there is no target, the command is still submitted, so that the game's refusal says why. */
static void use(sw_session *session, const sw_kind *kind)
{
    const sw_view *view = sw_session_view(session);
    sw_command command = {.type = SW_COMMAND_USE, .kind = kind};
    const sw_thing *target = sw_kind_is_aimed(kind) ? next_target(view, command, NULL) : NULL;
    for (sw_key key = SW_KEY_NONE; target && key != SW_KEY_ENTER;) {
        if (key == SW_KEY_ESCAPE)
            return;
        if (key != SW_KEY_NONE)
            target = next_target(view, command, target);
        command.at = target->at;
        key = ask_about_target(session, command, target);
    }
    sw_session_submit(session, command);
}

void sw_use_tool(sw_session *session, int slot)
{
    const sw_kind *kind = carried_kind(session, slot);
    if (kind && sw_kind_slot(kind) == SW_TOOL_SLOT)
        use(session, kind);
    else
        sw_session_notify(session, "You have no tool in that slot.");
}

static sw_list pack_menu(sw_session *session, const char *title, const char *hints)
{
    sw_list list = sw_session_menu(session, title, pack_item, session);
    list.is_menu = carried_kind(session, 0) != NULL;
    list.introduction = list.is_menu ? NULL : "Your pack is empty.";
    list.hints = list.is_menu ? hints : "Esc|back";
    return list;
}

static void drop(sw_session *session, int index)
{
    sw_session_submit(session,
                      (sw_command){.type = SW_COMMAND_DROP, .kind = carried_kind(session, index)});
}

void sw_show_pack(sw_session *session)
{
    sw_terminal *terminal = session->terminal;
    sw_list list =
        pack_menu(session, "Pack",
                  "arrows|select|Enter|use|{drop}|drop, or swap for what is underfoot|Esc|back");
    int chosen;
    bool drops;
    do {
        chosen = sw_list_step(terminal, &list);
        drops = list.is_menu && chosen == SW_LIST_OTHER_KEY &&
                sw_action_for_key(sw_terminal_keys(terminal), list.other) == SW_ACTION_DROP;
    } while (chosen == SW_LIST_OTHER_KEY && !drops &&
             !sw_key_closes(terminal, list.other, SW_ACTION_PACK));
    if (chosen >= 0)
        use(session, carried_kind(session, chosen));
    else if (drops)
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
