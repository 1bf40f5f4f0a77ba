/* The "objects" of a JSON line, the same for `play` and `map`. */
#ifndef SW_TOOL_JSON_OBJECTS_H
#define SW_TOOL_JSON_OBJECTS_H

#include "cli/json.h"
#include "softwind/view.h"

void sw_json_point(sw_json *json, sw_point at);
void sw_json_body(sw_json *json, const sw_body *body);

/* Writes every thing that is lit. */
void sw_json_objects(sw_json *json, const sw_view *view, bool with_player);

/* Writes every other thing that she knows, as she last saw it. */
void sw_json_remembered(sw_json *json, const sw_view *view);

#endif
