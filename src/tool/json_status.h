/* The part of a `play` line that the status pane shows. */
#ifndef SW_TOOL_JSON_STATUS_H
#define SW_TOOL_JSON_STATUS_H

#include "cli/json.h"
#include "softwind/view.h"

/* Writes the score, the wind, where she is, any fight, and "player". */
void sw_json_status(sw_json *json, const sw_view *view);

#endif
