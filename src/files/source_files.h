/* Reads the files that a player names on the command line. */
#ifndef SW_FILES_SOURCE_FILES_H
#define SW_FILES_SOURCE_FILES_H

#include <stdbool.h>

#include "softwind/content.h"
#include "softwind/records.h"

/* Files in memory, with their names. Start it zeroed. It owns all that it points to. */
typedef struct sw_sources {
    sw_source *items;
    size_t count;
} sw_sources;

/* These add to `sources`, or report the cause and return false. */
bool sw_sources_add_file(sw_sources *sources, const char *path, sw_errors *errors);

/* Takes a single file; or a folder's .ini files, and those of the folders in it, in byte order of
 * their names. */
bool sw_sources_add(sw_sources *sources, const char *path, sw_errors *errors);

/* Each of the NULL-ended `paths` in turn, stopping at the first that fails. */
bool sw_sources_add_each(sw_sources *sources, const char *const *paths, sw_errors *errors);

void sw_sources_free(sw_sources *sources);

#endif
