#include "recording/frame_history.h"

#include <string.h>

bool sw_frame_history_reset(sw_frame_history *history, sw_point size)
{
    if (sw_picture_reset(&history->latest, size) && sw_picture_reset(&history->before_change, size))
        return true;
    sw_frame_history_free(history);
    return false;
}

void sw_frame_history_add(sw_frame_history *history, const sw_picture *picture)
{
    history->latest.cursor = picture->cursor;
    for (int y = 0; y < picture->size.y; y++) {
        const sw_screen_cell *row = sw_picture_row(picture, y);
        sw_screen_cell *latest = sw_picture_row(&history->latest, y);
        if (memcmp(row, latest, (size_t)picture->size.x * sizeof *row) == 0)
            continue;
        for (int x = 0; x < picture->size.x; x++) {
            if (!sw_same_screen_cell(row[x], latest[x])) {
                sw_picture_row(&history->before_change, y)[x] = latest[x];
                latest[x] = row[x];
            }
        }
    }
}

void sw_frame_history_free(sw_frame_history *history)
{
    sw_picture_free(&history->latest);
    sw_picture_free(&history->before_change);
}
