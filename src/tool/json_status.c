#include "tool/json_status.h"

#include <stddef.h>

#include "tool/json_objects.h"

static void write_player(sw_json *json, const sw_view *view)
{
    const sw_content *content = sw_view_content(view);
    const sw_status *status = sw_view_status(view);
    const sw_kind *kind;
    sw_json_open(json, "player", '{');
    sw_json_point(json, status->at);
    sw_json_body(json, &status->body);
    sw_json_number(json, "keys", status->keys);
    sw_json_number(json, "leaps", status->leaps);
    sw_json_number(json, "leap_limit", status->leap_limit);
    sw_json_string(json, "heading", sw_direction_name(status->heading));
    sw_json_number(json, "favour", status->favour);
    sw_json_string(json, "princess", sw_kind_id(status->princess));
    sw_json_number(json, "tool_slots", status->tool_slots);
    sw_json_number(json, "regalia_slots", status->regalia_slots);
    sw_json_open(json, "pack", '{');
    for (int i = 0; (kind = sw_content_kind(content, i)) != NULL; i++)
        if (sw_view_carried(view, kind))
            sw_json_number(json, sw_kind_id(kind), sw_view_carried(view, kind));
    sw_json_close(json, '}');
    sw_json_open(json, "charges", '{');
    for (int i = 0; (kind = sw_content_kind(content, i)) != NULL; i++)
        if (sw_view_carried(view, kind) && sw_kind_slot(kind) == SW_TOOL_SLOT)
            sw_json_number(json, sw_kind_id(kind), sw_view_charges(view, kind));
    sw_json_close(json, '}');
    sw_json_close(json, '}');
}

static void write_place(sw_json *json, const sw_view *view)
{
    const sw_status *status = sw_view_status(view);
    const sw_room *room = sw_view_room(view, sw_view_tile(view, status->at).room);
    sw_json_number(json, "wind_turns", status->wind_turns);
    sw_json_seed(json, status->seed);
    sw_json_string(json, "wing", status->wing);
    sw_json_number(json, "edicts", status->edicts);
    sw_json_string(json, "room", room ? room->name : "");
    sw_json_string(json, "decree", status->decree);
    sw_json_string(json, "errand", status->errand);
    sw_json_string(json, "wanted", status->errand_wants);
    if (status->in_arena)
        sw_json_flag(json, "in_arena", true);
    if (status->goal) {
        sw_json_string(json, "goal", status->goal == SW_ETUDE_CLEAR ? "clear" : "leave");
        sw_json_number(json, "par", status->par);
    }
    if (!status->fight.on)
        return;
    sw_json_open(json, "fight", '{');
    sw_json_number(json, "brisk_turns", status->fight.brisk_turns);
    sw_json_number(json, "reserves", status->fight.reserves);
    sw_json_flag(json, "unhurt", status->fight.unhurt);
    sw_json_number(json, "stakes_kept", status->fight.stakes_kept);
    sw_json_number(json, "stakes_lost", status->fight.stakes_lost);
    sw_json_flag(json, "elsewhere", status->fight.elsewhere);
    sw_json_close(json, '}');
}

void sw_json_status(sw_json *json, const sw_view *view)
{
    const sw_status *status = sw_view_status(view);
    sw_json_number(json, "score", status->score);
    sw_json_string(json, "wind", sw_wind_name(status->wind));
    write_place(json, view);
    write_player(json, view);
}
