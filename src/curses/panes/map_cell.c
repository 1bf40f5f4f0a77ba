#include "curses/panes/map_cell.h"

#include <string.h>

#include "softwind/records.h"

static sw_glyph take_glyph(const char **text, sw_style style)
{
    sw_glyph glyph = {" ", style};
    const char *start = *text;
    if (*start) {
        sw_next_character(text);
        memcpy(glyph.text, start, (size_t)(*text - start));
    }
    return glyph;
}

sw_glyph sw_glyph_of(const char *text, sw_style style)
{
    return take_glyph(&text, style);
}

sw_glyph sw_digit_glyph(int number, sw_style style)
{
    return sw_glyph_of((char[]){(char)(number > 9 ? '+' : '0' + number), '\0'}, style);
}

const char *sw_arrow(const sw_terminal *terminal, sw_direction way)
{
    static const char *const arrows[][SW_DIRECTIONS] = {{"^", ">", "v", "<"}, {"↑", "→", "↓", "←"}};
    return arrows[terminal->unicode][way];
}

sw_map_cell sw_map_cell_of(const char *text, sw_style style)
{
    const sw_glyph first = take_glyph(&text, style);
    return (sw_map_cell){first, take_glyph(&text, style)};
}

void sw_write_map_cell(sw_pen *pen, sw_map_cell cell)
{
    sw_write(pen, cell.glyph.style, cell.glyph.text);
    sw_write(pen, cell.state.style, cell.state.text);
}
