#include "curses/terminal/hold.h"

/* In milliseconds. Keyboards pause for 225 to 660, and then repeat every 30 to 90. */
enum { LEAST_PAUSE = 150, LONGEST_PAUSE = 1000 };

bool sw_hold_swallows(sw_hold *hold, sw_key key, int64_t milliseconds)
{
    const int64_t gap = milliseconds - hold->milliseconds;
    const bool same = key == hold->key;
    const bool paused = same && gap >= LEAST_PAUSE && gap <= LONGEST_PAUSE;
    const bool repeating = same && gap < LEAST_PAUSE && (hold->paused || hold->repeating);
    const bool barred =
        hold->barred && (repeating || (paused && !hold->paused && !hold->repeating));
    *hold = (sw_hold){key, milliseconds, paused, repeating, barred};
    return repeating && barred;
}
