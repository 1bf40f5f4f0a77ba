#include "curses/screens/descent.h"

#include "curses/panes/scenery.h"
#include "curses/screens/artwork.h"

enum { SHOWN_LEVELS = 10, STAIR_MILLISECONDS = 45, REST_MILLISECONDS = 600 };

static void draw_wall_row(const sw_session *session, int y, bool lit)
{
    const sw_terminal *terminal = session->terminal;
    sw_pen pen = sw_pen_in(terminal, sw_terminal_area(terminal), y);
    while (pen.at.x <= pen.last)
        sw_write_map_cell(&pen, sw_wall_cell(terminal, sw_session_status(session),
                                             (sw_point){pen.at.x / 2, y}, lit));
}

/* A level is one row under the palace, lit only if she is there. Those below have no names yet. */
static void draw_level(const sw_session *session, sw_rect row, int depth)
{
    const sw_terminal *terminal = session->terminal;
    const sw_status *status = sw_session_status(session);
    const sw_chapter *chapter = sw_view_chapter(sw_session_view(session), depth);
    const bool here = depth == status->depth;
    const sw_style style = depth < status->depth ? SW_DIM : SW_FAINT;
    sw_pen pen = sw_pen_in(terminal, row, 0);
    sw_write_fill(&(sw_pen){terminal, pen.at, pen.last}, SW_NORMAL, " ");
    sw_writef(&pen, here ? SW_BOLD : style, " %2d  ", depth);
    sw_write(&pen, here ? SW_BOLD_IN(status->level_colour) : style, chapter ? chapter->name : "");
    if (depth < status->depth)
        sw_write_right(&pen, SW_FAINT, "> ");
    if (here)
        sw_lay_paper(terminal, row, SW_BAR);
}

/* Returns the right end of her level's floor. */
static sw_point draw_section(const sw_session *session)
{
    const sw_terminal *terminal = session->terminal;
    const sw_point last = sw_terminal_area(terminal).max;
    const int depth = sw_session_status(session)->depth;
    const int first = sw_max(1, depth - SHOWN_LEVELS + 1);
    const int ground = (last.y - SW_PALACE_HEIGHT - SHOWN_LEVELS) / 2 + SW_PALACE_HEIGHT;
    const int left = (last.x + 1 - SW_PALACE_WIDTH) / 4 * 2;
    sw_point end = {0, 0};
    sw_erase_screen(terminal);
    sw_draw_sky(terminal, (sw_rect){{0, 0}, {last.x, ground - 1}}, SW_DUSK);
    sw_draw_palace(terminal, (sw_point){left, ground - SW_PALACE_HEIGHT}, SW_DUSK);
    for (int y = ground; y <= last.y; y++) {
        const sw_rect row = {{left, y}, {left + SW_PALACE_WIDTH - 1, y}};
        const int level = first + y - ground - 1;
        draw_wall_row(session, y, y > ground && level == depth);
        if (y > ground && level < first + SHOWN_LEVELS &&
            level <= sw_content_depths(session->content))
            draw_level(session, row, level);
        end = level == depth ? row.max : end;
    }
    return end;
}

void sw_show_descent(sw_session *session)
{
    enum { STEPS = 6 };
    sw_terminal *terminal = session->terminal;
    if (!sw_is_set(terminal, SW_ANIMATION) || sw_is_set(terminal, SW_LEAN) ||
        terminal->screen_reader)
        return;
    for (int step = 1, wait = 0; !sw_terminal_key_ready(terminal, wait) && step <= STEPS; step++) {
        const sw_point end = draw_section(session);
        const sw_point her = {end.x - step, end.y};
        sw_write(&(sw_pen){terminal, her, her.x}, sw_on(SW_BOLD, SW_BAR), "@");
        sw_terminal_show(terminal, her);
        wait = step < STEPS ? STAIR_MILLISECONDS : REST_MILLISECONDS;
    }
}
