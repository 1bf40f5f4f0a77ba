#include "content/read_depth.h"

#include <string.h>

#include "content/content.h"
#include "content/kind_codecs.h"

static bool read_room(const sw_field *field, const char *value, void *target, sw_reading *reading)
{
    sw_room_texts *rooms = target;
    const size_t name_length = sw_room_name_length(value);
    if (name_length == 0 || name_length > SW_PLACE_NAME_SIZE)
        return sw_reject(reading, "%s must start with a name of 1 to %d bytes and a full stop",
                         field->key, SW_PLACE_NAME_SIZE);
    if (strlen(value) > SW_SENTENCE_SIZE)
        return sw_reject(reading, "%s is longer than %d bytes", field->key, SW_SENTENCE_SIZE);
    if (rooms->count == SW_MAX_ROOM_TEXTS)
        return sw_reject(reading, "this depth has more than %d rooms to choose from",
                         SW_MAX_ROOM_TEXTS);
    rooms->texts[rooms->count++] = value;
    return true;
}

static bool read_look(const sw_field *field, const char *value, void *target, sw_reading *reading)
{
    const sw_content *content = reading->context;
    const sw_named_look **look = target;
    sw_guess guess = {.typed = value};
    *look = sw_find_look(content, value);
    for (int i = 0; !*look && i < content->look_count; i++)
        sw_guess_consider(&guess, content->looks[i].id.text);
    return *look || sw_reject_unknown(reading, field->key, guess);
}

const sw_codec sw_look_codec = {read_look, NULL, false};
static const sw_codec room_codec = {read_room, NULL, true};
static const char *const generator_names[] = {"chambers", "halls", NULL};

const sw_field sw_depth_fields[] = {
    {SW_FIELD("name", sw_depth, name, sw_string_codec), .low = 1, .high = SW_PLACE_NAME_SIZE},
    {SW_FIELD("colour", sw_depth, colour, sw_choice_codec), .words = sw_colour_names},
    {SW_FIELD("look", sw_depth, look, sw_look_codec)},
    {SW_FIELD("generator", sw_depth, generator, sw_choice_codec), .words = generator_names},
    {SW_FIELD("size", sw_depth, size, sw_range_codec), .low = SW_FEWEST_ROOMS,
     .high = SW_MOST_ROOMS},
    {SW_FIELD("fights", sw_depth, fights, sw_range_codec), .high = 12},
    {SW_FIELD("budget", sw_depth, budget, sw_range_codec), .low = 1, .high = 99},
    {SW_FIELD("keeper", sw_depth, keeper, sw_kind_codec), .high = SW_CLASS_BIT(SW_MONSTER)},
    {SW_FIELD("way-down", sw_depth, way_down, sw_kind_codec), .high = SW_CLASS_BIT(SW_WAY_DOWN)},
    {SW_FIELD("keys", sw_depth, keys, sw_range_codec), .high = 10},
    {SW_FIELD("loot", sw_depth, loot, sw_range_codec), .high = 30},
    {SW_FIELD("decor", sw_depth, decor, sw_range_codec), .high = 30},
    {SW_FIELD("traps", sw_depth, traps, sw_range_codec), .high = 30},
    {SW_FIELD("spikes", sw_depth, spikes, sw_kind_codec), .high = SW_CLASS_BIT(SW_SPIKES)},
    {SW_FIELD("waves", sw_depth, waves, sw_flag_codec)},
    {SW_FIELD("levers", sw_depth, levers, sw_number_codec), .high = 100},
    {SW_FIELD("gates", sw_depth, gates, sw_range_codec), .high = 12},
    {SW_FIELD("strew", sw_depth, strew, sw_spawn_list_codec)},
    {SW_FIELD("symmetry", sw_depth, symmetry, sw_flag_codec)},
    {SW_FIELD("decrees", sw_depth, decrees, sw_number_codec), .high = 100},
    {SW_FIELD("stakes", sw_depth, stakes, sw_number_codec), .high = 100},
    {SW_FIELD("brisk", sw_depth, brisk, sw_number_codec), .low = 1, .high = 50},
    {SW_FIELD("mends", sw_depth, mends, sw_number_codec), .high = SW_MAX_STAT},
    {SW_FIELD("pieces", sw_depth, pieces, sw_number_codec), .high = 100},
    {SW_FIELD("light", sw_depth, light, sw_number_codec), .low = 3, .high = SW_LIGHT_RADIUS},
    {SW_FIELD("wind", sw_depth, wind, sw_number_codec), .high = SW_MAX_WIND},
    {SW_FIELD("room", sw_depth, rooms, room_codec)},
    {0},
};

void sw_depth_finish(const sw_depth *depth, sw_reading *reading)
{
    sw_reading_enter(reading, depth->origin);
    if (!depth->name || !depth->rooms.count)
        sw_reject(reading, "depth %s has no %s", depth->origin->name,
                  depth->name ? "room" : "name");
}
