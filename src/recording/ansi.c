#include "recording/ansi.h"

#include <string.h>

#include "recording/stroke_order.h"

enum { MOST_BYTES_A_CELL = 72 };

static void put_stroke(sw_sequence_writer *w, const sw_picture *now, sw_stroke stroke)
{
    const sw_screen_cell *cells = sw_picture_row(now, stroke.at.y) + stroke.at.x;
    sw_put_rendition(w, sw_shown_after(&stroke, w->set));
    sw_put_move(w, stroke.at);
    if (stroke.erased && stroke.at.x + stroke.width == now->size.x)
        sw_put_erasure_to_the_end(w);
    else if (stroke.erased)
        sw_put_erasure(w, stroke.width);
    else
        for (int x = 0; x < stroke.width; x++)
            w->out = stpcpy(w->out, sw_screen_cell_utf8(cells[x]).text);
    w->cursor = stroke.end;
}

/* With no picture `before`, the strokes go row by row. That is rare, and ordering so many would
 * delay the first frame. */
static void put_picture(sw_sequence_writer *w, const sw_picture *before, const sw_picture *now)
{
    sw_stroke_finder finder = {.palette = w->palette, .before = before, .now = now};
    sw_stroke strokes[SW_MAX_STROKES];
    for (int y = 0; y < now->size.y;) {
        int count = 0;
        while (y < now->size.y && count < SW_STROKE_BATCH)
            count += sw_find_strokes(&finder, y++, strokes + count);
        if (before)
            sw_order_strokes(strokes, count, w, now->cursor);
        for (int i = 0; i < count; i++)
            put_stroke(w, now, strokes[i]);
    }
}

size_t sw_max_ansi_size(const sw_picture *picture)
{
    return MOST_BYTES_A_CELL * (2 + (size_t)sw_screen_cell_count(picture));
}

size_t sw_write_ansi(char *text, sw_palette palette, const sw_picture *before,
                     const sw_picture *now)
{
    const bool whole = !sw_same_point(before->size, now->size);
    sw_sequence_writer w = {.palette = palette,
                            .set = {.ink = SW_DEFAULT_COLOUR, .paper = SW_DEFAULT_COLOUR},
                            .cursor = {0, SW_UNKNOWN_ROW}};
    w.out = text;
    if (whole) { /* this paints any margin beyond the picture, though not on every terminal */
        sw_put_rendition(&w, sw_render_style(palette, SW_NORMAL));
        w.out = stpcpy(w.out, "\033[2J");
    }
    put_picture(&w, whole ? NULL : before, now);
    if (w.out == text && sw_same_point(before->cursor, now->cursor))
        return 0;
    w.out = stpcpy(w.out, "\033[m");
    sw_put_move(&w, now->cursor);
    return (size_t)(w.out - text);
}
