#include "curses/screens/carried.h"

#include "curses/panes/in_sight.h"
#include "softwind/forecast.h"

const sw_kind *sw_carried_kind(const sw_session *session, int index)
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

const sw_kind *sw_tool_for(const sw_session *session, sw_key_action action)
{
    const sw_kind *kind = sw_carried_kind(session, (int)(action - SW_ACTION_TOOL_1));
    return kind && sw_kind_slot(kind) == SW_TOOL_SLOT ? kind : NULL;
}

static bool is_target(const sw_view *view, const sw_kind *kind, const sw_thing *thing)
{
    const sw_command use = {.type = SW_COMMAND_USE, .kind = kind, .at = thing->at};
    return thing == sw_view_thing_at(view, thing->at, 0) && sw_view_forecast(view, use).possible;
}

int sw_count_uses(const sw_view *view, const sw_kind *kind)
{
    int count = 0;
    if (!sw_kind_is_aimed(kind))
        return sw_view_forecast(view, (sw_command){.type = SW_COMMAND_USE, .kind = kind}).possible;
    for (const sw_thing *thing = NULL; (thing = sw_next_in_sight(view, thing)) != NULL;)
        count += is_target(view, kind, thing);
    return count;
}

sw_command sw_nth_use(const sw_view *view, const sw_kind *kind, int index)
{
    const sw_thing *thing = NULL;
    while (sw_kind_is_aimed(kind) && (thing = sw_next_in_sight(view, thing)) != NULL)
        if (is_target(view, kind, thing) && index-- == 0)
            return (sw_command){.type = SW_COMMAND_USE, .kind = kind, .at = thing->at};
    return (sw_command){.type = SW_COMMAND_USE, .kind = kind};
}
