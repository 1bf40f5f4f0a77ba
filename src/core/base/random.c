#include "base/random.h"

/* SplitMix64: its whole state is one number, which suits a save. */
static uint64_t next(sw_random *random)
{
    random->state += UINT64_C(0x9e3779b97f4a7c15);
    uint64_t bits = random->state;
    bits = (bits ^ (bits >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ (bits >> 27)) * UINT64_C(0x94d049bb133111eb);
    return bits ^ (bits >> 31);
}

sw_random sw_random_stream(uint64_t seed, uint32_t stream)
{
    sw_random mixer = {seed};
    mixer.state = next(&mixer) + stream;
    return (sw_random){next(&mixer)};
}

int sw_roll(sw_random *random, int low, int high)
{
    if (high <= low)
        return low;
    const uint64_t span = (uint64_t)(high - low) + 1;
    return low + (int)(next(random) % span);
}

int sw_roll_range(sw_random *random, sw_range range)
{
    return sw_roll(random, range.low, range.high);
}

bool sw_one_in(sw_random *random, int odds)
{
    return sw_roll(random, 1, odds) == 1;
}

void sw_shuffle(sw_random *random, int *order, int count)
{
    for (int i = 0; i < count; i++) {
        const int other = sw_roll(random, 0, i);
        order[i] = i;
        order[i] = order[other];
        order[other] = i;
    }
}

bool sw_replaces_pick(sw_random *random, int *total, int weight)
{
    *total += weight;
    return sw_roll(random, 1, *total) <= weight;
}
