#include "curses/panes/occasion.h"

void sw_occasion_listen(const sw_event *event, void *occasion)
{
    sw_occasion *latest = occasion;
    if (event->type == SW_EVENT_DOUBLE_KILL)
        latest->feat = "Double kill";
    else if (event->type == SW_EVENT_TRIPLE_KILL)
        latest->feat = "Rout";
    else if (event->type == SW_EVENT_CLEARED)
        latest->cleared = true;
    else if (event->type != SW_EVENT_KILL_PAID)
        return;
    latest->favour += event->amount;
}

void sw_write_occasion(sw_pen *pen, sw_occasion occasion)
{
    const sw_style banner = sw_on(SW_BOLD_IN(SW_YELLOW), SW_TINT(SW_YELLOW));
    const char *line = sw_unicode_or_ascii(pen->terminal, "═", "=");
    sw_write(pen, SW_IN(SW_YELLOW), line);
    if (occasion.feat)
        sw_writef(pen, banner, " %s! ", occasion.feat);
    if (occasion.cleared)
        sw_write(pen, banner, " Room cleared ");
    if (occasion.favour)
        sw_writef(pen, SW_BOLD_IN(SW_YELLOW), " +%d Favour ", occasion.favour);
    sw_write_fill(pen, SW_IN(SW_YELLOW), line);
}
