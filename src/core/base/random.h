/* Random streams that give the same numbers on every compiler and machine. */
#ifndef SW_BASE_RANDOM_H
#define SW_BASE_RANDOM_H

#include <stdbool.h>
#include <stdint.h>

typedef struct sw_random {
    uint64_t state;
} sw_random;

/* Includes both `low` and `high`. */
typedef struct sw_range {
    int low, high;
} sw_range;

/* One of the many independent streams of a seed. */
sw_random sw_random_stream(uint64_t seed, uint32_t stream);

/* From `low` to `high`, both included. C leaves the order of operands open, so never roll twice
 * in one expression. */
int sw_roll(sw_random *random, int low, int high);
int sw_roll_range(sw_random *random, sw_range range);
bool sw_one_in(sw_random *random, int odds);

/* Fills `order` with 0 to count - 1, shuffled. */
void sw_shuffle(sw_random *random, int *order, int count);

/* Picks one of a series by weight, in one pass: call it for each candidate, and keep the last for
 * which it returns true. `*total` starts at 0, and `weight` must be above 0. */
bool sw_replaces_pick(sw_random *random, int *total, int weight);

static inline bool sw_range_holds(sw_range range, int value)
{
    return value >= range.low && value <= range.high;
}

#endif
