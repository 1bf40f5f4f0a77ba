#include "recording/picture.h"

#include <stdlib.h>
#include <string.h>

#include "softwind/records.h"

static bool resize(sw_picture *picture, sw_point size)
{
    if (sw_same_point(picture->size, size))
        return true;
    sw_spot *spots = malloc((size_t)size.x * (size_t)size.y * sizeof *spots);
    if (!spots)
        return false;
    free(picture->spots);
    *picture = (sw_picture){.spots = spots, .size = size};
    return true;
}

bool sw_picture_reset(sw_picture *picture, sw_point size)
{
    if (!resize(picture, size))
        return false;
    memset(picture->spots, 0, (size_t)sw_spot_count(picture) * sizeof(sw_spot));
    return true;
}

bool sw_picture_copy(sw_picture *to, const sw_picture *from)
{
    if (!resize(to, from->size))
        return false;
    memcpy(to->spots, from->spots, (size_t)sw_spot_count(from) * sizeof(sw_spot));
    to->cursor = from->cursor;
    return true;
}

void sw_picture_free(sw_picture *picture)
{
    free(picture->spots);
    *picture = (sw_picture){0};
}

sw_spot_text sw_spell_spot(sw_spot spot)
{
    sw_spot_text spelt = {""};
    if (spot.character == SW_WIDE_TAIL)
        return spelt;
    const size_t size = sw_put_character(spelt.text, spot.character ? spot.character : ' ');
    if (spot.accent)
        sw_put_character(spelt.text + size, spot.accent);
    return spelt;
}

char *sw_picture_as_text(const sw_picture *picture)
{
    char *text = malloc((size_t)sw_spot_count(picture) * sizeof(sw_spot_text) + 1);
    char *end = text;
    if (!text)
        return NULL;
    for (int y = 0; y < picture->size.y - 1; y++) {
        const sw_spot *row = sw_picture_row(picture, y);
        int length = picture->size.x;
        while (length > 0 && row[length - 1].character == SW_BLANK)
            length--;
        for (int x = 0; x < length; x++)
            end = stpcpy(end, sw_spell_spot(row[x]).text);
        *end++ = '\n';
    }
    *end = '\0';
    return text;
}
