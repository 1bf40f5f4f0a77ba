/* The last resort for an ending when not a byte can be written: an empty file in the run's folder,
 * whose name holds the score. It outlasts the run's other files, until it can be written out. */
#ifndef SW_FILES_END_MARKER_H
#define SW_FILES_END_MARKER_H

#include "files/xlogfile.h"

typedef struct sw_end_marker {
    sw_score score;
    sw_xlog_figures figures;
    sw_path path;
} sw_end_marker;

/* Leaves the cause of a failure in errno. */
bool sw_end_marker_write(const sw_slot *slot, const sw_saved_run *run);

/* Reads a file's name. False if it is not that of a marker. */
bool sw_parse_end_marker(const sw_slot *slot, const char *name, sw_end_marker *marker);

/* Finds the marker of the run `id`, or of any run if that is NULL. */
bool sw_end_marker_find(const sw_slot *slot, const sw_run_id *id, sw_end_marker *marker);

#endif
