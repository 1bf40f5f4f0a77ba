/* What walking into a thing would do, which is how every description ends. */
#ifndef SW_PLAYER_ENTRY_HINT_H
#define SW_PLAYER_ENTRY_HINT_H

#include "content/content.h"
#include "softwind/view.h"

sw_phrase sw_entry_phrase(const sw_view *view, const sw_thing *thing);

/* The harm of stepping on it now, if it is spikes. */
sw_range sw_entry_cost(const sw_thing *thing);

#endif
