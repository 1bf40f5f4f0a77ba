/* Tells a key that is being held down from one that is being tapped, so that a held key can be
 * stopped at danger. A terminal reports no releases, but it pauses before it starts to repeat. */
#ifndef SW_TERMINAL_HELD_KEY_H
#define SW_TERMINAL_HELD_KEY_H

#include "settings/key.h"

/* Start it zeroed. */
typedef struct sw_held_key {
    sw_key key;
    int64_t milliseconds; /* when the key last arrived */
    bool paused;          /* it arrived after the delay that precedes repeats */
    bool repeating;
    bool blocked; /* the caller sets this when danger appears */
} sw_held_key;

/* Call it for every key. True for the repeats of a key that was already down when `blocked` was
 * set. */
bool sw_held_key_ignores(sw_held_key *held_key, sw_key key, int64_t milliseconds);

#endif
