/* Sorts in place. qsort may allocate, and a turn should not. */
#ifndef SW_BASE_SORT_H
#define SW_BASE_SORT_H

#include <stddef.h>
#include <stdint.h>

/* Smallest first. */
void sw_sort_keys(uint64_t *keys, size_t count);

#endif
