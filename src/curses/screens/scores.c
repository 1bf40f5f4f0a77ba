#include "curses/screens/scores.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "curses/screens/boxed_menu.h"
#include "curses/screens/game_list.h"
#include "curses/screens/replay.h"
#include "curses/terminal/speech.h"
#include "files/daily.h"
#include "files/score_folder.h"
#include "files/score_table.h"
#include "files/text.h"

/* A list measures all of its items for each key, and speaks all of them, so it is given a page. */
enum { PAGE = 100, SPOKEN_PAGE = 10 };

/* Where the list puts its introduction, which starts with the tabs. */
enum { TABS_LEFT = 2, TABS_ROW = 1 };

typedef enum tab { BEST, RECENT, MINE, PLAYERS, DAYS, DAILY, TABS } tab;

static const struct {
    const char *name, *title;
    sw_table_sort sort;
} tabs[TABS] = {{"Best", "the best runs", SW_TABLE_BEST},
                {"Recent", "the latest runs", SW_TABLE_RECENT},
                {"Mine", "your runs", SW_TABLE_BEST},
                {"Players", "the best run of each player", SW_TABLE_PLAYERS},
                {"Days", "the best run of each day", SW_TABLE_DAYS},
                {"Daily", "the daily dungeon, day by day", SW_TABLE_DAILY}};

typedef struct browser {
    sw_terminal *terminal;
    const sw_autosave *autosave;
    sw_errors errors;
    sw_score_index index;
    tab tab;
    bool opened;   /* the table is that of one row of PLAYERS or DAYS, */
    sw_score row;  /* which is this one, */
    size_t row_at; /* and was here */
    sw_score_table table;
    size_t first; /* of the page's rows */
    size_t page;
    sw_list list;
    char title[160], introduction[1400];
} browser;

static size_t rows_on_page(const browser *b)
{
    return b->table.count - b->first < b->page ? b->table.count - b->first : b->page;
}

/* Every page but the first starts with an item that goes back. */
static int items_before_rows(const browser *b)
{
    return b->first > 0;
}

static bool is_current_run(const browser *b, size_t row)
{
    const sw_score_entry *entry = &b->index.entries[b->table.rows[row].place];
    return strcmp(sw_score_field_of(&b->index, entry, SW_SCORE_RUN), b->autosave->run.id.text) == 0;
}

static void describe_row(const browser *b, size_t row, sw_list_item *item)
{
    const sw_score score = sw_score_at(&b->index, b->table.rows[row].place);
    const uint32_t rank = b->table.rows[row].rank;
    const bool current = is_current_run(b, row);
    char figures[160] = "";
    if (!b->terminal->screen_reader) {
        snprintf(item->label, sizeof item->label, "%.63s",
                 sw_score_figures(&b->table, &score, rank).text);
    } else {
        snprintf(item->label, sizeof item->label, rank ? "Rank %" PRIu32 : "Unranked", rank);
        snprintf(figures, sizeof figures,
                 ". Score %" PRIu64 ", at depth %" PRIu64 " and turn %" PRIu64 ", on %s.",
                 score.points, score.depth, score.turns, score.date);
    }
    snprintf(item->text, sizeof item->text, "%s%s%s", sw_score_name_and_cause(&score).text,
             current ? " (this run)" : "", figures);
    item->style = current ? SW_BOLD_IN(SW_YELLOW) : SW_NORMAL;
}

static bool score_item(const void *context, int index, sw_list_item *item)
{
    const browser *b = context;
    const int row = index - items_before_rows(b);
    const size_t rows = rows_on_page(b);
    const size_t after = b->table.count - b->first - rows;
    item->wide = row < 0 || (size_t)row >= rows;
    if (!item->wide)
        describe_row(b, b->first + (size_t)row, item);
    else if (row < 0)
        snprintf(item->text, sizeof item->text, "The page before (%zu more)", b->first);
    else if ((size_t)row == rows && after)
        snprintf(item->text, sizeof item->text, "The next page (%zu more)", after);
    return *item->text;
}

static bool rows_open(const browser *b)
{
    return !b->opened && (b->tab == PLAYERS || b->tab == DAYS);
}

static void write_introduction(browser *b)
{
    const bool spoken = b->terminal->screen_reader;
    char names[80] = "";
    for (tab i = 0; i < TABS; i++)
        sw_append(names, sizeof names, i == b->tab ? "[%s] " : " %s  ", tabs[i].name);
    sw_score_text heading = {"No such run has been scored."};
    if (b->table.count)
        heading = spoken ? (sw_score_text){""} : sw_score_heading(&b->table);
    snprintf(b->introduction, sizeof b->introduction, "%s\n%s%s%s",
             spoken ? "Left and Right go to other tables." : names, b->errors.lines[0],
             b->errors.count ? "\n" : "", heading.text);
}

static void select_row(browser *b, size_t row)
{
    b->first = row - row % b->page;
    b->list = (sw_list){.title = b->title,
                        .introduction = b->introduction,
                        .hints = rows_open(b) ? "arrows|select|Enter|all their runs|Tab|next "
                                                "table|Esc|back"
                                              : "arrows|select|Enter|watch its recording|Tab|next "
                                                "table|Esc|back",
                        .source = score_item,
                        .context = b,
                        .is_menu = true,
                        .selected = (int)(row - b->first) + items_before_rows(b)};
}

/* Makes the table for the tab, or for the row that has been opened. */
static void make_table(browser *b)
{
    sw_table_query query = {tabs[b->tab].sort,
                            .name = b->tab == MINE ? b->autosave->slot.name : NULL};
    snprintf(b->title, sizeof b->title, "Scores: %s", tabs[b->tab].title);
    if (b->opened) {
        query = (sw_table_query){SW_TABLE_BEST, b->tab == PLAYERS ? b->row.name : NULL,
                                 b->tab == DAYS ? b->row.date : NULL};
        snprintf(b->title, sizeof b->title, "Scores: the runs of %s",
                 b->tab == PLAYERS ? b->row.name : b->row.date);
    }
    free(b->table.rows);
    b->table = sw_score_table_of(&b->index, query);
    write_introduction(b);
    size_t row = 0;
    while (row < b->table.count && !is_current_run(b, row))
        row++;
    select_row(b, row < b->table.count ? row : 0);
}

static void show_tab(browser *b, int which)
{
    b->tab = (tab)((which + TABS) % TABS);
    b->opened = false;
    make_table(b);
}

static void choose_item(browser *b, int index)
{
    const int on_page = index - items_before_rows(b);
    const size_t row = b->first + (size_t)on_page;
    if (on_page < 0 || (size_t)on_page == rows_on_page(b)) {
        select_row(b, row);
        return;
    }
    const sw_score score = sw_score_at(&b->index, b->table.rows[row].place);
    if (rows_open(b)) {
        b->opened = true;
        b->row = score;
        b->row_at = row;
        make_table(b);
    } else if (b->terminal->screen_reader) {
        sw_speak(b->terminal, "A recording cannot be read aloud.");
    } else if (sw_is_spoiler(score.daily) && strcmp(score.name, b->autosave->slot.name) != 0) {
        sw_show_text(b->terminal, "Not today", SW_SPOILER_REFUSAL);
    } else {
        sw_watch_run(b->terminal, b->autosave->slot.state_dir.text, score.run, 0);
    }
}

static void handle_other_key(browser *b)
{
    const sw_point click = b->terminal->keyboard.pointer;
    const int sideways = sw_list_sideways(b->terminal, &b->list);
    if (sideways)
        show_tab(b, (int)b->tab + sideways);
    if (b->list.other != SW_KEY_CLICK || click.y != TABS_ROW)
        return;
    for (int i = 0, left = TABS_LEFT; i < TABS; i++) {
        const int right = left + (int)strlen(tabs[i].name) + (int)strlen("[] ");
        if (click.x >= left && click.x < right)
            show_tab(b, i);
        left = right;
    }
}

static void browse(browser *b)
{
    show_tab(b, *b->autosave->run.daily.date.text ? DAILY : BEST);
    for (;;) {
        const int chosen = sw_list_step(b->terminal, &b->list);
        if (chosen >= 0) {
            choose_item(b, chosen);
        } else if (chosen == SW_LIST_OTHER_KEY && b->list.other != 'q') {
            handle_other_key(b);
        } else if (b->opened) {
            show_tab(b, (int)b->tab);
            select_row(b, b->row_at < b->table.count ? b->row_at : 0);
        } else {
            return;
        }
    }
}

void sw_show_scores(sw_terminal *terminal, const sw_autosave *autosave)
{
    browser b = {terminal, autosave, .page = terminal->screen_reader ? SPOKEN_PAGE : PAGE};
    b.index = sw_scores_read(autosave->slot.state_dir.text, &b.errors);
    if (b.index.count) {
        browse(&b);
    } else {
        snprintf(b.introduction, sizeof b.introduction, "%s%sNo run has been scored yet.",
                 b.errors.lines[0], b.errors.count ? "\n" : "");
        sw_list_run(terminal, &(sw_list){"Scores", b.introduction, "Esc|back", .source = score_item,
                                         .context = &b});
    }
    free(b.table.rows);
    sw_score_index_free(&b.index);
}
