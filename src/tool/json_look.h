/* What `look` adds to a line of `play`. */
#ifndef SW_TOOL_JSON_LOOK_H
#define SW_TOOL_JSON_LOOK_H

#include "cli/json.h"
#include "softwind/view.h"

/* Writes all that she knows of the level: its tiles, what she remembers on them, and which of them
 * terrain reaches. */
void sw_json_look(sw_json *json, const sw_view *view);

/* Writes what the game would say of each thing that she knows to be on a tile. */
void sw_json_descriptions(sw_json *json, const sw_view *view, sw_point at);

#endif
