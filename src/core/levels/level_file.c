/* Reads a level file: one [level] with its rows and letters, and any number of [room] sections.
 * Any kinds of its own have already been read, as a part of the content. */
#include <string.h>

#include "content/kind_codecs.h"
#include "content/level_files.h"
#include "content/read_depth.h"
#include "content/read_errand.h"
#include "dungeon/room.h"
#include "levels/legend.h"
#include "levels/level.h"
#include "rules/announcer.h"
#include "rules/room_fight.h"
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

typedef struct voice {
    sw_builder *builder;
    int announcer;
    bool speaks;
} voice;

enum { MOST_AREAS = 32 };

typedef struct areas {
    sw_rect list[MOST_AREAS];
    int count;
} areas;

typedef struct room_draft {
    areas areas;
    voice voice;
    const sw_kind *decree;
    sw_errand_choice errand;
    int brisk;
    sw_task task;
} room_draft;

static bool read_say(const sw_field *field, const char *value, void *target, sw_reading *reading)
{
    (void)field;
    voice *room = target;
    room->speaks = true;
    return sw_add_speech(room->builder, room->announcer, value, reading);
}

static bool read_area(const sw_field *field, const char *value, void *target, sw_reading *reading)
{
    areas *room = target;
    if (room->count == MOST_AREAS)
        return sw_reject(reading, "a room has at most %d areas", MOST_AREAS);
    return sw_area_codec.read(field, value, &room->list[room->count++], reading);
}

static const sw_codec areas_codec = {read_area, NULL, true};
static const sw_codec say_codec = {read_say, NULL, true};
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

static const sw_field room_fields[] = {
    {SW_FIELD("area", room_draft, areas, areas_codec)},
    {SW_FIELD("errand", room_draft, errand, sw_errand_choice_codec)},
    {SW_FIELD("brisk", room_draft, brisk, sw_number_codec), .low = 1, .high = SW_MAX_STAT},
    {SW_FIELD("until", room_draft, task.until, sw_choice_codec), .words = sw_event_names},
    {SW_FIELD("unless", room_draft, task.unless, sw_choice_codec), .words = sw_event_names},
    {SW_FIELD("say", room_draft, voice, say_codec)},
    {SW_FIELD("decree", room_draft, decree, sw_kind_codec), .high = SW_CLASS_BIT(SW_ANNOUNCER)},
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
static const sw_section *survey(const sw_records *records, sw_builder *builder, sw_reading *reading)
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

static bool check_room(const sw_plan *plan, const areas *room, const sw_reading *reading)
{
    for (const sw_rect *area = room->list; area < room->list + room->count; area++) {
        if (!sw_rect_holds(sw_plan_area(plan), area->max))
            return sw_reject(reading, "this room's area goes beyond the rows");
        SW_EACH_POINT (at, *area)
            if (sw_room_at(plan, at) != SW_NO_ROOM)
                return sw_reject(reading, "this room overlaps '%s'",
                                 plan->rooms[sw_room_at(plan, at)].name);
    }
    return room->count > 0 || sw_reject(reading, "this room has no area");
}

static bool is_in_or_beside(const sw_plan *plan, sw_point at, int room)
{
    bool found = sw_room_at(plan, at) == room;
    for (sw_direction way = 0; way <= SW_WEST; way++)
        found |= sw_room_at(plan, sw_step(at, way)) == room;
    return found;
}

/* The task takes the room's gates that have no name and that no earlier room has taken. */
static bool set_task(sw_world *world, sw_builder *builder, int room, sw_task task,
                     const sw_reading *reading)
{
    int gates = 0;
    if (!task.until)
        return !task.unless || sw_reject(reading, "unless needs an until");
    task.circuit = sw_builder_new_number(builder);
    SW_EACH_OF (gate, &world->objects, SW_GATE) {
        if (!gate->circuit && is_in_or_beside(world->plan, sw_where(world, gate), room)) {
            gate->circuit = task.circuit;
            gates++;
        }
    }
    sw_builder_set_task(builder, room, task);
    return gates > 0 ||
           sw_reject(reading, "until needs a gate with no name, in the room or beside it");
}

static bool add_room(const sw_section *section, sw_world *world, sw_builder *builder,
                     sw_reading *reading)
{
    room_draft room = {.voice = {builder, world->plan->room_count + 1, false}};
    if (!sw_read_fields(section, room_fields, &room, reading) ||
        !check_room(world->plan, &room.areas, reading))
        return false;
    if (room.errand.any || (room.errand.kind && world->plan->errand))
        return sw_reject(reading, "a level file has one errand at most, and must name it");
    if (strlen(section->name) > SW_PLACE_NAME_SIZE)
        return sw_reject(reading, "a room's name is at most %d bytes", SW_PLACE_NAME_SIZE);
    const int number = sw_builder_add_room(builder, room.areas.list[0]);
    for (int i = 1; i < room.areas.count; i++)
        sw_builder_extend_room(builder, number, room.areas.list[i]);
    sw_builder_name_room(builder, number,
                         sw_builder_note(builder, section->name, strlen(section->name)));
    sw_builder_decree(builder, number, room.decree);
    if (room.errand.kind)
        sw_builder_set_errand(builder, number, room.errand.kind);
    SW_EACH_OF (way, &world->objects, SW_WAY_DOWN)
        way->state = room.errand.kind ? SW_BARRED : way->state;
    if (room.brisk)
        sw_create_fight(world, number, room.brisk);
    if (room.voice.speaks || room.decree)
        sw_add_room_proxies(world, number, room.voice.announcer);
    return set_task(world, builder, number, room.task, reading);
}

/* Rooms are linked where the rows leave floor at the centre of their overlap. */
static void link_rooms(sw_builder *builder)
{
    const sw_plan *plan = sw_builder_plan(builder);
    for (int a = 0; a < plan->room_count; a++) {
        for (int b = a + 1; b < plan->room_count; b++) {
            sw_link link = {.rooms = {a, b}};
            if (sw_are_neighbours(plan->rooms[a].area, plan->rooms[b].area, link.thresholds) &&
                sw_room_at(plan, link.thresholds[0]) == a &&
                sw_room_at(plan, link.thresholds[1]) == b &&
                sw_is_floor(plan, sw_doorway(plan->rooms[a].area, link.thresholds[0])))
                sw_builder_add_link(builder, link);
        }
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
    sw_builder_set_title(builder, level.name, level.colour, level.way_down == WINS);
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
            add_room(section, world, builder, reading);
    link_rooms(builder);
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
    const sw_section *heading = survey(level, builder, &reading);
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
