#include "content/look.h"

#include <string.h>

enum { MAX_TEXTURE_SIZE = 48 };

static bool read_rgb(const sw_field *field, const char *value, void *target, sw_reading *reading)
{
    static const char digits[] = "0123456789abcdef";
    const sw_word lower = sw_word_as_id(value + (*value == '#'));
    uint8_t parts[3] = {0};
    if (strlen(lower.text) != 6 || strspn(lower.text, digits) != 6)
        return sw_reject(reading, "%s must be six hexadecimal digits, such as #40a0ff, not '%.60s'",
                         field->key, value);
    for (int i = 0; i < 6; i++)
        parts[i / 2] = (uint8_t)(16L * parts[i / 2] + (strchr(digits, lower.text[i]) - digits));
    *(sw_rgb *)target = (sw_rgb){parts[0], parts[1], parts[2]};
    return true;
}

static const sw_codec rgb_codec = {read_rgb, NULL, false};

const sw_field sw_look_fields[] = {
    {SW_FIELD("floor", sw_look, floor, rgb_codec)},
    {SW_FIELD("wall", sw_look, wall, rgb_codec)},
    {SW_FIELD("accent", sw_look, accent, rgb_codec)},
    {SW_FIELD("light", sw_look, light, rgb_codec)},
    {SW_FIELD("trim", sw_look, trim, rgb_codec)},
    {SW_FIELD("pattern", sw_look, pattern, sw_string_codec), .high = MAX_TEXTURE_SIZE},
    {SW_FIELD("accents", sw_look, accents, sw_string_codec), .high = MAX_TEXTURE_SIZE},
    {SW_FIELD("accent-chance", sw_look, accent_chance, sw_number_codec), .high = 100},
    {0},
};

const sw_look sw_default_look = {.floor = {0x2a, 0x28, 0x30},
                                 .wall = {0x55, 0x50, 0x60},
                                 .accent = {0x90, 0x88, 0xa0},
                                 .light = {0xff, 0xf0, 0xd0},
                                 .trim = {0x26, 0x26, 0x26},
                                 .pattern = "┴┬",
                                 .accents = ""};
