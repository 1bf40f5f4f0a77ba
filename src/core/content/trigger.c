#include "content/trigger.h"

#include <stddef.h>

#include "content/class.h"

const char *const sw_trigger_names[] = {
    "flinch", "wall",        "collision", "cornered", "wound", "stun",   "snare", "miss",    "hurt",
    "kill",   "double-kill", "take-off",  "landing",  "wait",  "stride", "tool",  "cleared", NULL};

const sw_trigger_row sw_trigger_rows[SW_TRIGGERS] = {
    [SW_ON_FLINCH] = {SW_SAY_ON_FLINCH, SW_EVENT_FLINCHED, SW_TO_ACTOR, true},
    [SW_ON_WALL] = {SW_SAY_ON_WALL, SW_EVENT_BUMPED, SW_TO_ACTOR, true},
    [SW_ON_COLLISION] = {SW_SAY_ON_COLLISION, SW_EVENT_COLLIDED, SW_TO_TARGET, true},
    [SW_ON_CORNERED] = {SW_SAY_ON_CORNERED, SW_EVENT_CORNERED, SW_TO_ACTOR, false},
    [SW_ON_WOUND] = {SW_SAY_ON_WOUND, SW_EVENT_ANY, SW_TO_TARGET, false},
    [SW_ON_STUN] = {SW_SAY_ON_STUN, SW_EVENT_STUNNED, SW_TO_TARGET, false},
    [SW_ON_SNARE] = {SW_SAY_ON_SNARE, SW_EVENT_SNARED, SW_TO_ACTOR, false},
    [SW_ON_MISS] = {SW_SAY_ON_MISS, SW_EVENT_WASTED, SW_TO_ACTOR, false},
    [SW_ON_HURT] = {SW_SAY_ON_HURT, SW_EVENT_ANY, SW_TO_ATTACKER, false},
    [SW_ON_KILL] = {SW_SAY_ON_KILL, SW_EVENT_HERDED, SW_TO_HER, false},
    [SW_ON_DOUBLE_KILL] = {SW_SAY_ON_DOUBLE_KILL, SW_EVENT_DOUBLE_KILL, SW_TO_HER, false},
    [SW_ON_TAKE_OFF] = {SW_SAY_ON_TAKE_OFF, SW_EVENT_LEAPT, SW_TO_HER, false},
    [SW_ON_LANDING] = {SW_SAY_ON_LANDING, SW_EVENT_LANDED, SW_TO_HER, false},
    [SW_ON_WAIT] = {SW_SAY_ON_WAIT, SW_EVENT_WAITED, SW_TO_HER, false},
    [SW_ON_STRIDE] = {SW_SAY_ON_STRIDE, SW_EVENT_STRODE, SW_TO_HER, false},
    [SW_ON_TOOL] = {SW_SAY_ON_TOOL, SW_EVENT_USED, SW_TO_HER, false},
    [SW_ON_CLEARED] = {SW_SAY_ON_CLEARED, SW_EVENT_CLEARED, SW_TO_HER, false},
};

static bool is_of_type(const sw_event *event, sw_event_type type)
{
    if (type == SW_EVENT_ANY)
        return sw_is_sudden_harm(event->type);
    if (event->type == SW_EVENT_USED && sw_kind_slot(event->target.kind) != SW_TOOL_SLOT)
        return false;
    return type == (event->type == SW_EVENT_TRIPLE_KILL ? SW_EVENT_DOUBLE_KILL : event->type);
}

bool sw_trigger_matches(sw_trigger trigger, const sw_event *event)
{
    const sw_trigger_row *row = &sw_trigger_rows[trigger];
    if (!is_of_type(event, row->event))
        return false;
    if (row->subject == SW_TO_ATTACKER && !sw_party_is(event->target, SW_PLAYER))
        return false;
    return row->subject == SW_TO_HER ||
           sw_party_is(row->subject == SW_TO_TARGET ? event->target : event->actor, SW_MONSTER);
}
