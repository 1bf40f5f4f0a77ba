#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "curses/screens/list.h"
#include "curses/screens/screens.h"
#include "files/scores.h"

typedef struct table {
    sw_scores scores;
    sw_run_id latest;
} table;

static bool score_item(const void *context, int index, sw_item *item)
{
    const table *shown = context;
    if ((size_t)index > shown->scores.count || !shown->scores.count)
        return false;
    const sw_score *score = index ? &shown->scores.items[index - 1] : NULL;
    const bool latest = score && strcmp(score->run.text, shown->latest.text) == 0;
    snprintf(item->label, sizeof item->label, "%.60s",
             score ? sw_score_figures(score, (size_t)index).text : SW_SCORE_FIGURES);
    snprintf(item->text, sizeof item->text, "%s%s",
             score ? sw_score_story(score).text : SW_SCORE_STORY, latest ? " (this run)" : "");
    item->style = latest ? SW_BOLD_IN(SW_YELLOW) : (sw_style){.bold = !score};
    return true;
}

void sw_show_scores(sw_terminal *terminal, const sw_keeper *keeper)
{
    sw_errors errors = {0};
    table shown = {sw_scores_read(keeper->slot.home.text, &errors), keeper->run.id};
    const char *nothing = shown.scores.count ? NULL : "No run has been scored yet.";
    sw_list list = {.title = "Scores",
                    .introduction = errors.count ? errors.lines[0] : nothing,
                    .source = score_item,
                    .context = &shown};
    sw_list_run(terminal, &list);
    free(shown.scores.items);
}
