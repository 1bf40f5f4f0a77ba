#include "files/level_summary.h"

#include <stdio.h>

#include "files/text.h"

/* A resumed run may have been deeper than its data now goes. */
static int last_depth(const sw_view *view)
{
    return sw_max(sw_content_depths(sw_view_content(view)), sw_view_status(view)->depth);
}

static int count_levels(const sw_view *view)
{
    int count = 0;
    for (int depth = 1; depth <= last_depth(view); depth++)
        count += sw_view_chapter(view, depth) != NULL;
    return count;
}

/* A saved level may have as many as this, so the sum of several could overflow. */
static int add(int first, int second)
{
    return sw_min(first + second, 999999999);
}

/* The name comes last, so that wide characters in it cannot shift the other columns. */
static void add_row(sw_level_summary *rows, sw_chapter sum, int first, int last)
{
    char level[100];
    if (first == last)
        snprintf(level, sizeof level, "%d. %.80s", last, sum.name);
    else
        snprintf(level, sizeof level, "%d to %d", first, last);
    sw_append(rows->text, sizeof rows->text, "\n%5d %4d %5d %6d  %s", sum.turns, sum.harm,
              sum.kills, sum.prizes, level);
}

sw_level_summary sw_summarise_levels_within(const sw_view *view, int most)
{
    sw_level_summary rows = {"Turns Harm Kills Prizes  Level"};
    sw_chapter sum = {0};
    int first = 0;
    int left = count_levels(view);
    for (int depth = 1; depth <= last_depth(view); depth++) {
        const sw_chapter *chapter = sw_view_chapter(view, depth);
        if (!chapter)
            continue;
        first = first ? first : depth;
        sum = (sw_chapter){.name = chapter->name,
                           .turns = add(sum.turns, chapter->turns),
                           .harm = add(sum.harm, chapter->harm),
                           .kills = sum.kills + chapter->kills,
                           .prizes = sum.prizes + chapter->prizes};
        if (--left >= sw_max(1, most))
            continue;
        add_row(&rows, sum, first, depth);
        sum = (sw_chapter){0};
        first = 0;
    }
    return rows;
}

sw_level_summary sw_summarise_levels(const sw_view *view)
{
    return sw_summarise_levels_within(view, last_depth(view));
}

sw_level_summary sw_describe_levels(const sw_view *view)
{
    sw_level_summary words = {""};
    for (int depth = 1; depth <= last_depth(view); depth++) {
        const sw_chapter *level = sw_view_chapter(view, depth);
        if (level)
            sw_append(
                words.text, sizeof words.text,
                "%sDepth %d%s%.80s%s took %d turn%s and %d Health, with %d kill%s and %d prize%s.",
                *words.text ? "\n" : "", depth, *level->name ? ", " : "", level->name,
                *level->name ? "," : "", level->turns, sw_plural_s(level->turns), level->harm,
                level->kills, sw_plural_s(level->kills), level->prizes, sw_plural_s(level->prizes));
    }
    return words;
}
