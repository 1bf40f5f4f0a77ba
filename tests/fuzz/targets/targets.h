/* One function for each parser. It aborts if the input does harm. */
#ifndef SW_TARGETS_TARGETS_H
#define SW_TARGETS_TARGETS_H

#include "softwind/records.h"

typedef struct fuzz_target {
    const char *name;
    void (*run)(sw_source input);
} fuzz_target;

/* Ends with a NULL name. */
extern const fuzz_target fuzz_targets[];

#endif
