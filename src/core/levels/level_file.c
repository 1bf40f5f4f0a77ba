#include "levels/level_file.h"

#include "content/kind_codecs.h"
#include "content/level_files.h"
#include "content/read_depth.h"
#include "levels/itinerary.h"
#include "levels/legend.h"
#include "levels/level_rooms.h"
#include "softwind/solution.h"

typedef enum way_down { DESCENDS, WINS, BARRED } way_down;

typedef struct draft {
    const char *name;
    sw_colour colour;
    const sw_named_look *look;
    way_down way_down;
    int wind;
    int light;
    sw_etude_goal goal;
    int par, leaps;
    const sw_kind *pack;
    sw_rows rows;
    sw_legend legend;
} draft;

static const char *const way_down_names[] = {"descends", "wins", "barred", NULL};

static const sw_field level_fields[] = {
    {SW_FIELD("name", draft, name, sw_string_codec), .high = SW_PLACE_NAME_SIZE},
    {SW_FIELD("colour", draft, colour, sw_choice_codec), .words = sw_colour_names},
    {SW_FIELD("look", draft, look, sw_look_codec)},
    {SW_FIELD("way-down", draft, way_down, sw_choice_codec), .words = way_down_names},
    {SW_FIELD("wind", draft, wind, sw_number_codec), .high = SW_MAX_WIND},
    {SW_FIELD("light", draft, light, sw_number_codec), .low = 3, .high = SW_LIGHT_RADIUS},
    {SW_FIELD("goal", draft, goal, sw_choice_codec), .words = sw_etude_goal_names},
    {SW_FIELD("par", draft, par, sw_number_codec), .low = 1, .high = SW_LONGEST_SOLUTION},
    {SW_FIELD("leaps", draft, leaps, sw_number_codec), .high = SW_MOST_LEAPS},
    {SW_FIELD("pack", draft, pack, sw_kind_codec), .high = SW_CLASS_BIT(SW_LOOT)},
    {SW_FIELD("row", draft, rows, sw_row_codec)},
    {SW_FIELD("place", draft, legend, sw_place_codec)},
    {0},
};

static void reject_section(const sw_section *section, const sw_reading *reading)
{
    sw_guess guess = sw_guess_among(
        (const char *const[]){"level", "room", "temperament", "look", NULL}, section->type);
    sw_guess_class(&guess);
    sw_reject_unknown(reading, "section", guess);
}

/* Finds the one [level], and gives each room its announcer before any letter takes one. */
static const sw_section *find_level_section(const sw_records *records, sw_builder *builder,
                                            sw_reading *reading)
{
    static const char *const types[] = {"level", "room", NULL};
    const sw_section *level = NULL;
    const sw_section *section;
    for (int i = 0; !sw_has_too_many_errors(reading->errors) &&
                    (section = sw_records_section(records, i)) != NULL;
         i++) {
        sw_reading_enter(reading, section);
        const int type = sw_find_word(types, section->type);
        if (type < 0 && !sw_is_level_content(section))
            reject_section(section, reading);
        else if (type == 0 && level)
            sw_reject(reading, "there is already a [level], at line %d", level->line);
        else if (type == 0)
            level = section;
        else if (type == 1 && sw_builder_add_announcer(builder) == SW_MAX_ROOMS + 1)
            sw_reject(reading, "there are more than %d rooms", SW_MAX_ROOMS);
    }
    return level;
}

static void draw_row(const draft *level, int y, sw_world *world, sw_reading *reading)
{
    const char *rest = level->rows.entries[y].value;
    reading->line = level->rows.entries[y].line;
    for (sw_point at = {0, y}; *rest; at.x++) {
        const uint32_t letter = sw_next_character(&rest);
        sw_builder_set_tile(level->legend.builder, at, letter == '#' ? SW_ROCK : SW_FLOOR);
        if (letter == '@' && sw_player(world))
            sw_reject(reading, "there is a second @, in column %d", at.x + 1);
        else if (letter != '#' && letter != '.' &&
                 !sw_legend_place(&level->legend, letter, world, at, reading))
            return;
    }
}

static bool has_branches(const sw_world *world)
{
    SW_EACH_OF (way, &world->objects, SW_WAY_DOWN)
        if (way->branch)
            return true;
    return false;
}

static void set_goal(const draft *level, sw_world *world, const sw_reading *reading)
{
    const sw_class needed = level->goal == SW_ETUDE_LEAVE ? SW_WAY_DOWN : SW_MONSTER;
    if (!level->goal && (level->par || level->leaps || level->pack))
        sw_reject(reading, "par, leaps and pack are for an etude, which needs a goal");
    else if (level->goal && !sw_has_any(world, needed))
        sw_reject(reading, "this goal needs a %s", sw_class_name(needed));
    else if (level->pack && !level->pack->slot && !level->pack->packed)
        sw_reject(reading, "'%s' cannot be kept in the pack", level->pack->id.text);
    else if (level->pack)
        world->run.pack[level->pack->index] = 1;
}

/* Each stage runs only if all before it were clean, so that one mistake makes one error. */
static void build(const sw_records *records, const sw_section *heading, sw_world *world,
                  sw_builder *builder, sw_reading *reading)
{
    const int errors_before = reading->errors->count;
    draft level = {.name = heading->name,
                   .colour = SW_GREY,
                   .wind = SW_USUAL_WIND,
                   .light = SW_LIGHT_RADIUS,
                   .legend.builder = builder};
    if (!sw_read_fields(heading, level_fields, &level, reading))
        return;
    sw_legend_finish(&level.legend, reading);
    sw_builder_set_level(builder, level.name, level.colour, level.way_down == WINS);
    sw_builder_set_look(builder, level.look);
    sw_builder_set_rules(builder, (sw_level_rules){.wind = level.goal ? 0 : level.wind,
                                                   .goal = level.goal,
                                                   .par = level.par,
                                                   .leaps = level.leaps,
                                                   .light_penalty = SW_LIGHT_RADIUS - level.light});
    for (int y = 0; y < level.rows.count; y++)
        draw_row(&level, y, world, reading);
    SW_EACH_OF (way, &world->objects, SW_WAY_DOWN)
        if (level.way_down == BARRED || level.goal == SW_ETUDE_CLEAR)
            way->state = SW_BARRED;
    sw_reading_enter(reading, heading);
    if (reading->errors->count == errors_before && !sw_player(world))
        sw_reject(reading, "the level has no %s", level.rows.count ? "@ to start from" : "rows");
    if (reading->errors->count == errors_before)
        set_goal(&level, world, reading);
    const sw_section *section;
    for (int i = 0;
         reading->errors->count == errors_before && (section = sw_records_section(records, i)); i++)
        if (sw_same_word(section->type, "room"))
            sw_read_room(section, world, builder, reading);
    sw_link_drawn_rooms(builder);
    sw_builder_lock(builder);
    if (has_branches(world))
        sw_label_ways_down(world, builder);
}

bool sw_build_level(sw_world *world, sw_builder *builder, const sw_records *level,
                    sw_errors *errors)
{
    const int errors_before = errors->count;
    sw_reading reading = {.errors = errors, .context = world->content};
    sw_world_clear(world);
    sw_builder_start(builder);
    const sw_section *heading = find_level_section(level, builder, &reading);
    if (heading && errors->count == errors_before)
        build(level, heading, world, builder, &reading);
    return heading && errors->count == errors_before;
}

bool sw_load_level(sw_world *world, sw_builder *builder, sw_source source, sw_errors *errors)
{
    const int errors_before = errors->count;
    sw_records *records = sw_records_read(source, errors);
    const bool readable = records && errors->count == errors_before;
    if (readable && sw_level_has_content(records) && !sw_content_has_level(world->content, records))
        sw_errors_add(errors, source.name, 0,
                      "the content was loaded without the kinds that this level file now declares");
    else if (readable)
        sw_build_level(world, builder, records, errors);
    if (errors->count == errors_before && !(records && sw_records_are_level(records)))
        sw_errors_add(errors, source.name, 1, "there is no [level] section");
    sw_records_free(records);
    return errors->count == errors_before;
}
