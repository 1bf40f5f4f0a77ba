#include "curses/screens/chest.h"

#include <stdio.h>

#include "curses/panes/thing_glyphs.h"
#include "curses/words/items.h"
#include "softwind/advice.h"
#include "softwind/wares.h"

typedef struct offer {
    const sw_terminal *terminal;
    const sw_view *view;
    const sw_thing *chest;
} offer;

static bool offer_item(const void *context, int index, sw_list_item *item)
{
    const offer *shown = context;
    if (index >= 2)
        return false;
    const sw_kind *kind = shown->chest->offers[index];
    item->key = sw_letter_for(shown->terminal, index);
    const sw_description slot = sw_describe_slot(kind);
    const sw_description partners = sw_view_describe_partners(shown->view, kind);
    const bool owned = sw_kind_slot(kind) && sw_view_carried(shown->view, kind);
    item->sign = sw_kind_cell(shown->terminal, kind, SW_BOLD_IN(sw_kind_colour(kind)));
    snprintf(item->text, sizeof item->text, "%.60s. %.60s%s%.600s%s%.200s%s", sw_kind_name(kind, 1),
             slot.text, *slot.text ? ". " : "", sw_view_describe_effect(shown->view, kind).text,
             *partners.text ? "\n" : "", partners.text, owned ? "\nYou have this already." : "");
    return true;
}

bool sw_choose_at_chest(sw_session *session, sw_direction direction)
{
    const sw_view *view = sw_session_view(session);
    const offer shown = {session->terminal, view,
                         sw_view_thing_at(view, sw_step(sw_view_status(view)->at, direction), 0)};
    if (!shown.chest || shown.chest->state != SW_OFFERING ||
        sw_view_status(view)->fate != SW_PLAYING)
        return false;
    sw_list list = sw_session_menu(session, "Take one", offer_item, &shown);
    char cost[80];
    snprintf(cost, sizeof cost, "Taking one is a turn: %s.", sw_view_forecast_choice(view).cost);
    list.introduction = cost;
    list.hints = "arrows|select|Enter|take|Esc|decide later";
    const int chosen = sw_list_run(session->terminal, &list);
    if (chosen >= 0)
        sw_session_submit(
            session, (sw_command){.type = SW_COMMAND_CHOOSE, .kind = shown.chest->offers[chosen]});
    return true;
}
