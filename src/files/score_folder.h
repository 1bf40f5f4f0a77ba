/* Reads the scores folder, with the help of the index's copy on disk. */
#ifndef SW_FILES_SCORE_FOLDER_H
#define SW_FILES_SCORE_FOLDER_H

#include "files/score_index.h"

/* Reads all that it can, and reports each file that it cannot. They come best first: by edicts,
 * points and then fewest turns, with retries of a daily dungeon after all the rest. The caller
 * frees the result with sw_score_index_free. */
sw_score_index sw_scores_read(const char *state_dir, sw_errors *errors);

#endif
