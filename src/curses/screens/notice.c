#include "curses/screens/notice.h"

#include "curses/panes/layout.h"
#include "curses/terminal/canvas.h"

sw_point sw_draw_whole_notice(const sw_terminal *terminal, const char *notice, const char *ending)
{
    const sw_rect area = sw_terminal_area(terminal);
    const int width = sw_width_of(area) - 2; /* less the last row's margins */
    const int last_width = width - sw_columns(terminal, ending);
    int above = 0;
    for (const char *rest = notice;
         !terminal->screen_reader && *rest && sw_columns(terminal, rest) > last_width; above++)
        sw_take_row(terminal, &rest, width);
    for (int row = sw_max(0, area.max.y - above); row < area.max.y; row++) {
        sw_pen pen = sw_pen_in(terminal, area, row);
        sw_write_fill(&(sw_pen){terminal, pen.at, pen.last}, SW_NORMAL, " ");
        pen.at.x++;
        sw_write_span(&pen, SW_BOLD_IN(SW_YELLOW), sw_take_row(terminal, &notice, width));
    }
    return sw_draw_notice(terminal, notice, ending);
}
