/* Small arrays that are all freed together. */
#ifndef SW_BASE_POOL_H
#define SW_BASE_POOL_H

#include <stddef.h>

/* All zero is an empty pool. */
typedef struct sw_pool {
    struct sw_pooled *latest;
} sw_pool;

/* A new array of the `count` old `items` and then `item`, each of `size` bytes. The old array is
 * unchanged. NULL if there is no memory. */
const void *sw_pool_append(sw_pool *pool, const void *items, int count, const void *item,
                           size_t size);

void sw_pool_free(sw_pool *pool);

#endif
