/* The rules that follow from an event, for real and imagined worlds alike. Since they run from the
 * bus's queue, one effect can set off another without the rules calling each other in a circle. */
#ifndef SW_RULES_LISTENERS_H
#define SW_RULES_LISTENERS_H

#include "softwind/event.h"

/* Subscribe it to SW_EVENT_ANY, with an sw_world as its context. */
void sw_rules_listen(const sw_event *event, void *world);

#endif
