#include "tool/json_look.h"

#include "softwind/terrain.h"
#include "tool/json_objects.h"

static char letter_for_type(sw_known_tile tile)
{
    static const char letters[] = {[SW_ROCK] = ' ', [SW_WALL] = '#', [SW_FLOOR] = '.'};
    return letters[tile.type];
}

static char letter_for_light(sw_known_tile tile)
{
    return tile.lit ? '*' : ' ';
}

static void write_grid(sw_json *json, const char *key, const sw_view *view,
                       char (*letter_for)(sw_known_tile))
{
    const sw_status *status = sw_view_status(view);
    sw_json_open(json, key, '[');
    for (int y = 0; y < status->height; y++) {
        char row[SW_MAX_WIDTH + 1] = "";
        for (int x = 0; x < status->width; x++)
            row[x] = letter_for(sw_view_tile(view, (sw_point){x, y}));
        sw_json_string(json, NULL, row);
    }
    sw_json_close(json, ']');
}

static void write_influence(sw_json *json, const sw_view *view, sw_point at)
{
    static const char *const names[] = {[SW_BY_MIRROR] = "mirror",
                                        [SW_ON_TURNTABLE] = "turntable",
                                        [SW_IN_DRAUGHT] = "draught",
                                        [SW_IN_SHADOW] = "shadow"};
    const sw_influence influence = sw_view_influence(view, at);
    if (influence.type == SW_NO_INFLUENCE)
        return;
    sw_json_open(json, NULL, '{');
    sw_json_point(json, at);
    sw_json_string(json, "how", names[influence.type]);
    sw_json_unsigned(json, "by", influence.source->id);
    if (influence.type == SW_ON_TURNTABLE || influence.type == SW_IN_DRAUGHT)
        sw_json_string(json, "way", sw_direction_name(influence.way));
    if (influence.turns)
        sw_json_number(json, "turns", influence.turns);
    sw_json_close(json, '}');
}

void sw_json_look(sw_json *json, const sw_view *view)
{
    const sw_status *status = sw_view_status(view);
    sw_json_string(json, "name", status->level_name);
    write_grid(json, "rows", view, letter_for_type);
    write_grid(json, "lit", view, letter_for_light);
    sw_json_remembered(json, view);
    sw_json_open(json, "influences", '[');
    for (sw_point at = {0, 0}; at.y < status->height; at.y++)
        for (at.x = 0; at.x < status->width; at.x++)
            write_influence(json, view, at);
    sw_json_close(json, ']');
}

void sw_json_descriptions(sw_json *json, const sw_view *view, sw_point at)
{
    const sw_thing *thing;
    sw_json_open(json, "descriptions", '[');
    for (int i = 0; (thing = sw_view_thing_at(view, at, i)) != NULL; i++) {
        sw_json_open(json, NULL, '{');
        sw_json_unsigned(json, "id", thing->id);
        sw_json_string(json, "name", sw_kind_name(thing->kind, 1));
        sw_json_string(json, "text", sw_view_describe(view, thing).text);
        sw_json_close(json, '}');
    }
    sw_json_close(json, ']');
}
