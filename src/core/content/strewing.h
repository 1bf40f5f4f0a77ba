/* What a depth puts in each room with monsters, or a monster brings to its own. */
#ifndef SW_CONTENT_STREWING_H
#define SW_CONTENT_STREWING_H

#include "base/random.h"
#include "softwind/content.h"

enum { SW_MAX_STREWN = 8 };

typedef struct sw_strewn {
    const sw_kind *kind;
    sw_range count;
} sw_strewn;

typedef struct sw_strewing {
    sw_strewn items[SW_MAX_STREWN];
    int count;
} sw_strewing;

#endif
