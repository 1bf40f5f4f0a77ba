#include <stdio.h>

#include "curses/screens/list.h"
#include "curses/screens/screens.h"

static const sw_kind *carried_kind(const sw_session *session, int index)
{
    const sw_kind *kind;
    for (int i = 0; (kind = sw_content_kind(session->content, i)) != NULL; i++)
        if (sw_view_carried(sw_session_view(session), kind) && index-- == 0)
            return kind;
    return NULL;
}

static bool pack_item(const void *session, int index, sw_item *item)
{
    static const char keys[] = "abcdefg"; /* from h on, the letters move the selection */
    const sw_kind *kind = carried_kind(session, index);
    if (!kind)
        return false;
    const sw_view *view = sw_session_view(session);
    const int count = sw_view_carried(view, kind);
    if (index < (int)sizeof keys - 1) {
        item->label[0] = keys[index];
        item->key = (unsigned char)keys[index];
    }
    snprintf(item->text, sizeof item->text, "%d %.60s. %.900s", count, sw_kind_name(kind, count),
             sw_view_describe_effect(view, kind).text);
    return true;
}

void sw_show_pack(sw_session *session)
{
    const bool empty = !carried_kind(session, 0);
    sw_list list = {.title = "Pack",
                    .introduction = empty ? "Your pack is empty." : NULL,
                    .hints = empty ? "Esc|back" : "arrows|select|Enter|use|Esc|back",
                    .source = pack_item,
                    .context = session,
                    .draw_backdrop = sw_session_backdrop,
                    .backdrop = session,
                    .is_menu = true};
    int chosen;
    do
        chosen = sw_list_step(session->terminal, &list);
    while (chosen == SW_LIST_OTHER_KEY && !empty && list.other != 'i' && list.other != 'q');
    if (chosen >= 0)
        sw_session_submit(
            session, (sw_command){.type = SW_COMMAND_USE, .kind = carried_kind(session, chosen)});
}
