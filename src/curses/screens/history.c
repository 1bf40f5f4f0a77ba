#include "curses/screens/history.h"

#include <stdio.h>

#include "curses/panes/crawl.h"

typedef struct history {
    const sw_view *view;
    bool only_announcements, spoken;
} history;

static const sw_line *nth_line(const history *shown, int index)
{
    const sw_line *line;
    if (!shown->only_announcements)
        return sw_view_line(shown->view, index);
    for (int i = 0; (line = sw_view_line(shown->view, i)) != NULL; i++)
        if (line->tone == SW_TONE_ANNOUNCEMENT && index-- == 0)
            return line;
    return NULL;
}

static bool history_item(const void *context, int index, sw_list_item *item)
{
    const sw_line *line = nth_line(context, index);
    if (!line)
        return false;
    snprintf(item->label, sizeof item->label, "%5d%s", line->turn,
             line->tone == SW_TONE_ANNOUNCEMENT && !((const history *)context)->spoken ? " *"
                                                                                       : "  ");
    sw_line_text(line, item->text, sizeof item->text);
    item->style = sw_tone_style(line->tone);
    return true;
}

void sw_show_history(sw_session *session)
{
    history shown = {sw_session_view(session), false, session->terminal->screen_reader};
    sw_list list = {.source = history_item, .context = &shown, .scroll = SW_LIST_END};
    for (;;) {
        list.title = shown.only_announcements ? "History: announcements"
                                              : "History, by turn (* announcement)";
        list.title = shown.spoken ? "History, by turn" : list.title;
        list.hints = shown.only_announcements
                         ? "arrows|scroll|PgUp|page|Tab|everything|Esc|back"
                         : "arrows|scroll|PgUp|page|Tab|only announcements|Esc|back";
        if (sw_list_step(session->terminal, &list) == SW_LIST_CLOSED ||
            sw_key_closes(session->terminal, list.other, SW_ACTION_HISTORY))
            return;
        if (sw_list_sideways(session->terminal, &list)) {
            shown.only_announcements = !shown.only_announcements;
            list.scroll = SW_LIST_END;
        }
    }
}
