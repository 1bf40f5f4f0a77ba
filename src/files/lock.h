/* A file lock that is released when its process ends, so it can never go stale. */
#ifndef SW_FILES_LOCK_H
#define SW_FILES_LOCK_H

#include <stdbool.h>

typedef struct sw_lock_report {
    long holder;      /* the other process that has it, -1 if that cannot be told, or 0 for none */
    bool unsupported; /* the file system has no locks, so nothing keeps a second process out */
} sw_lock_report;

/* Returns an open file that holds the lock until it is closed; where locks are unsupported, the
 * file alone. Or returns -1, with the cause in errno unless there is a holder. A lock whose
 * file has been deleted keeps nobody out. */
int sw_lock(const char *path, sw_lock_report *report);

/* The same, but it waits this long for a holder to let go. */
int sw_lock_within(const char *path, int milliseconds, sw_lock_report *report);

#endif
