#include "curses/terminal/held_key.h"

/* In milliseconds. Keyboards pause for 225 to 660, and then repeat every 30 to 90. */
enum { MIN_REPEAT_DELAY = 150, MAX_REPEAT_DELAY = 1000 };

bool sw_held_key_ignores(sw_held_key *held_key, sw_key key, int64_t milliseconds)
{
    const int64_t gap = milliseconds - held_key->milliseconds;
    const bool same = key == held_key->key;
    const bool paused = same && gap >= MIN_REPEAT_DELAY && gap <= MAX_REPEAT_DELAY;
    const bool repeating =
        same && gap < MIN_REPEAT_DELAY && (held_key->paused || held_key->repeating);
    const bool blocked =
        held_key->blocked && (repeating || (paused && !held_key->paused && !held_key->repeating));
    *held_key = (sw_held_key){key, milliseconds, paused, repeating, blocked};
    return repeating && blocked;
}
