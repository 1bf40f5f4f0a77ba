#include "curses/screens/book.h"

#include <stdio.h>

#include "curses/panes/thing_glyphs.h"
#include "curses/screens/boxed_menu.h"
#include "curses/screens/what_stops_whom.h"
#include "curses/words/record.h"
#include "files/profile_runs.h"
#include "softwind/edicts.h"
#include "softwind/feats.h"

typedef struct book {
    sw_terminal *terminal;
    const sw_profile *profile;
    const sw_view *view;
    bool in_play; /* otherwise the view serves only to describe kinds */
} book;

typedef enum page { MONSTERS, ITEMS, WHAT_STOPS_WHOM, EDICTS, FEATS, RECORD, PAGES } page;

/* A cause of death ends with the killer's name. Release 0.1 left no other word of whom she met. */
static int deaths_by(const sw_profile *profile, const sw_kind *kind)
{
    static const char *const starts[] = {"killed by a ", "killed by an ", "killed by the ",
                                         "killed by "};
    int deaths = 0;
    for (size_t i = 0; i < sizeof starts / sizeof *starts && sw_kind_class(kind) == SW_MONSTER;
         i++) {
        char cause[SW_MAX_FACT_ID + 1];
        snprintf(cause, sizeof cause, "%s%s", starts[i], sw_kind_name(kind, 1));
        deaths = sw_max(deaths, sw_profile_get(profile, SW_KILLER, cause));
    }
    return deaths;
}

/* The kinds on one page: first those of this run, and then those of earlier ones. */
typedef struct kind_page {
    const book *book;
    const sw_kind *kinds[SW_MAX_FACTS];
    int count, in_this_run, in_all;
} kind_page;

static bool is_in_this_run(const book *open, const sw_kind *kind)
{
    return open->in_play && sw_view_has_met(open->view, kind);
}

static void list_kinds(kind_page *listed, sw_class class_)
{
    const book *open = listed->book;
    const sw_content *content = sw_view_content(open->view);
    const sw_topic topic = class_ == SW_LOOT ? SW_LOOT_MET : SW_MONSTER_MET;
    const sw_kind *kind;
    for (int i = 0; (kind = sw_content_kind(content, i)) != NULL && listed->count < SW_MAX_FACTS;
         i++)
        if (sw_kind_class(kind) == class_ && is_in_this_run(open, kind))
            listed->kinds[listed->count++] = kind;
    listed->in_this_run = listed->count;
    for (int i = 0; (kind = sw_content_kind(content, i)) != NULL && listed->count < SW_MAX_FACTS;
         i++) {
        if (sw_kind_class(kind) != class_)
            continue;
        listed->in_all++;
        if (!is_in_this_run(open, kind) &&
            (sw_profile_get(open->profile, topic, sw_kind_id(kind)) ||
             deaths_by(open->profile, kind)))
            listed->kinds[listed->count++] = kind;
    }
}

static bool kind_item(const void *context, int index, sw_list_item *item)
{
    const kind_page *listed = context;
    const book *open = listed->book;
    const bool divided = open->in_play && listed->count > listed->in_this_run;
    if (divided && index == listed->in_this_run) {
        *item = (sw_list_item){.text = "From earlier runs\n ", .style = SW_HEADING, .wide = true};
        return true;
    }
    index -= divided && index > listed->in_this_run;
    if (index >= listed->count)
        return false;
    const sw_kind *kind = listed->kinds[index];
    const int deaths = deaths_by(open->profile, kind);
    char deaths_text[48] = "";
    if (deaths)
        snprintf(deaths_text, sizeof deaths_text, "\nIt has killed you %s.",
                 sw_describe_times(deaths).text);
    item->sign = sw_kind_cell(open->terminal, kind, SW_BOLD_IN(sw_kind_colour(kind)));
    snprintf(item->label, sizeof item->label, "%s", sw_kind_name(kind, 1));
    snprintf(item->text, sizeof item->text, "%.960s%s\n ",
             sw_view_describe_kind(open->view, kind).text, deaths_text);
    return true;
}

static bool edict_item(const void *context, int index, sw_list_item *item)
{
    const book *open = context;
    const sw_edict_words edict = sw_content_edict(sw_view_content(open->view), index);
    if (!edict.id || index >= sw_view_status(open->view)->edicts)
        return false;
    snprintf(item->label, sizeof item->label, "%s", edict.name);
    snprintf(item->text, sizeof item->text, "%s", edict.says);
    return true;
}

static bool feat_item(const void *context, int index, sw_list_item *item)
{
    const book *open = context;
    const sw_feat_words feat = sw_content_feat(sw_view_content(open->view), index);
    if (!feat.id)
        return false;
    const bool earned = sw_profile_get(open->profile, SW_FEAT_EARNED, feat.id);
    const char *box = earned ? "[x] " : "[ ] ";
    const char *spoken = earned ? "Earned. " : "Not yet earned. ";
    snprintf(item->label, sizeof item->label, "%s%s", open->terminal->screen_reader ? "" : box,
             feat.name);
    snprintf(item->text, sizeof item->text, "%s%s", open->terminal->screen_reader ? spoken : "",
             feat.says);
    item->style = earned ? SW_BOLD_IN(SW_GREEN) : SW_NORMAL;
    return true;
}

static void write_feats_title(const book *open, char *title, size_t size)
{
    sw_feat_words feat;
    int earned = 0;
    int all = 0;
    for (; (feat = sw_content_feat(sw_view_content(open->view), all)).id; all++)
        earned += sw_profile_get(open->profile, SW_FEAT_EARNED, feat.id) > 0;
    snprintf(title, size, "Book: feats, %d of %d", earned, all);
}

static bool record_item(const void *context, int index, sw_list_item *item)
{
    const sw_record_entry entry = sw_describe_record(((const book *)context)->profile, index);
    if (!entry.heading)
        return false;
    snprintf(item->label, sizeof item->label, "%s", entry.heading);
    snprintf(item->text, sizeof item->text, "%s\n ", entry.text);
    return true;
}

static page page_after(const book *open, page from, int step)
{
    const page next = (page)(((int)from + PAGES + step) % PAGES);
    return next == EDICTS && !sw_view_status(open->view)->edicts ? (page)(EDICTS + step) : next;
}

/* Returns 1 or -1 to turn the page, or 0 to close the book. A click turns it too. */
static int show_page(const book *open, page shown)
{
    static const char *const names[PAGES] = {"monsters", "items", "what stops whom",
                                             "edicts",   "feats", "record"};
    kind_page kinds = {.book = open};
    char title[64];
    char hints[100];
    sw_list lists[PAGES] = {
        [MONSTERS] = {title, .source = kind_item, .context = &kinds},
        [ITEMS] = {title, .source = kind_item, .context = &kinds},
        [WHAT_STOPS_WHOM] = {"Book: what stops whom (a dash is no way through)",
                             .source = sw_what_stops_whom_item, .context = open->terminal},
        [EDICTS] = {"Book: edicts in force", .source = edict_item, .context = open},
        [FEATS] = {title, .source = feat_item, .context = open},
        [RECORD] = {"Book: your record", .source = record_item, .context = open}};
    sw_list *list = &lists[shown];
    if (list->source == kind_item) {
        list_kinds(&kinds, shown == ITEMS ? SW_LOOT : SW_MONSTER);
        snprintf(title, sizeof title, "Book: %s met, %d of %d", names[shown], kinds.count,
                 kinds.in_all);
        list->introduction = kinds.count ? NULL : "None yet.";
    } else {
        write_feats_title(open, title, sizeof title);
    }
    snprintf(hints, sizeof hints, "arrows|scroll|Space|page|Tab|%s|Esc|back",
             names[page_after(open, shown, 1)]);
    list->hints = hints;
    int step = 0;
    while (!step && sw_list_step(open->terminal, list) != SW_LIST_CLOSED &&
           !sw_key_closes(open->terminal, list->other, SW_ACTION_BOOK))
        step = list->other == SW_KEY_CLICK ? 1 : sw_list_sideways(open->terminal, list);
    return step;
}

static void browse_from(const book *open, page shown)
{
    for (int step; (step = show_page(open, shown)) != 0;)
        shown = page_after(open, shown, step);
}

/* A screen reader gets together all the pages that bear on play. */
void sw_show_book(sw_session *session)
{
    const sw_profile none = {0};
    if (session->autosave)
        sw_profile_add_run(session->profile, &session->autosave->slot, &session->autosave->run);
    const book open = {session->terminal,
                       session->profile ? sw_stored_profile(session->profile) : &none,
                       sw_session_view(session), true};
    if (!session->terminal->screen_reader)
        browse_from(&open, MONSTERS);
    for (page shown = MONSTERS; session->terminal->screen_reader && shown < FEATS;
         shown = page_after(&open, shown, 1))
        show_page(&open, shown);
}

void sw_show_book_contents(sw_terminal *terminal, const sw_content *content,
                           const sw_profile *profile)
{
    static const sw_choice choices[] = {
        {'r', "Your record"}, {'f', "Feats"}, {'m', "Monsters met"}, {'i', "Items met"}, {0}};
    static const page pages[] = {RECORD, FEATS, MONSTERS, ITEMS};
    sw_game *game = sw_game_new(content, (sw_setup){0}, &(sw_errors){0});
    sw_list list = sw_menu_of("The book", choices, NULL, NULL);
    list.hints = NULL;
    for (int chosen; game && (chosen = sw_list_run(terminal, &list)) >= 0; list.spoken = false)
        browse_from(&(book){terminal, profile, sw_game_view(game), false}, pages[chosen]);
    sw_game_free(game);
}
