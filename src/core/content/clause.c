#include "content/clause.h"

#include "content/kind.h"
#include "content/kind_codecs.h"
#include "content/place.h"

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

const sw_clause sw_no_clause = {
    .says = "", .depths = {1, SW_MAX_DEPTH}, .wind = 100, .light = SW_LIGHT_RADIUS};
