#include "base/sort.h"

/* Shell's sort, which for the usual dozen keys is a plain insertion sort. */
void sw_sort_keys(uint64_t *keys, size_t count)
{
    size_t gap = 1;
    while (gap < count / 9)
        gap = 3 * gap + 1;
    for (; gap > 0; gap /= 3) {
        for (size_t i = gap; i < count; i++) {
            const uint64_t key = keys[i];
            size_t place = i;
            for (; place >= gap && keys[place - gap] > key; place -= gap)
                keys[place] = keys[place - gap];
            keys[place] = key;
        }
    }
}
