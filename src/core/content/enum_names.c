#include "content/enum_names.h"

#include "base/words.h"
#include "softwind/view.h"

const char *const sw_colour_names[] = {"plain", "grey", "red",    "orange", "yellow", "green",
                                       "cyan",  "blue", "violet", "pink",   "brown",  NULL};

const char *const sw_event_names[] = {"any",           "arrived",     "moved",
                                      "hit",           "missed",      "spiked",
                                      "drained",       "died",        "angered",
                                      "cornered",      "unmasked",    "dropped",
                                      "took",          "packed",      "used",
                                      "opened",        "unlocked",    "locked-out",
                                      "searched",      "exhausted",   "pulled",
                                      "freed",         "announced",   "healed",
                                      "strengthened",  "quickened",   "poisoned",
                                      "weakened",      "slowed",      "cured",
                                      "recovered",     "appeared",    "vanished",
                                      "descended",     "won",         "abandoned",
                                      "restarted",     "leapt",       "leap-regained",
                                      "marked",        "struck",      "fell",
                                      "broke",         "shoved",      "wind-rose",
                                      "gale",          "buffeted",    "thrown",
                                      "reset",         "gate-opened", "crumbled",
                                      "burnt",         "snared",      "dashed",
                                      "parried",       "downed",      "rallied",
                                      "vaulted",       "charged",     "dragged",
                                      "stole",         "drummed",     "tightened",
                                      "toughened",     "unbarred",    "offered",
                                      "equipped",      "no-slot",     "counted",
                                      "decreed",       "wasted",      "put-down",
                                      "trod",          "slid",        "carried",
                                      "rescued",       "smashed",     "swooned",
                                      "stake-lost",    "fight-began", "cleared",
                                      "kill-paid",     "double-kill", "triple-kill",
                                      "created",       "hastened",    "hushed",
                                      "curse-lifted",  "waited",      "strode",
                                      "landed",        "flinched",    "bumped",
                                      "collided",      "herded",      "harmed",
                                      "pushed",        "stunned",     "rushed",
                                      "disarmed",      "reversed",    "left-behind",
                                      "refilled",      "earned",      "greeted",
                                      "bought",        "scorched",    "tipped",
                                      "tugged",        "crashed",     "crushed",
                                      "mirrored",      "enforced",    "scarred",
                                      "settled",       "sent-back",   "errand-done",
                                      "excused",       "joined",      "presented",
                                      "solved",        "task-done",   "task-spoilt",
                                      "looked",        "previewed",   "felled",
                                      "changed-dance", "kept-step",   NULL};

const char *const sw_etude_goal_names[] = {"none", "clear", "leave", NULL};
const char *const sw_fate_names[] = {"playing", "dead", "won", NULL};
const char *const sw_state_names[] = {"resting", "open",     "empty",  "raised", "held",
                                      "pulled",  "offering", "barred", "primed", NULL};
const char *const sw_tone_names[] = {"plain", "good", "bad", "announcement", NULL};

_Static_assert(SW_COUNT(sw_event_names) == SW_EVENT_TYPES + 1, "a name for each event");

const char *sw_event_name(sw_event_type type)
{
    return sw_event_names[type];
}

bool sw_is_harm(sw_event_type type)
{
    return type == SW_EVENT_HIT || type == SW_EVENT_SPIKED || type == SW_EVENT_DRAINED ||
           type == SW_EVENT_STRUCK || type == SW_EVENT_FELL || type == SW_EVENT_BUFFETED ||
           type == SW_EVENT_DASHED || type == SW_EVENT_HARMED || type == SW_EVENT_SCORCHED ||
           type == SW_EVENT_CRUSHED;
}

bool sw_is_sudden_harm(sw_event_type type)
{
    return sw_is_harm(type) && type != SW_EVENT_DRAINED && type != SW_EVENT_BUFFETED;
}

const char *sw_wind_name(sw_wind wind)
{
    static const char *const names[] = {"soft", "rising", "gale"};
    return names[wind];
}

const char *sw_fate_name(sw_fate fate)
{
    return sw_fate_names[fate];
}

const char *sw_state_name(sw_state state)
{
    return sw_state_names[state];
}
