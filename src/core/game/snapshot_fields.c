/* A key that is left out reads as zero. So a field can be added without a new way of reading old
 * saves, provided that zero means what was true before it existed. */
#include "game/snapshot_fields.h"

#include <stdlib.h>
#include <string.h>

#include "content/renames.h"
#include "dungeon/placed_shape.h"

/* The bounds keep every sum in the rules far from overflow. */
#define MANY .high = 9999999
#define ANY .high = 999999999
#define STAT .high = SW_MAX_STAT
#define TEXT .high = SW_MAX_LINE_SIZE

static const char *const ending_names[] = {"none", "killed",     "drained",   "abandoned",
                                           "won",  "blown-away", "forfeited", NULL};

static const char *const fight_stage_names[] = {"none", "ahead", "on", "cleared", NULL};

static const sw_field run_fields[] = {
    {SW_FIELD("seed", sw_saved_run, run.seed, sw_unsigned_codec)},
    {SW_FIELD("dice", sw_saved_run, run.dice.state, sw_unsigned_codec)},
    {SW_FIELD("turn", sw_saved_run, run.turn, sw_number_codec), ANY},
    {SW_FIELD("depth", sw_saved_run, run.depth, sw_number_codec), .high = SW_MAX_DEPTH},
    {SW_FIELD("edicts", sw_saved_run, run.edicts, sw_number_codec), .high = SW_MAX_EDICTS},
    {SW_FIELD("level", sw_saved_run, level, sw_number_codec), ANY},
    {SW_FIELD("ending", sw_saved_run, run.ending, sw_choice_codec), .words = ending_names},
    {SW_FIELD("killer", sw_saved_run, run.killer, sw_saved_kind_codec)},
    {SW_FIELD("heading", sw_saved_run, run.heading, sw_choice_codec), .words = sw_direction_names},
    {SW_FIELD("keys", sw_saved_run, run.keys, sw_number_codec), MANY},
    {SW_FIELD("leaps-spent", sw_saved_run, run.leaps_spent, sw_number_codec),
     .high = SW_MOST_LEAPS},
    {SW_FIELD("favour", sw_saved_run, run.favour, sw_number_codec), .high = SW_MAX_FAVOUR},
    {SW_FIELD("spent", sw_saved_run, run.spent, sw_number_codec), .high = SW_MAX_FAVOUR},
    {SW_FIELD("stride", sw_saved_run, run.stride, sw_number_codec), .high = 2},
    {SW_FIELD("extra-tool-slots", sw_saved_run, run.extra_tool_slots, sw_number_codec),
     .high = SW_MOST_TOOL_SLOTS - SW_SLOTS},
    {SW_FIELD("extra-regalia-slots", sw_saved_run, run.extra_regalia_slots, sw_number_codec),
     .high = SW_MOST_REGALIA_SLOTS - SW_SLOTS},
    {SW_FIELD("first-offer", sw_saved_run, run.stock.kinds[0], sw_saved_kind_codec)},
    {SW_FIELD("second-offer", sw_saved_run, run.stock.kinds[1], sw_saved_kind_codec)},
    {SW_FIELD("third-offer", sw_saved_run, run.stock.kinds[2], sw_saved_kind_codec)},
    {SW_FIELD("restocked", sw_saved_run, run.stock.restocked, sw_number_codec), MANY},
    {SW_FIELD("prizes", sw_saved_run, run.prizes, sw_number_codec), MANY},
    {SW_FIELD("clean-rooms", sw_saved_run, run.clean_rooms, sw_number_codec), MANY},
    {SW_FIELD("developer", sw_saved_run, developer, sw_flag_codec)},
    {SW_FIELD("practice", sw_saved_run, practice, sw_flag_codec)},
    {0},
};

static const sw_field carried_fields[] = {
    {SW_FIELD("kind", sw_saved_carried, kind, sw_saved_kind_codec)},
    {SW_FIELD("count", sw_saved_carried, count, sw_number_codec), MANY},
    {SW_FIELD("uses", sw_saved_carried, uses, sw_number_codec), .high = 99},
    {SW_FIELD("bought", sw_saved_carried, bought, sw_number_codec), .high = UINT8_MAX},
    {0},
};

static bool read_row(const sw_field *field, const char *value, void *target, sw_reading *reading)
{
    sw_saved_rows *rows = target;
    const size_t width = strspn(value, SW_ROW_LETTERS);
    if (value[width] || width > SW_MAX_WIDTH || rows->count == SW_MAX_HEIGHT)
        return sw_reject(reading, "this %s does not fit a map", field->key);
    rows->texts[rows->count++] = value;
    return true;
}

static bool read_tiles(const sw_field *field, const char *value, void *target, sw_reading *reading)
{
    sw_marks *marks = target;
    for (sw_point at; *value; marks->points[marks->count++] = sw_small(at))
        if (marks->count == SW_MAX_MARKS || !sw_take_pair(&value, &at.x, &at.y) ||
            !sw_on_grid((sw_point){abs(at.x), abs(at.y)}))
            return sw_reject(reading, "%s must be a few points on the map", field->key);
    return true;
}

static void write_tiles(const sw_field *field, const void *source, sw_text *out)
{
    const sw_marks *marks = source;
    (void)field;
    for (int i = 0; i < marks->count; i++)
        sw_text_printf(out, "%s%d,%d", i ? " " : "", marks->points[i].x, marks->points[i].y);
}

static const sw_codec tiles_codec = {read_tiles, write_tiles, false};
static const sw_codec row_codec = {read_row, NULL, true};

static const sw_field map_fields[] = {
    {SW_FIELD("name", sw_saved_map, name, sw_string_codec), TEXT},
    {SW_FIELD("colour", sw_saved_map, colour, sw_choice_codec), .words = sw_colour_names},
    {SW_FIELD("look", sw_saved_map, look, sw_string_codec), TEXT},
    {SW_FIELD("last", sw_saved_map, last, sw_flag_codec)},
    {SW_FIELD("sound-checked", sw_saved_map, sound_checked, sw_flag_codec)},
    {SW_FIELD("first-id", sw_saved_map, first_id, sw_number_codec), ANY},
    {SW_FIELD("ids", sw_saved_map, ids, sw_number_codec), ANY},
    {SW_FIELD("wind", sw_saved_map, rules.wind, sw_number_codec), .high = SW_MAX_WIND},
    {SW_FIELD("gloom", sw_saved_map, rules.light_penalty, sw_number_codec),
     .high = SW_LIGHT_RADIUS - 3},
    {SW_FIELD("bounty", sw_saved_map, rules.bounty, sw_number_codec), STAT},
    {SW_FIELD("extra-damage", sw_saved_map, rules.extra_damage, sw_number_codec), STAT},
    {SW_FIELD("extra-health", sw_saved_map, rules.extra_health, sw_number_codec), STAT},
    {SW_FIELD("goal", sw_saved_map, rules.goal, sw_choice_codec), .words = sw_etude_goal_names},
    {SW_FIELD("par", sw_saved_map, rules.par, sw_number_codec), STAT},
    {SW_FIELD("leaps", sw_saved_map, rules.leaps, sw_number_codec), .high = SW_MOST_LEAPS},
    {SW_FIELD("formal", sw_saved_map, rules.announces_monsters, sw_flag_codec)},
    {SW_FIELD("arrived", sw_saved_map, arrived, sw_number_codec), .low = -2 * SW_MAX_WIND, ANY},
    {SW_FIELD("trail", sw_saved_map, trail, tiles_codec)},
    {SW_FIELD("bloodied", sw_saved_map, visit.bloodied, sw_flag_codec)},
    {SW_FIELD("visiting", sw_saved_map, visit.room_plus_one, sw_number_codec),
     .high = SW_MAX_ROOMS},
    {SW_FIELD("hurt", sw_saved_map, visit.hurt, sw_flag_codec)},
    {SW_FIELD("row", sw_saved_map, rows, row_codec)},
    {0},
};

/* A comma-separated list of monsters. Any whose kind has been removed is dropped. */
static bool read_reserves(const sw_field *field, const char *value, void *target,
                          sw_reading *reading)
{
    sw_reserves *reserves = target;
    while (*value) {
        const sw_word name = sw_take_until(&value, value + strcspn(value, ","));
        const sw_kind *kind = NULL;
        value += strspn(value, ", ");
        if (!sw_saved_kind_codec.read(field, name.text, (void *)&kind, reading))
            return false;
        if (kind && (kind->class_ != SW_MONSTER || reserves->count == SW_MAX_RESERVES))
            return sw_reject(reading, "%s must be a few monsters", field->key);
        if (kind)
            reserves->kinds[reserves->count++] = kind;
    }
    return true;
}

static void write_reserves(const sw_field *field, const void *source, sw_text *out)
{
    const sw_reserves *reserves = source;
    for (int i = 0; i < reserves->count; i++) {
        sw_text_add(out, i ? ", " : "");
        sw_saved_kind_codec.write(field, (const void *)&reserves->kinds[i], out);
    }
}

static const sw_codec reserves_codec = {read_reserves, write_reserves, false};

static const sw_field room_fields[] = {
    {SW_FIELD("name", sw_saved_room, room.name, sw_string_codec), TEXT},
    {SW_FIELD("shape", sw_saved_room, room.shape, sw_string_codec), TEXT},
    {SW_FIELD("area", sw_saved_room, room.area, sw_area_codec)},
    {SW_FIELD("crossed", sw_saved_room, crossed, sw_flag_codec)},
    {SW_FIELD("decree", sw_saved_room, decree, sw_saved_kind_codec)},
    {SW_FIELD("errand", sw_saved_room, errand, sw_string_codec), TEXT},
    {SW_FIELD("until", sw_saved_room, task.until, sw_choice_codec), .words = sw_event_names},
    {SW_FIELD("unless", sw_saved_room, task.unless, sw_choice_codec), .words = sw_event_names},
    {SW_FIELD("circuit", sw_saved_room, task.circuit, sw_number_codec), ANY},
    {SW_FIELD("fight", sw_saved_room, fight.stage, sw_choice_codec), .words = fight_stage_names},
    {SW_FIELD("brisk", sw_saved_room, fight.par, sw_number_codec), STAT},
    {SW_FIELD("began", sw_saved_room, fight.began, sw_number_codec), ANY},
    {SW_FIELD("hurt", sw_saved_room, fight.hurt, sw_flag_codec)},
    {SW_FIELD("herded", sw_saved_room, fight.herded, sw_number_codec), .high = SW_OBJECT_SLOTS},
    {SW_FIELD("stabbed", sw_saved_room, fight.stabbed, sw_number_codec), .high = SW_OBJECT_SLOTS},
    {SW_FIELD("stakes", sw_saved_room, fight.stakes, sw_number_codec), .high = SW_OBJECT_SLOTS},
    {SW_FIELD("stakes-lost", sw_saved_room, fight.stakes_lost, sw_number_codec),
     .high = SW_OBJECT_SLOTS},
    {SW_FIELD("reserves", sw_saved_room, fight.reserves, reserves_codec)},
    {SW_FIELD("full-threat", sw_saved_room, fight.reserves.threat, sw_number_codec), STAT},
    {SW_FIELD("entrance", sw_saved_room, fight.reserves.entrance, sw_point_codec)},
    {SW_FIELD("at-stake", sw_saved_room, fight.at_stake, sw_number_codec), MANY},
    {SW_FIELD("row", sw_saved_room, rows, row_codec)},
    {0},
};

static const sw_field link_fields[] = {
    {SW_FIELD("from-room", sw_link, rooms[0], sw_number_codec), .high = SW_MAX_ROOMS - 1},
    {SW_FIELD("from", sw_link, thresholds[0], sw_point_codec)},
    {SW_FIELD("to-room", sw_link, rooms[1], sw_number_codec), .high = SW_MAX_ROOMS - 1},
    {SW_FIELD("to", sw_link, thresholds[1], sw_point_codec)},
    {0},
};

static const sw_field announcer_fields[] = {
    {SW_FIELD("spoken", sw_saved_part, spoken, sw_flag_codec)},
    {0},
};

static const sw_field speech_fields[] = {
    {SW_FIELD("announcer", sw_saved_speech, announcer, sw_number_codec),
     .high = SW_MAX_ANNOUNCERS - 1},
    {SW_FIELD("text", sw_saved_speech, text, sw_string_codec), TEXT},
    {0},
};

/* A title that the data no longer has is dropped. */
static bool read_title(const sw_field *field, const char *value, void *target, sw_reading *reading)
{
    const sw_content *content = reading->context;
    (void)field;
    *(const sw_title **)target = sw_find_title(&content->court, value);
    return true;
}

static void write_title(const sw_field *field, const void *source, sw_text *out)
{
    const sw_title *title = *(const sw_title *const *)source;
    (void)field;
    sw_text_add(out, title ? title->id.text : "");
}

static const sw_codec title_codec = {read_title, write_title, false};

#define OBJECT(key, member, codec) SW_FIELD(key, sw_saved_object, object.member, codec)

static const sw_field object_fields[] = {
    {OBJECT("kind", kind, sw_saved_kind_codec)},
    {SW_FIELD("id", sw_saved_object, id, sw_number_codec), ANY},
    {SW_FIELD("at", sw_saved_object, at, sw_point_codec)},
    {SW_FIELD("label", sw_saved_object, label, sw_string_codec), TEXT},
    {OBJECT("state", state, sw_choice_codec), .words = sw_state_names},
    {OBJECT("holds", holds, sw_saved_kind_codec)},
    {OBJECT("curse", curse, sw_choice_codec), .words = sw_curse_names},
    {OBJECT("mimic", mimic, sw_saved_kind_codec)},
    {OBJECT("circuit", circuit, sw_number_codec), ANY},
    {OBJECT("backwards", backwards, sw_flag_codec)},
    {OBJECT("phase", phase, sw_number_codec), .high = SW_SPIKE_PERIOD - 1},
    {SW_FIELD("offset", sw_saved_object, old_offset, sw_number_codec), .high = SW_SPIKE_PERIOD},
    {OBJECT("branch", branch, sw_number_codec), .high = SW_MAX_BRANCH},
    {OBJECT("company", fight_id, sw_number_codec), .high = SW_MAX_ROOMS},
    {OBJECT("title", title, title_codec)},
    {OBJECT("presented", presented, sw_flag_codec)},
    {OBJECT("glints", glints, sw_flag_codec)},
    {OBJECT("reversed", mind.reversed, sw_flag_codec)},
    {OBJECT("swung", mind.swung, sw_flag_codec)},
    {OBJECT("facing", mind.facing, sw_choice_codec), .words = sw_direction_names},
    {OBJECT("course", mind.course, sw_choice_codec), .words = sw_direction_names},
    {OBJECT("summoned", mind.summoned, sw_flag_codec)},
    {OBJECT("in-arena", staging.in_arena, sw_flag_codec)},
    {OBJECT("orientation", staging.orientation, sw_number_codec), .high = SW_ORIENTATIONS - 1},
    {OBJECT("piece", piece, sw_number_codec), ANY},
    {OBJECT("anchored", anchored.kind, sw_saved_kind_codec)},
    {OBJECT("anchored-timer", anchored.timer, sw_number_codec), STAT},
    {OBJECT("offers", offers[0], sw_saved_kind_codec)},
    {OBJECT("or", offers[1], sw_saved_kind_codec)},
    {OBJECT("timer", timer, sw_number_codec), STAT},
    {OBJECT("ticking", ticking, sw_flag_codec)},
    {OBJECT("announcer", announcer, sw_number_codec), .high = SW_MAX_ANNOUNCERS - 1},
    {OBJECT("health", body.health, sw_number_codec), STAT},
    {OBJECT("limit", body.limit, sw_number_codec), STAT},
    {OBJECT("strength", body.strength, sw_number_codec), STAT},
    {OBJECT("speed", body.speed, sw_number_codec), STAT},
    {OBJECT("poison", body.poison, sw_number_codec), STAT},
    {OBJECT("weakness", body.weakness, sw_number_codec), STAT},
    {OBJECT("lethargy", body.lethargy, sw_number_codec), STAT},
    {OBJECT("rested", rested, sw_number_codec), STAT},
    {OBJECT("angry", mind.angry, sw_flag_codec)},
    {OBJECT("cornered", mind.cornered, sw_flag_codec)},
    {OBJECT("pursuit", mind.pursuit, sw_number_codec), STAT},
    {OBJECT("detour", mind.detour, sw_number_codec), STAT},
    {OBJECT("post", mind.post, sw_point_codec)},
    {OBJECT("habit", mind.habit, sw_choice_codec), .words = sw_habit_names},
    {OBJECT("stuck", mind.stuck, sw_flag_codec)},
    {OBJECT("hurt", mind.hurt, sw_flag_codec)},
    {OBJECT("tightened", mind.tightened, sw_number_codec), STAT},
    {OBJECT("downs", mind.downs, sw_number_codec), STAT},
    {OBJECT("paused", mind.paused, sw_flag_codec)},
    {OBJECT("primed", mind.count_expired, sw_flag_codec)},
    {OBJECT("fired", mind.fired, sw_flag_codec)},
    {OBJECT("own-count", mind.own_count, sw_number_codec), STAT},
    {OBJECT("counted", mind.counted, sw_number_codec), STAT},
    {OBJECT("marks-facing", mind.marks.facing, sw_choice_codec), .words = sw_direction_names},
    {OBJECT("marks-carried", mind.marks.carried, sw_flag_codec)},
    {OBJECT("marks", mind.marks, tiles_codec)},
    {0},
};

static const sw_field line_fields[] = {
    {SW_FIELD("text", sw_line, text, sw_string_codec), .high = 2 * SW_SENTENCE_SIZE},
    {SW_FIELD("tone", sw_line, tone, sw_choice_codec), .words = sw_tone_names},
    {SW_FIELD("turn", sw_line, turn, sw_number_codec), ANY},
    {SW_FIELD("repeats", sw_line, repeats, sw_number_codec), ANY},
    {SW_FIELD("fresh", sw_line, fresh, sw_number_codec), MANY},
    {0},
};

static const sw_field chapter_fields[] = {
    {SW_FIELD("depth", sw_saved_chapter, depth, sw_number_codec), .high = SW_MAX_DEPTH},
    {SW_FIELD("name", sw_saved_chapter, chapter.name, sw_string_codec), TEXT},
    {SW_FIELD("turns", sw_saved_chapter, chapter.turns, sw_number_codec), ANY},
    {SW_FIELD("harm", sw_saved_chapter, chapter.harm, sw_number_codec), ANY},
    {SW_FIELD("kills", sw_saved_chapter, chapter.kills, sw_number_codec), MANY},
    {SW_FIELD("prizes", sw_saved_chapter, chapter.prizes, sw_number_codec), MANY},
    {0},
};

static const sw_field visited_fields[] = {
    {SW_FIELD("depth", sw_saved_wing, depth, sw_number_codec), .high = SW_MAX_DEPTH},
    {SW_FIELD("wing", sw_saved_wing, id, sw_string_codec), TEXT},
    {0},
};

static const sw_field tally_fields[] = {
    {SW_FIELD("measure", sw_saved_tally, measure, sw_choice_codec), .words = sw_measure_names},
    {SW_FIELD("fight", sw_saved_tally, fight, sw_number_codec), MANY},
    {SW_FIELD("level", sw_saved_tally, level, sw_number_codec), MANY},
    {SW_FIELD("run", sw_saved_tally, run, sw_number_codec), MANY},
    {0},
};

static const sw_field feat_fields[] = {
    {SW_FIELD("id", sw_saved_feat, id, sw_string_codec), TEXT},
    {0},
};

const char *const sw_part_names[] = {"run",     "carried", "map",    "room",  "link", "announcer",
                                     "speech",  "object",  "memory", "line",  "met",  "chapter",
                                     "visited", "tally",   "feat",   "kills", NULL};

const sw_field *const sw_part_fields[SW_PARTS] = {
    run_fields,     carried_fields, map_fields,    room_fields,   link_fields,    announcer_fields,
    speech_fields,  object_fields,  object_fields, line_fields,   carried_fields, chapter_fields,
    visited_fields, tally_fields,   feat_fields,   carried_fields};
