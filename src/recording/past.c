#include "recording/past.h"

#include <string.h>

bool sw_past_forget(sw_past *past, sw_point size)
{
    if (sw_picture_reset(&past->latest, size) && sw_picture_reset(&past->former, size))
        return true;
    sw_past_free(past);
    return false;
}

void sw_past_add(sw_past *past, const sw_picture *picture)
{
    past->latest.cursor = picture->cursor;
    for (int y = 0; y < picture->size.y; y++) {
        const sw_spot *row = sw_picture_row(picture, y);
        sw_spot *latest = sw_picture_row(&past->latest, y);
        if (memcmp(row, latest, (size_t)picture->size.x * sizeof *row) == 0)
            continue;
        for (int x = 0; x < picture->size.x; x++) {
            if (!sw_same_spot(row[x], latest[x])) {
                sw_picture_row(&past->former, y)[x] = latest[x];
                latest[x] = row[x];
            }
        }
    }
}

void sw_past_free(sw_past *past)
{
    sw_picture_free(&past->latest);
    sw_picture_free(&past->former);
}
