/* A lock that dies with its process, so that there is never a stale one to clear away. */
#ifndef SW_FILES_LOCK_H
#define SW_FILES_LOCK_H

#include <stdbool.h>

/* Returns an open file that holds the lock until it is closed, or -1. `*holder` is then the process
 * that has it, -1 if that cannot be told, or 0 if the cause is in errno instead. */
int sw_lock(const char *path, long *holder);

/* False once the file has been deleted, after which it keeps nobody out. */
bool sw_lock_is_valid(int lock);

#endif
