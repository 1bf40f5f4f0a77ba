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
    /* Checking shapes is slow, so without a mod it is left to the tests. */
    for (int i = 0; sw_has_mods(content) && i < content->shape_count; i++)
        sw_room_shape_finish(&content->shapes[i], reading);
    for (int i = 0; i < content->kind_count; i++)
        sw_check_arena(&content->kinds[i], reading);
    expect_common_shape(content, SW_FOR_START, "the first room", reading);
    expect_common_shape(content, SW_FOR_FIGHT, "a fight", reading);
}
