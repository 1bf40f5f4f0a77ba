#include "content/court.h"

#include "base/id_table.h"
#include "content/kind.h"

const sw_field sw_household_fields[] = {
    {SW_FIELD("name", sw_household, name, sw_string_codec), .low = 1,
     .high = SW_HOUSEHOLD_NAME_SIZE},
    {SW_FIELD("description", sw_household, description, sw_string_codec), .high = 120},
    {0},
};

const sw_field sw_title_fields[] = {
    {SW_FIELD("name", sw_title, name, sw_string_codec), .low = 1, .high = 20},
    {SW_FIELD("says", sw_title, says, sw_string_codec), .high = 80},
    {SW_FIELD("traits", sw_title, traits, sw_traits_codec)},
    {SW_FIELD("depths", sw_title, depths, sw_range_codec), .low = 1, .high = SW_MAX_DEPTH},
    {0},
};

const sw_household *sw_find_household(const sw_court *court, const char *id)
{
    return sw_find_id(SW_ID_TABLE(court->households, court->household_count), id);
}

const sw_title *sw_find_title(const sw_court *court, const char *id)
{
    return sw_find_id(SW_ID_TABLE(court->titles, court->title_count), id);
}
