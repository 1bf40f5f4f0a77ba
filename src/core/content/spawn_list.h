/* A list of kinds to place, and how many of each: a depth's `strew` or a monster's `brings`. */
#ifndef SW_CONTENT_SPAWN_LIST_H
#define SW_CONTENT_SPAWN_LIST_H

#include "base/random.h"
#include "softwind/content.h"

enum { SW_MAX_SPAWN_ENTRIES = 8 };

typedef struct sw_spawn_entry {
    const sw_kind *kind;
    sw_range count;
} sw_spawn_entry;

typedef struct sw_spawn_list {
    const sw_spawn_entry *items;
    int count;
} sw_spawn_list;

#endif
