/* A table of how a run went, level by level, for the end screen and the morgue file. */
#ifndef SW_FILES_LEVEL_SUMMARY_H
#define SW_FILES_LEVEL_SUMMARY_H

#include "softwind/view.h"

typedef struct sw_level_summary {
    char text[100 * 200]; /* a dungeon has at most 100 levels */
} sw_level_summary;

/* A heading and a row for each level, separated by newlines. */
sw_level_summary sw_summarise_levels(const sw_view *view);

/* The same in at most `most` rows below the heading: the first levels share one if they must. */
sw_level_summary sw_summarise_levels_within(const sw_view *view, int most);

/* A sentence for each level, for a screen reader. */
sw_level_summary sw_describe_levels(const sw_view *view);

#endif
