#include "content/court.h"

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
    for (int i = 0; i < court->household_count; i++)
        if (sw_same_word(court->households[i].id.text, id))
            return &court->households[i];
    return NULL;
}

const sw_title *sw_find_title(const sw_court *court, const char *id)
{
    for (int i = 0; i < court->title_count; i++)
        if (sw_same_word(court->titles[i].id.text, id))
            return &court->titles[i];
    return NULL;
}

sw_household *sw_declare_household(sw_court *court, const sw_section *section,
                                   const sw_reading *reading)
{
    const sw_household *known = sw_find_household(court, section->name);
    if (known)
        return &court->households[known - court->households];
    if (court->household_count == SW_MAX_HOUSEHOLDS) {
        sw_reject(reading, "there are more than %d households", SW_MAX_HOUSEHOLDS);
        return NULL;
    }
    court->households[court->household_count] =
        (sw_household){sw_word_as_id(section->name), section->name, ""};
    return &court->households[court->household_count++];
}

sw_title *sw_declare_title(sw_court *court, const sw_section *section, const sw_reading *reading)
{
    const sw_title *known = sw_find_title(court, section->name);
    if (known)
        return &court->titles[known - court->titles];
    if (court->title_count == SW_MAX_TITLES) {
        sw_reject(reading, "there are more than %d titles", SW_MAX_TITLES);
        return NULL;
    }
    court->titles[court->title_count] =
        (sw_title){sw_word_as_id(section->name), section->name, "", .depths = {1, SW_MAX_DEPTH}};
    return &court->titles[court->title_count++];
}
