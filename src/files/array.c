#include "files/array.h"

#include <stdlib.h>

/* The room is always a power of two, so it can be full only when the count is such a power. */
void *sw_room_for_one_more(void *items, size_t count, size_t item_size)
{
    if (count & (count - 1))
        return items;
    return realloc(items, (count ? 2 * count : 1) * item_size);
}
