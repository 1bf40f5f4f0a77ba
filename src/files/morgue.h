/* The morgue file: a text record of a finished run, for people to read and share. */
#ifndef SW_FILES_MORGUE_H
#define SW_FILES_MORGUE_H

#include "files/save_slot.h"
#include "files/saved_run.h"

sw_path sw_morgue_path(const sw_slot *slot, sw_run_id id);

/* `screen` may be NULL. Leaves the cause of a failure in errno. */
bool sw_morgue_write(const sw_slot *slot, const sw_stored_run *run, const char *screen,
                     sw_sync_mode sync_mode);

#endif
