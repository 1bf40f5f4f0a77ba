#include "curses/screens/etude_list.h"

#include <stdio.h>
#include <stdlib.h>

#include "curses/screens/boxed_menu.h"

typedef struct listed_etude {
    sw_etude etude;
    int best; /* her fewest moves, or 0 */
} listed_etude;

static bool etude_item(const void *etudes, int index, sw_list_item *item)
{
    if (index >= sw_etude_count())
        return false;
    const listed_etude *listed = (const listed_etude *)etudes + index;
    const bool at_par = listed->best && listed->best <= listed->etude.par;
    snprintf(item->label, sizeof item->label, "%d", index + 1);
    snprintf(item->text, sizeof item->text, "%s", listed->etude.name);
    if (listed->best)
        snprintf(item->note, sizeof item->note, "%s", at_par ? "at par" : "solved");
    item->style = at_par ? SW_GOOD : SW_NORMAL;
    return true;
}

static void describe_etude(const void *etudes, int index, sw_details *details)
{
    const listed_etude *listed = (const listed_etude *)etudes + index;
    sw_add_details(details, SW_NORMAL, "%s", listed->etude.introduction);
    sw_add_details(details, SW_BOLD, "Par is %d moves.", listed->etude.par);
    if (listed->best)
        sw_add_details(details, SW_GOOD, "You have solved it in %d.", listed->best);
}

static int choose_from(sw_terminal *terminal, const listed_etude *listed, int last)
{
    char title[64];
    int solved = 0;
    int first_unsolved = 0;
    for (int i = sw_etude_count() - 1; i >= 0; i--) {
        solved += listed[i].best > 0;
        first_unsolved = listed[i].best ? first_unsolved : i;
    }
    snprintf(title, sizeof title, "Etudes: %d of %d solved", solved, sw_etude_count());
    sw_list list = sw_boxed_menu(title, etude_item, listed);
    list.introduction = "Small puzzles with no dice. She must not be touched.";
    list.describe = describe_etude;
    list.selected = last ? last - 1 : first_unsolved;
    return sw_max(0, sw_list_run(terminal, &list) + 1);
}

/* Returns a number, or 0 if she closes the list. It opens at `last`, or the first unsolved. */
static int choose_etude(const sw_etude_context *etudes, int last)
{
    listed_etude *listed = calloc((size_t)sw_etude_count(), sizeof *listed);
    if (!listed) {
        sw_errors_add(etudes->errors, NULL, 0, "out of memory");
        return 0;
    }
    for (int i = 0; i < sw_etude_count(); i++)
        if (sw_builtin_etude((uint64_t)i + 1, &listed[i].etude, etudes->errors))
            listed[i].best = sw_etude_best(etudes->profile, listed[i].etude.id);
    const int number = etudes->errors->count ? 0 : choose_from(etudes->terminal, listed, last);
    free(listed);
    return number;
}

sw_next_screen sw_show_etudes(const sw_etude_context *etudes, int number)
{
    sw_etude etude;
    number = number ? number : choose_etude(etudes, 0);
    while (number && !etudes->terminal->quitting &&
           sw_builtin_etude((uint64_t)number, &etude, etudes->errors)) {
        const sw_etude_exit exit = sw_play_etude(etudes, &etude, number);
        if (exit == SW_ETUDE_TO_TITLE)
            break;
        number = exit == SW_ETUDE_TO_NEXT ? number + 1 : choose_etude(etudes, number);
    }
    return etudes->errors->count ? SW_NEXT_QUIT : SW_NEXT_TITLE;
}

sw_next_screen sw_play_etude_file(const sw_etude_context *etudes, sw_source level)
{
    if (sw_play_etude(etudes, &(sw_etude){.level = level}, 0) == SW_ETUDE_TO_LIST)
        return sw_show_etudes(etudes, 0);
    return etudes->errors->count ? SW_NEXT_QUIT : SW_NEXT_TITLE;
}
