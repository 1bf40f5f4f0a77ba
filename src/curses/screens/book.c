#include "curses/screens/book.h"

#include <stdio.h>

#include "curses/panes/thing_glyphs.h"
#include "curses/screens/who_goes_where.h"

typedef struct page {
    const sw_session *session;
    sw_class class_;
} page;

static bool kind_item(const void *context, int index, sw_list_item *item)
{
    const page *open = context;
    const sw_view *view = sw_session_view(open->session);
    const sw_kind *kind;
    for (int i = 0; (kind = sw_content_kind(open->session->content, i)) != NULL; i++) {
        if (sw_kind_class(kind) != open->class_ || !sw_view_has_met(view, kind) || index-- > 0)
            continue;
        item->sign = sw_kind_cell(open->session->terminal, kind, SW_BOLD_IN(sw_kind_colour(kind)));
        snprintf(item->label, sizeof item->label, "%s", sw_kind_name(kind, 1));
        snprintf(item->text, sizeof item->text, "%.1000s\n ",
                 sw_view_describe_kind(view, kind).text);
        return true;
    }
    return false;
}

void sw_show_book(sw_session *session)
{
    const page pages[] = {{session, SW_MONSTER}, {session, SW_LOOT}};
    sw_list lists[] = {
        {.title = "Book: monsters met",
         .source = kind_item,
         .context = &pages[0],
         .hints = "arrows|scroll|Space|page|Tab|items|Esc|back"},
        {.title = "Book: items met",
         .source = kind_item,
         .context = &pages[1],
         .hints = "arrows|scroll|Space|page|Tab|what stops whom|Esc|back"},
        {.title = "Book: what stops whom (a dash is no way through)",
         .source = sw_who_goes_where_item,
         .context = session->terminal,
         .hints = "arrows|scroll|Tab|monsters|Esc|back"},
    };
    enum { PAGES = sizeof lists / sizeof *lists };
    for (int open = 0;;) {
        sw_list *list = &lists[open];
        list->introduction =
            list->source(list->context, 0, &(sw_list_item){0}) ? NULL : "None yet.";
        const bool closed = sw_list_step(session->terminal, list) == SW_LIST_CLOSED;
        if (session->terminal->screen_reader && open + 1 < PAGES)
            open++; /* a screen reader gets all the pages together */
        else if (closed || sw_key_closes(session->terminal, list->other, SW_ACTION_BOOK))
            return;
        else
            open = (open + PAGES + sw_list_sideways(session->terminal, list)) % PAGES;
    }
}
