#include "recording/picture.h"

#include <stdlib.h>
#include <string.h>

#include "softwind/records.h"

static bool resize(sw_picture *picture, sw_point size)
{
    if (sw_same_point(picture->size, size))
        return true;
    sw_screen_cell *cells = malloc((size_t)size.x * (size_t)size.y * sizeof *cells);
    if (!cells)
        return false;
    free(picture->cells);
    *picture = (sw_picture){.cells = cells, .size = size};
    return true;
}

bool sw_picture_reset(sw_picture *picture, sw_point size)
{
    if (!resize(picture, size))
        return false;
    memset(picture->cells, 0, (size_t)sw_screen_cell_count(picture) * sizeof(sw_screen_cell));
    return true;
}

bool sw_picture_copy(sw_picture *to, const sw_picture *from)
{
    if (!resize(to, from->size))
        return false;
    memcpy(to->cells, from->cells, (size_t)sw_screen_cell_count(from) * sizeof(sw_screen_cell));
    to->cursor = from->cursor;
    return true;
}

void sw_picture_free(sw_picture *picture)
{
    free(picture->cells);
    *picture = (sw_picture){0};
}

sw_screen_cell_text sw_screen_cell_utf8(sw_screen_cell cell)
{
    sw_screen_cell_text utf8 = {""};
    if (cell.character == SW_WIDE_TAIL)
        return utf8;
    const size_t size = sw_put_character(utf8.text, cell.character ? cell.character : ' ');
    if (cell.accent)
        sw_put_character(utf8.text + size, cell.accent);
    return utf8;
}

bool sw_is_stipple(sw_screen_cell cell)
{
    enum { LIGHT_SHADE = 0x2591 };
    const sw_style style = sw_unpack_style(cell.packed_style);
    return cell.character == LIGHT_SHADE && style.scenery && style.true_paper;
}

static bool is_blank_as_text(sw_screen_cell cell)
{
    return cell.character == SW_BLANK || cell.character == ' ' || sw_is_stipple(cell);
}

char *sw_picture_as_text(const sw_picture *picture)
{
    char *text = malloc((size_t)sw_screen_cell_count(picture) * sizeof(sw_screen_cell_text) + 1);
    char *end = text;
    if (!text)
        return NULL;
    for (int y = 0; y < picture->size.y - 1; y++) {
        const sw_screen_cell *row = sw_picture_row(picture, y);
        int length = picture->size.x;
        while (length > 0 && is_blank_as_text(row[length - 1]))
            length--;
        for (int x = 0; x < length; x++)
            end = stpcpy(end, is_blank_as_text(row[x]) ? " " : sw_screen_cell_utf8(row[x]).text);
        *end++ = '\n';
    }
    *end = '\0';
    return text;
}
