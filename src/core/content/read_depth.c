#include "content/read_depth.h"

#include <string.h>

#include "content/kind_codecs.h"
#include "content/level_files.h"
#include "content/read_errand.h"

static bool read_room(const sw_field *field, const char *value, void *target, sw_reading *reading)
{
    sw_room_texts *rooms = target;
    const size_t name_length = sw_room_name_length(value);
    if (sw_same_word(value, "nothing")) {
        rooms->count = 0;
        return true;
    }
    if (name_length == 0 || name_length > SW_PLACE_NAME_SIZE)
        return sw_reject(reading, "%s must start with a name of 1 to %d bytes and a full stop",
                         field->key, SW_PLACE_NAME_SIZE);
    if (strlen(value) > SW_SENTENCE_SIZE)
        return sw_reject(reading, "%s is longer than %d bytes", field->key, SW_SENTENCE_SIZE);
    if (rooms->count == SW_MAX_ROOM_TEXTS)
        return sw_reject(reading, "there are more than %d rooms to choose from", SW_MAX_ROOM_TEXTS);
    rooms->texts[rooms->count++] = value;
    return true;
}

static bool read_look(const sw_field *field, const char *value, void *target, sw_reading *reading)
{
    const sw_content *content = reading->context;
    const sw_named_look **look = target;
    *look =
        sw_expect_id(reading, field->key, SW_ID_TABLE(content->looks, content->look_count), value);
    return *look != NULL;
}

static bool read_wing(const sw_field *field, const char *value, void *target, sw_reading *reading)
{
    const sw_wing **wing = target;
    (void)field;
    *wing = sw_expect_wing(reading, value);
    return *wing != NULL;
}

static const sw_codec wing_codec = {read_wing, NULL, false};
const sw_codec sw_look_codec = {read_look, NULL, false};
static const sw_codec room_codec = {read_room, NULL, true};
static const char *const generator_names[] = {"chambers", "halls", NULL};

const sw_place sw_default_place = {.levers = 30, .light = SW_LIGHT_RADIUS};

/* clang-format off */
#define PLACE_FIELDS(type) \
    {SW_FIELD("name", type, place.name, sw_string_codec), .low = 1, .high = SW_PLACE_NAME_SIZE}, \
    {SW_FIELD("colour", type, place.colour, sw_choice_codec), .words = sw_colour_names}, \
    {SW_FIELD("look", type, place.look, sw_look_codec)}, \
    {SW_FIELD("generator", type, place.generator, sw_choice_codec), .words = generator_names}, \
    {SW_FIELD("decor", type, place.decor, sw_range_codec), .high = 30}, \
    {SW_FIELD("furniture", type, place.furniture, sw_kind_codec), .high = SW_CLASS_BIT(SW_DECOR)}, \
    {SW_FIELD("block", type, place.block, sw_kind_codec), .high = SW_CLASS_BIT(SW_BLOCK)}, \
    {SW_FIELD("ground", type, place.ground, sw_kind_codec), .high = SW_CLASS_BIT(SW_TERRAIN)}, \
    {SW_FIELD("traps", type, place.traps, sw_range_codec), .high = 30}, \
    {SW_FIELD("spikes", type, place.spikes, sw_kind_codec), .high = SW_CLASS_BIT(SW_SPIKES)}, \
    {SW_FIELD("waves", type, place.waves, sw_flag_codec)}, \
    {SW_FIELD("levers", type, place.levers, sw_number_codec), .high = 100}, \
    {SW_FIELD("gates", type, place.gates, sw_range_codec), .high = 12}, \
    {SW_FIELD("strew", type, place.strew, sw_spawn_list_codec)}, \
    {SW_FIELD("symmetry", type, place.symmetry, sw_flag_codec)}, \
    {SW_FIELD("light", type, place.light, sw_number_codec), .low = 3, .high = SW_LIGHT_RADIUS}, \
    {SW_FIELD("room", type, place.rooms, room_codec)}
/* clang-format on */

static const sw_field place_fields[] = {PLACE_FIELDS(sw_depth), {0}};

const sw_field sw_wing_fields[] = {
    {SW_FIELD("depths", sw_wing, depths, sw_range_codec), .high = SW_MAX_DEPTH},
    PLACE_FIELDS(sw_wing),
    {0},
};

const sw_field sw_depth_fields[] = {
    {SW_FIELD("level", sw_depth, level, sw_level_file_codec)},
    {SW_FIELD("wing", sw_depth, wing, wing_codec)},
    {SW_FIELD("size", sw_depth, size, sw_range_codec), .low = SW_FEWEST_ROOMS,
     .high = SW_MOST_ROOMS},
    {SW_FIELD("fights", sw_depth, fights, sw_range_codec), .high = 12},
    {SW_FIELD("budget", sw_depth, budget, sw_range_codec), .low = 1, .high = 99},
    {SW_FIELD("keeper", sw_depth, keeper, sw_kind_codec), .high = SW_CLASS_BIT(SW_MONSTER)},
    {SW_FIELD("errand", sw_depth, errand, sw_errand_choice_codec)},
    {SW_FIELD("way-down", sw_depth, way_down, sw_kind_codec), .high = SW_CLASS_BIT(SW_WAY_DOWN)},
    {SW_FIELD("keys", sw_depth, keys, sw_range_codec), .high = 10},
    {SW_FIELD("loot", sw_depth, loot, sw_range_codec), .high = 30},
    {SW_FIELD("decrees", sw_depth, decrees, sw_number_codec), .high = 100},
    {SW_FIELD("reserves", sw_depth, reserves, sw_range_codec), .high = SW_MAX_RESERVES},
    {SW_FIELD("titles", sw_depth, titles, sw_number_codec), .high = 100},
    {SW_FIELD("extra-damage", sw_depth, extra_damage, sw_number_codec), .high = 99},
    {SW_FIELD("extra-health", sw_depth, extra_health, sw_number_codec), .high = 99},
    {SW_FIELD("stakes", sw_depth, stakes, sw_number_codec), .high = 100},
    {SW_FIELD("brisk", sw_depth, brisk, sw_number_codec), .low = 1, .high = 50},
    {SW_FIELD("mends", sw_depth, mends, sw_number_codec), .high = SW_MAX_STAT},
    {SW_FIELD("pieces", sw_depth, pieces, sw_number_codec), .high = 100},
    {SW_FIELD("wind", sw_depth, wind, sw_number_codec), .high = SW_MAX_WIND},
    PLACE_FIELDS(sw_depth),
    {0},
};

const sw_field sw_dungeon_fields[] = {
    {SW_FIELD("depths", sw_dungeon, depths, sw_number_codec), .low = 1, .high = SW_MAX_DEPTH},
    {0},
};

/* The file is the whole place, and the depth's wing is free to come elsewhere. */
static void finish_drawn(sw_depth *depth, sw_reading *reading)
{
    const sw_section *heading = sw_level_heading(depth->level);
    const char *name = sw_section_value(heading, "name");
    depth->fixed = true;
    depth->wing = NULL;
    depth->errand = (sw_errand_choice){0};
    depth->place = sw_default_place;
    depth->place.name = *name ? name : heading->name;
    sw_reading_enter(reading, heading);
    if (*sw_section_value(heading, "goal"))
        sw_reject(reading, "an etude is a whole game, so it cannot be depth %s",
                  depth->origin->name);
}

static bool changes_place(const sw_section *section, int depth)
{
    uint64_t number;
    if (!sw_same_word(section->type, "depth") || !sw_parse_unsigned(section->name, &number) ||
        number != (uint64_t)depth)
        return false;
    for (int i = 0; i < section->entry_count; i++)
        for (const sw_field *field = place_fields; field->key; field++)
            if (sw_same_word(field->key, section->entries[i].key))
                return true;
    return false;
}

/* The wing may have been read after the depth, so the depth's sections are read again on top of
 * it. */
static void finish_depth(sw_depth *depth, const sw_content *content, sw_reading *reading)
{
    if (depth->level) {
        finish_drawn(depth, reading);
        return;
    }
    const sw_section *section;
    sw_depth changed = {.place = depth->wing ? depth->wing->place : sw_default_place};
    for (int file = 0; file < content->file_count; file++) {
        if (!sw_is_data_file(content, file))
            continue;
        for (int i = 0; (section = sw_records_section(content->files[file], i)) != NULL; i++) {
            if (!changes_place(section, (int)(depth - content->depths) + 1))
                continue;
            sw_read_fields(section, sw_depth_fields, &changed, reading);
            depth->fixed = true;
        }
    }
    depth->place = changed.place;
    sw_reading_enter(reading, depth->origin);
    if (!depth->place.name || !depth->place.rooms.count)
        sw_reject(reading, "depth %s has no %s", depth->origin->name,
                  depth->place.name ? "room" : "name");
}

void sw_depths_finish(sw_content *content, sw_reading *reading)
{
    const sw_dungeon *dungeon = &content->dungeon;
    if (dungeon->depths > content->depth_count) {
        sw_reading_enter(reading, dungeon->origin);
        sw_reject(reading, "the dungeon has %d depths, but there is no [depth %d]", dungeon->depths,
                  content->depth_count + 1);
        return;
    }
    if (dungeon->depths)
        content->depth_count = dungeon->depths;
    for (int i = content->depth_count - 1; i >= 0; i--) {
        if (content->depths[i].origin) {
            finish_depth(&content->depths[i], content, reading);
            continue;
        }
        const bool last = i + 1 == content->depth_count;
        sw_reading_enter(reading, last ? dungeon->origin : content->depths[i + 1].origin);
        sw_reject(reading, "there is no depth %d%s", i + 1, last ? "" : " above this one");
        return;
    }
}
