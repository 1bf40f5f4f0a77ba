/* An array that grows by one item at a time, and keeps only its count. */
#ifndef SW_FILES_ARRAY_H
#define SW_FILES_ARRAY_H

#include <stddef.h>

/* Returns `items`, perhaps moved, with room for one more than `count`. They must be NULL or have
 * come from here, and the caller frees them. Without memory it returns NULL, and leaves them be. */
void *sw_room_for_one_more(void *items, size_t count, size_t item_size);

#endif
