#include "curses/screens/etude_list.h"

#include <stdio.h>

enum { MOST_ETUDES = 64 };

typedef struct shelf {
    sw_etude etudes[MOST_ETUDES];
    int best[MOST_ETUDES]; /* her fewest moves, or 0 */
    int count;
} shelf;

static bool etude_item(const void *context, int index, sw_list_item *item)
{
    const shelf *all = context;
    if (index >= all->count)
        return false;
    const int par = all->etudes[index].par;
    const int best = all->best[index];
    snprintf(item->label, sizeof item->label, "%d", index + 1);
    snprintf(item->text, sizeof item->text, "%s", all->etudes[index].name);
    if (best)
        snprintf(item->note, sizeof item->note, "%s", best <= par ? "at par" : "solved");
    item->style = best && best <= par ? SW_GOOD : SW_NORMAL;
    return true;
}

static void describe(const void *context, int index, sw_details *details)
{
    const shelf *all = context;
    sw_add_details(details, SW_NORMAL, "%s", all->etudes[index].introduction);
    sw_add_details(details, SW_BOLD, "Par is %d moves.", all->etudes[index].par);
    if (all->best[index])
        sw_add_details(details, SW_GOOD, "You have solved it in %d.", all->best[index]);
}

static void draw_nothing(void *backdrop)
{
    (void)backdrop;
}

/* Returns a number, or 0 if she closes the list. It opens at `last`, or the first unsolved. */
static int choose_etude(const sw_etude_context *etudes, int last)
{
    shelf all = {.count = sw_min(sw_etude_count(), MOST_ETUDES)};
    char title[64];
    int solved = 0;
    int first_unsolved = 0;
    for (int i = all.count - 1; i >= 0; i--) {
        if (!sw_builtin_etude((uint64_t)i + 1, &all.etudes[i], etudes->errors))
            return 0;
        all.best[i] = sw_etude_best(etudes->profile, all.etudes[i].id);
        solved += all.best[i] > 0;
        first_unsolved = all.best[i] ? first_unsolved : i;
    }
    snprintf(title, sizeof title, "Etudes: %d of %d solved", solved, all.count);
    sw_list list = {.title = title,
                    .introduction = "Small puzzles with no dice. She must not be touched.",
                    .source = etude_item,
                    .context = &all,
                    .describe = describe,
                    .draw_backdrop = draw_nothing,
                    .is_menu = true,
                    .selected = last ? last - 1 : first_unsolved};
    return sw_max(0, sw_list_run(etudes->terminal, &list) + 1);
}

sw_next_screen sw_show_etudes(const sw_etude_context *etudes, int number)
{
    sw_etude etude;
    number = number ? number : choose_etude(etudes, 0);
    while (number && !etudes->terminal->quitting &&
           sw_builtin_etude((uint64_t)number, &etude, etudes->errors)) {
        const sw_etude_exit exit = sw_play_etude(etudes, &etude, number);
        if (exit == SW_EXIT_TO_TITLE)
            break;
        number = exit == SW_EXIT_TO_NEXT ? number + 1 : choose_etude(etudes, number);
    }
    return etudes->errors->count ? SW_NEXT_QUIT : SW_NEXT_TITLE;
}

sw_next_screen sw_play_etude_file(const sw_etude_context *etudes, sw_source level)
{
    if (sw_play_etude(etudes, &(sw_etude){.level = level}, 0) == SW_EXIT_TO_LIST)
        return sw_show_etudes(etudes, 0);
    return etudes->errors->count ? SW_NEXT_QUIT : SW_NEXT_TITLE;
}
