#include "curses/screens/recorded_picture.h"

#include "curses/terminal/canvas.h"

static int crop(int centre, int size, int room)
{
    return sw_clamp(centre - room / 2, 0, size - room);
}

/* The patterns of a look have no ASCII forms. An accent is always beside the floor's dot. */
static sw_screen_cell showable(const sw_terminal *terminal, const sw_screen_cell *row, int x)
{
    enum { FLOOR_DOT = 0xb7 };
    const sw_style style = sw_unpack_style(row[x].packed_style);
    if (terminal->unicode || !style.scenery || !style.true_ink || row[x].character <= FLOOR_DOT)
        return row[x];
    return sw_screen_cell_of(x > 0 && row[x - 1].character == FLOOR_DOT ? ' ' : '#',
                             row[x].packed_style);
}

sw_point sw_draw_recorded(const sw_terminal *terminal, const sw_picture *picture, sw_point centre)
{
    const sw_point room = terminal->picture.size;
    const sw_point corner = {crop(centre.x, picture->size.x, room.x),
                             crop(centre.y, picture->size.y, room.y)};
    sw_erase_screen(terminal);
    for (int y = 0; y < sw_min(picture->size.y, room.y); y++) {
        const sw_screen_cell *row = sw_picture_row(picture, corner.y + y) + corner.x;
        for (int x = 0; x < sw_min(picture->size.x, room.x); x++)
            if (row[x].character > SW_WIDE_TAIL)
                sw_write_screen_cell(&(sw_pen){terminal, {x, y}, room.x - 1},
                                     showable(terminal, row, x));
    }
    return corner;
}

bool sw_is_cropped(const sw_terminal *terminal, const sw_picture *picture)
{
    return picture->size.x > terminal->picture.size.x || picture->size.y > terminal->picture.size.y;
}
