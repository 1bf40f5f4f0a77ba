#include "files/level_summary.h"

#include <stdio.h>

enum { MAX_DEPTH = 50 };

/* The name comes last, so that wide characters in it cannot shift the other columns. */
sw_level_summary sw_summarise_levels(const sw_view *view)
{
    sw_level_summary rows;
    size_t length = (size_t)snprintf(rows.text, sizeof rows.text, "Turns Harm Kills Prizes  Level");
    for (int depth = 1; depth <= MAX_DEPTH; depth++) {
        const sw_chapter *chapter = sw_view_chapter(view, depth);
        if (chapter)
            length +=
                (size_t)snprintf(rows.text + length, sizeof rows.text - length,
                                 "\n%5d %4d %5d %6d  %d. %.80s", chapter->turns, chapter->harm,
                                 chapter->kills, chapter->prizes, depth, chapter->name);
    }
    return rows;
}
