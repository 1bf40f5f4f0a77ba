#include "content/read_palace.h"

#include "content/kind_codecs.h"
#include "content/read_arena.h"
#include "content/read_depth.h"

const sw_field sw_clause_fields[] = {
    {SW_FIELD("says", sw_clause, says, sw_string_codec), .high = SW_MAX_CLAUSE_SIZE},
    {SW_FIELD("depths", sw_clause, depths, sw_range_codec), .high = SW_MAX_DEPTH},
    {SW_FIELD("needs-risk", sw_clause, needs_risk, sw_flag_codec)},
    {SW_FIELD("budget", sw_clause, budget, sw_number_codec), .high = 20},
    {SW_FIELD("keys", sw_clause, keys, sw_number_codec), .high = 3},
    {SW_FIELD("mends", sw_clause, mends, sw_number_codec), .low = -SW_MAX_STAT,
     .high = SW_MAX_STAT},
    {SW_FIELD("decrees", sw_clause, decrees, sw_number_codec), .high = 100},
    {SW_FIELD("stakes", sw_clause, stakes, sw_number_codec), .high = 100},
    {SW_FIELD("pieces", sw_clause, pieces, sw_number_codec), .high = 100},
    {SW_FIELD("wind", sw_clause, wind, sw_number_codec), .low = 10, .high = 100},
    {SW_FIELD("light", sw_clause, light, sw_number_codec), .low = 3, .high = SW_LIGHT_RADIUS},
    {SW_FIELD("bounty", sw_clause, bounty, sw_number_codec), .high = 99},
    {SW_FIELD("gift", sw_clause, gifts, sw_spawn_list_codec)},
    {0},
};

sw_wing *sw_declare_wing(sw_content *content, const sw_section *section, const sw_reading *reading)
{
    const sw_wing *known = sw_find_wing(content, section->name);
    if (known)
        return &content->wings[known - content->wings];
    if (content->wing_count == SW_MAX_WINGS) {
        sw_reject(reading, "there are more than %d wings", SW_MAX_WINGS);
        return NULL;
    }
    content->wings[content->wing_count] =
        (sw_wing){.id = sw_word_as_id(section->name), .origin = section, .place = sw_default_place};
    return &content->wings[content->wing_count++];
}

sw_room_shape *sw_declare_shape(sw_content *content, const sw_section *section,
                                const sw_reading *reading)
{
    const sw_room_shape *known = sw_find_shape(content, section->name);
    if (!known && content->shape_count == SW_MAX_SHAPES) {
        sw_reject(reading, "there are more than %d shapes", SW_MAX_SHAPES);
        return NULL;
    }
    sw_room_shape *shape =
        &content->shapes[known ? known - content->shapes : content->shape_count++];
    if (!known)
        *shape = (sw_room_shape){.id = sw_word_as_id(section->name),
                                 .description = "",
                                 .weight = 10,
                                 .depths = {1, SW_MAX_DEPTH}};
    shape->origin = section; /* a mistake in the whole is most likely in the latest change */
    return shape;
}

sw_clause *sw_declare_clause(sw_content *content, sw_clause_type type, const sw_section *section,
                             const sw_reading *reading)
{
    for (sw_clause *known = content->clauses; known < content->clauses + content->clause_count;
         known++)
        if (known->type == type && sw_same_word(known->id.text, section->name))
            return known;
    if (content->clause_count == SW_MAX_CLAUSES) {
        sw_reject(reading, "there are more than %d risks and rewards", SW_MAX_CLAUSES);
        return NULL;
    }
    sw_clause *clause = &content->clauses[content->clause_count++];
    *clause = sw_no_clause;
    clause->id = sw_word_as_id(section->name);
    clause->type = type;
    return clause;
}

/* The generators fall back on a shape that suits any wing and depth. */
static void expect_common_shape(const sw_content *content, sw_shape_use use, const char *purpose,
                                sw_reading *reading)
{
    for (const sw_room_shape *shape = content->shapes;
         shape < content->shapes + content->shape_count; shape++)
        if (shape->use == use && shape->weight && !shape->wings.count && shape->depths.low <= 1 &&
            shape->depths.high >= content->depth_count)
            return;
    sw_reject(reading, "no shape for %s has a weight and suits every wing and depth", purpose);
}

void sw_palace_finish(const sw_content *content, sw_reading *reading)
{
    for (const sw_wing *wing = content->wings; wing < content->wings + content->wing_count;
         wing++) {
        sw_reading_enter(reading, wing->origin);
        if (!wing->place.name || !wing->place.rooms.count)
            sw_reject(reading, "wing %s has no %s", wing->id.text,
                      wing->place.name ? "room" : "name");
    }
    for (int i = 0; i < content->shape_count; i++)
        sw_room_shape_finish(&content->shapes[i], reading);
    for (int i = 0; i < content->kind_count; i++)
        sw_check_arena(&content->kinds[i], reading);
    expect_common_shape(content, SW_FOR_START, "the first room", reading);
    expect_common_shape(content, SW_FOR_FIGHT, "a fight", reading);
}
