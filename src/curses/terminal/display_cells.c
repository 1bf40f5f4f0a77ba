#include "curses/terminal/display_cells.h"

#include <string.h>

#ifndef NCURSES_WIDECHAR
#define NCURSES_WIDECHAR 1
#endif
#include <curses.h>
#include <term.h> /* last, since it defines hundreds of short names */

/* Curses numbers direct colours in another way, so it gets only the basic eight of those. It also
 * drops the attributes that terminfo's `ncv` says cannot go with colour. */
void sw_start_cell_drawer(sw_cell_drawer *drawer, sw_palette palette)
{
    enum { NCV_REVERSE = 4 };
    if (palette.depth == SW_DIRECT_COLOURS)
        palette.depth = COLORS > 256 ? SW_8_COLOURS : SW_256_COLOURS;
    *drawer =
        (sw_cell_drawer){.palette = palette,
                         .reverse_loses_colour = sw_max(tigetnum((char *)"ncv"), 0) & NCV_REVERSE};
}

/* Pairs are defined as they are needed. A terminal that has no more gets the first again. */
static short pair_for(sw_cell_drawer *drawer, int ink, int paper)
{
    if (ink == SW_DEFAULT_COLOUR && paper == SW_DEFAULT_COLOUR)
        return 0;
    for (int i = 0; i < drawer->pair_count; i++)
        if (drawer->pairs[i].ink == ink && drawer->pairs[i].paper == paper)
            return (short)(i + 1);
    if (drawer->pair_count + 1 >= sw_min(COLOR_PAIRS, SW_MAX_PAIRS))
        return 1;
    drawer->pairs[drawer->pair_count++] = (sw_colour_pair){ink, paper};
    init_pair((short)drawer->pair_count, (short)ink, (short)paper);
    return (short)drawer->pair_count;
}

static cchar_t for_curses(sw_cell_drawer *drawer, sw_screen_cell cell)
{
    const wchar_t characters[] = {cell.character ? (wchar_t)cell.character : L' ',
                                  (wchar_t)cell.accent, 0};
    sw_rendition shown = sw_render_style(drawer->palette, sw_unpack_style(cell.packed_style));
    if (shown.reverse && drawer->reverse_loses_colour) {
        if (shown.paper == SW_DEFAULT_COLOUR)
            shown.ink = SW_DEFAULT_COLOUR;
        else
            shown = (sw_rendition){.ink = shown.paper, .paper = shown.ink, .bold = shown.bold};
    }
    const attr_t attributes = (shown.bold ? A_BOLD : A_NORMAL) | (shown.dim ? A_DIM : A_NORMAL) |
                              (shown.reverse ? A_REVERSE : A_NORMAL);
    cchar_t drawn;
    setcchar(&drawn, characters, attributes, pair_for(drawer, shown.ink, shown.paper), NULL);
    return drawn;
}

static void draw_cell(sw_cell_drawer *drawer, sw_point at, sw_screen_cell cell)
{
    const cchar_t drawn = for_curses(drawer, cell);
    mvadd_wch(at.y, at.x, &drawn);
}

/* A space between two words takes their style, or curses would switch style twice for it. */
static sw_screen_cell as_drawn(const sw_screen_cell *row, int x, int width)
{
    const bool in_a_phrase = row[x].character == SW_BLANK && x > 0 && x + 1 < width &&
                             row[x - 1].character > ' ' && row[x - 1].character < 0x7f &&
                             row[x - 1].packed_style == row[x + 1].packed_style &&
                             !sw_has_background(row[x - 1].packed_style);
    return in_a_phrase ? (sw_screen_cell){.packed_style = row[x - 1].packed_style} : row[x];
}

static void draw_row(sw_cell_drawer *drawer, int y, int width, const sw_screen_cell *row,
                     sw_screen_cell *shown)
{
    for (int x = 0; x < width; x++) {
        if (sw_same_screen_cell(row[x], shown[x]))
            continue;
        shown[x] = row[x];
        if (row[x].character != SW_WIDE_TAIL)
            draw_cell(drawer, (sw_point){x, y}, as_drawn(row, x, width));
        if (x + 1 < width && row[x + 1].character == SW_BLANK)
            draw_cell(drawer, (sw_point){x + 1, y}, as_drawn(row, x + 1, width));
    }
}

void sw_draw_cells(sw_cell_drawer *drawer, sw_picture *shown, const sw_picture *picture)
{
    if (!sw_same_point(shown->size, picture->size)) {
        const cchar_t blank = for_curses(drawer, (sw_screen_cell){0});
        bkgrndset(&blank);
        erase();
        if (!sw_picture_reset(shown, picture->size))
            return;
    }
    for (int y = 0; y < picture->size.y; y++) {
        const sw_screen_cell *row = sw_picture_row(picture, y);
        sw_screen_cell *shown_row = sw_picture_row(shown, y);
        if (memcmp(row, shown_row, (size_t)picture->size.x * sizeof *row) != 0)
            draw_row(drawer, y, picture->size.x, row, shown_row);
    }
    move(picture->cursor.y, picture->cursor.x);
}
