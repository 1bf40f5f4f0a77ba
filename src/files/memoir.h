/* The text record of a finished run, for people to read and pass round. */
#ifndef SW_FILES_MEMOIR_H
#define SW_FILES_MEMOIR_H

#include "files/run.h"
#include "files/slot.h"

sw_path sw_memoir_path(const sw_slot *slot, sw_run_id id);

/* `screen` may be NULL. Leaves the cause of a failure in errno. */
bool sw_memoir_write(const sw_slot *slot, const sw_kept_run *run, const char *screen,
                     sw_haste haste);

#endif
