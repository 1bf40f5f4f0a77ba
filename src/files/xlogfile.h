/* The xlogfile, which scoreboards read: a line of tab-separated key=value for each finished run.
 * A line first waits in the run's folder, so that it is added exactly once, however a game stops.
 * Whatever returns false here leaves the cause in errno. */
#ifndef SW_FILES_XLOGFILE_H
#define SW_FILES_XLOGFILE_H

#include "files/scores.h"

enum { SW_MAX_XLOG_LINE = 8192 };

/* What a line says besides the score. */
typedef struct sw_xlog_figures {
    bool ranked; /* the run has a score file */
    uint64_t health, limit, seconds;
} sw_xlog_figures;

sw_xlog_figures sw_xlog_figures_of(const sw_saved_run *run);

/* Leaves a run's line waiting, unless it already is. `view` is NULL if only the score is left. */
bool sw_xlog_queue(const sw_slot *slot, const sw_score *score, sw_xlog_figures figures,
                   const sw_view *view);

/* Adds each of the slot's waiting lines to the xlogfile, and waits for the disk. */
bool sw_xlog_deliver(const sw_slot *slot);

#endif
