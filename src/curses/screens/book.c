#include "curses/screens/book.h"

#include <stdio.h>
#include <string.h>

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
        snprintf(item->label, sizeof item->label, "%-2s %s", sw_kind_glyph(kind, false),
                 sw_kind_name(kind, 1));
        snprintf(item->text, sizeof item->text, "%.1000s\n ",
                 sw_view_describe_kind(view, kind).text);
        return true;
    }
    return false;
}

/* To save room, the columns that differ little from these are left out. */
static bool is_shown(int column)
{
    static const char *const shown[] = {"monster", "player", "flinching", "flying", "leaping"};
    for (size_t i = 0; i < sizeof shown / sizeof *shown; i++)
        if (strcmp(sw_arbiter_column(column), shown[i]) == 0)
            return true;
    return false;
}

static bool arbiter_item(const void *context, int index, sw_list_item *item)
{
    const sw_class resident =
        (sw_class)(index - 1 + (index > SW_ANCHOR)); /* she never meets an anchor */
    size_t length = 0;
    (void)context;
    if (index > 0 && !sw_class_name(resident))
        return false;
    snprintf(item->label, sizeof item->label, "%s", index ? sw_class_name(resident) : "");
    item->style.bold = index == 0;
    for (int column = 0; sw_arbiter_column(column); column++) {
        const sw_cell_words cell = sw_arbiter_cell(resident, column);
        if (is_shown(column) && index == 0)
            length += (size_t)snprintf(item->text + length, sizeof item->text - length, "%-12s",
                                       sw_arbiter_column(column));
        else if (is_shown(column))
            length += (size_t)snprintf(item->text + length, sizeof item->text - length, "%c%-11s",
                                       cell.accepts ? '+' : '-', cell.action);
    }
    return true;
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
         .hints = "arrows|scroll|Space|page|Tab|who may enter a tile|Esc|back"},
        {.title = "Book: who may enter a tile (+) or not (-), and what follows",
         .source = arbiter_item,
         .hints = "arrows|scroll|Tab|monsters|Esc|back"},
    };
    enum { PAGES = sizeof lists / sizeof *lists };
    for (int open = 0;;) {
        sw_list *list = &lists[open];
        list->introduction =
            list->source(list->context, 0, &(sw_list_item){0}) ? NULL : "None yet.";
        const bool closed = sw_list_step(session->terminal, list) == SW_LIST_CLOSED;
        if (session->terminal->screen_reader && open == 0)
            open++; /* a screen reader gets the first two pages together */
        else if (closed || sw_key_closes(session->terminal, list->other, SW_ACTION_BOOK))
            return;
        else
            open = (open + PAGES + sw_list_sideways(session->terminal, list)) % PAGES;
    }
}
