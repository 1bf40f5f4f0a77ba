/* The words that data uses for the public enums. Each list is NULL-ended and in its enum's
 * order. */
#ifndef SW_CONTENT_ENUM_NAMES_H
#define SW_CONTENT_ENUM_NAMES_H

#include "softwind/content.h"
#include "softwind/event.h"

enum { SW_EVENT_TYPES = SW_EVENT_KEPT_STEP + 1 };

extern const char *const sw_colour_names[];
extern const char *const sw_etude_goal_names[];
extern const char *const sw_event_names[];
extern const char *const sw_fate_names[];
extern const char *const sw_state_names[];
extern const char *const sw_tone_names[];

#endif
