#include "files/chapters.h"

#include <stdio.h>

enum { DEEPEST = 50 };

/* The name comes last, so that no width of character can shift a column. */
sw_chapter_rows sw_tell_chapters(const sw_view *view)
{
    sw_chapter_rows rows;
    size_t length = (size_t)snprintf(rows.text, sizeof rows.text, "Turns Harm Kills Prizes  Level");
    for (int depth = 1; depth <= DEEPEST; depth++) {
        const sw_chapter *chapter = sw_view_chapter(view, depth);
        if (chapter)
            length +=
                (size_t)snprintf(rows.text + length, sizeof rows.text - length,
                                 "\n%5d %4d %5d %6d  %d. %.80s", chapter->turns, chapter->harm,
                                 chapter->kills, chapter->prizes, depth, chapter->name);
    }
    return rows;
}
