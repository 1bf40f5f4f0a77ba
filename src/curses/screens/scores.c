#include "curses/screens/scores.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "curses/screens/list.h"
#include "curses/screens/replay.h"
#include "files/scores.h"

typedef struct table {
    sw_scores scores;
    sw_run_id latest;
} table;

static bool score_item(const void *context, int index, sw_list_item *item)
{
    const table *shown = context;
    if ((size_t)index >= shown->scores.count)
        return false;
    const sw_score *score = &shown->scores.items[index];
    const bool latest = strcmp(score->run.text, shown->latest.text) == 0;
    snprintf(item->label, sizeof item->label, "%.60s",
             sw_score_figures(&shown->scores, (size_t)index + 1).text);
    snprintf(item->text, sizeof item->text, "%s%s", sw_score_name_and_cause(score).text,
             latest ? " (this run)" : "");
    item->style = latest ? SW_BOLD_IN(SW_YELLOW) : SW_NORMAL;
    return true;
}

void sw_show_scores(sw_terminal *terminal, const sw_autosave *autosave)
{
    sw_errors errors = {0};
    table shown = {sw_scores_read(autosave->slot.state_dir.text, &errors), autosave->run.id};
    const bool any = shown.scores.count > 0;
    char heading[1400];
    snprintf(heading, sizeof heading, "%s%s%s%s", errors.lines[0], errors.count ? "\n" : "",
             any ? sw_score_figures(&shown.scores, 0).text : "No run has been scored yet.",
             any ? "  " SW_SCORE_NAME_HEADING : "");
    sw_list list = {.title = "Scores",
                    .introduction = heading,
                    .hints = any ? "arrows|select|Enter|watch its recording|Esc|back" : "Esc|back",
                    .source = score_item,
                    .context = &shown,
                    .is_menu = any && !terminal->screen_reader};
    for (size_t i = 0; i < shown.scores.count; i++)
        if (strcmp(shown.scores.items[i].run.text, shown.latest.text) == 0)
            list.selected = (int)i;
    for (int chosen; (chosen = sw_list_run(terminal, &list)) >= 0;)
        sw_watch_run(terminal, autosave->slot.state_dir.text, shown.scores.items[chosen].run, 0);
    free(shown.scores.items);
}
