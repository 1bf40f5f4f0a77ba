#include "content/feat.h"

const char *const sw_measure_names[] = {
    "turns",       "harm",        "waits",       "leaps",      "uses",       "stabs",
    "kills",       "pit-kills",   "spike-kills", "mark-kills", "fire-kills", "crush-kills",
    "wall-kills",  "item-kills",  "flinches",    "collisions", "misses",     "rooms",
    "stakes-kept", "stakes-lost", "favour",      "purchases",  "prizes",     "gusts",
    "descents",    "wins",        NULL};
