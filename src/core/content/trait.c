#include "content/trait.h"

#include <string.h>

static const char *const names[] = {
    "erratic",  "flies",     "shoves",      "sidles",    "slides",      "rash",     "brittle",
    "vaults",   "wide",      "widdershins", "homebound", "shy",         "peaceful", "braces",
    "dormant",  "truce",     "slow-start",  "twice",     "blade-proof", "undying",  "spike-proof",
    "one-leap", "high-leap", "discerning",  "vital",     "bottomless",  "lures",    "resets",
    "sealed",   "always-up", "patient",     NULL};

_Static_assert(SW_COUNT(names) == SW_TRAITS + 1, "a name for each trait");

static bool read_traits(const sw_field *field, const char *value, void *target, sw_reading *reading)
{
    sw_traits *traits = target;
    (void)field;
    *traits = 0;
    for (value = sw_same_word(value, "none") ? "" : value; *value;) {
        sw_word word = sw_take_until(&value, value + strcspn(value, ","));
        value += strspn(value, ", ");
        const int trait = sw_expect_word(reading, "trait", names, word.text);
        if (trait < 0)
            return false;
        *traits |= (sw_traits)1 << trait;
    }
    return true;
}

const sw_codec sw_traits_codec = {read_traits, NULL, false};
