/* A file lock that is released when its process ends, so it can never go stale. */
#ifndef SW_FILES_LOCK_H
#define SW_FILES_LOCK_H

#include <stdbool.h>

/* Returns an open file that holds the lock until it is closed, or -1. `*holder` is then the process
 * that has it, -1 if that cannot be told, or 0 if the cause is in errno instead. */
int sw_lock(const char *path, long *holder);

/* False once the lock file has been deleted, since other processes could then lock a new one. */
bool sw_lock_is_valid(int lock);

#endif
