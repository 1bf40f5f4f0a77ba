/* Marks, forecasts and previews as JSON. */
#ifndef SW_TOOL_JSON_FORECASTS_H
#define SW_TOOL_JSON_FORECASTS_H

#include "cli/json.h"
#include "softwind/command.h"
#include "softwind/view.h"

void sw_json_marks(sw_json *json, const sw_view *view);

/* Writes the forecasts of the wait, each step and leap, and each use of an item that she could
 * make. */
void sw_json_forecasts(sw_json *json, const sw_view *view);

/* The command must be possible. */
void sw_json_preview(sw_json *json, const sw_view *view, sw_command command);

#endif
