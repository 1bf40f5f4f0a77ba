/* The part of a `play` line that the status pane shows. */
#ifndef SW_TOOL_JSON_STATUS_H
#define SW_TOOL_JSON_STATUS_H

#include "softwind/view.h"
#include "tool/json.h"

/* Writes the score, the wind, where she is, any fight, and "player". */
void sw_json_status(sw_json *json, const sw_view *view);

#endif
