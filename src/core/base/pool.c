#include "base/pool.h"

#include <stdlib.h>
#include <string.h>

struct sw_pooled {
    struct sw_pooled *earlier;
    _Alignas(max_align_t) char bytes[];
};

const void *sw_pool_append(sw_pool *pool, const void *items, int count, const void *item,
                           size_t size)
{
    const size_t old_size = (size_t)count * size;
    struct sw_pooled *array = malloc(sizeof *array + old_size + size);
    if (!array)
        return NULL;
    array->earlier = pool->latest;
    pool->latest = array;
    if (count)
        memcpy(array->bytes, items, old_size);
    memcpy(array->bytes + old_size, item, size);
    return array->bytes;
}

void sw_pool_free(sw_pool *pool)
{
    while (pool->latest) {
        struct sw_pooled *array = pool->latest;
        pool->latest = array->earlier;
        free(array);
    }
}
