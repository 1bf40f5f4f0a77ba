/* How a run went, level by level, as rows of text for the end screen and the record. */
#ifndef SW_FILES_CHAPTERS_H
#define SW_FILES_CHAPTERS_H

#include "softwind/view.h"

typedef struct sw_chapter_rows {
    char text[8192];
} sw_chapter_rows;

/* A heading and a row for each level, parted by newlines. */
sw_chapter_rows sw_tell_chapters(const sw_view *view);

#endif
