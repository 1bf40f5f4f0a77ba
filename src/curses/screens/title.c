#include "curses/screens/title.h"

#include <stdio.h>

#include "curses/screens/fixed_menu.h"
#include "curses/screens/help.h"
#include "curses/screens/next_menu.h"
#include "curses/screens/options.h"
#include "softwind/version.h"

/* Each # is a dot of the banner, drawn as wide as a character and half as high. */
static const char *const banner[] = {
    " ###         ##  #            #          #", "#           #    #                       #",
    "#      ##  ###  ###  #     #  #  ###   ###", " ##   #  #  #    #   #     #  #  #  # #  #",
    "   #  #  #  #    #   #  #  #  #  #  # #  #", "   #  #  #  #    #   #  #  #  #  #  # #  #",
    "###    ##   #     ##  ## ##   #  #  #  ###", "                                          ",
};

enum { BANNER_ROWS = sizeof banner / sizeof *banner / 2, BANNER_TOP = 2, MENU_TOP = 12 };

static void write_centred(const sw_terminal *terminal, int row, sw_style style, const char *text)
{
    sw_pen pen = sw_pen_in(terminal, sw_terminal_area(terminal), row);
    pen.at.x = (pen.last - sw_columns(terminal, text)) / 2;
    sw_write(&pen, style, text);
}

static void draw_banner_row(const sw_terminal *terminal, size_t row, sw_style style)
{
    static const char *const halves[][2] = {{" ", " "}, {"▀", "\""}, {"▄", "o"}, {"█", "8"}};
    const char *upper = banner[2 * row];
    const char *lower = banner[2 * row + 1];
    sw_pen pen = sw_pen_in(terminal, sw_terminal_area(terminal), BANNER_TOP + (int)row);
    pen.at.x = (pen.last - sw_columns(terminal, upper)) / 2;
    for (; *upper; upper++, lower++)
        sw_write(&pen, style, halves[(*upper == '#') + 2 * (*lower == '#')][!terminal->unicode]);
}

static void draw_banner(void *terminal)
{
    static const sw_colour colours[BANNER_ROWS] = {SW_CYAN, SW_CYAN, SW_BLUE, SW_VIOLET};
    for (size_t i = 0; i < BANNER_ROWS; i++)
        draw_banner_row(terminal, i, SW_IN(colours[i]));
    write_centred(terminal, BANNER_TOP + BANNER_ROWS + 2, SW_NORMAL,
                  "A wind blows from under the palace, ten levels down.");
    write_centred(terminal, BANNER_TOP + BANNER_ROWS + 3, SW_NORMAL,
                  "Her Highness is going to have a word with it.");
    write_centred(terminal, sw_terminal_area(terminal).max.y - 1, SW_FAINT, "Softwind " SW_VERSION);
}

/* Shows the help or the options, after which the title screen returns. False for any other key. */
static bool show_side_screen(sw_terminal *terminal, sw_key key)
{
    if (key == '?')
        sw_show_help(&(sw_session){.terminal = terminal});
    else if (key == 'o')
        sw_show_options(terminal, draw_banner, terminal);
    return key == '?' || key == 'o';
}

sw_next_screen sw_show_title(sw_terminal *terminal, const sw_autosave *autosave)
{
    const sw_status *run = autosave->run.game ? sw_run_status(&autosave->run) : NULL;
    char resume[64] = "";
    if (run)
        snprintf(resume, sizeof resume, "Resume at depth %d, turn %d", run->depth, run->turn);
    const sw_next_entry entries[] = {
        {{'r', resume}, SW_NEXT_PLAY, run && run->fate == SW_PLAYING},
        {{'n', "New run"}, SW_NEXT_NEW_RUN, true},
        {{'d', "Today's dungeon"}, SW_NEXT_DAILY, !terminal->server_mode},
        {{'t', "Learn to play (five minutes)"}, SW_NEXT_LEARN, true},
        {{'s', "Scores and recordings"}, SW_NEXT_SCORES, true},
        {{'o', "Options"}, SW_NEXT_TITLE, true},
        {{'?', "Help"}, SW_NEXT_TITLE, true},
        {{'q', "Quit"}, SW_NEXT_QUIT, true},
        {.offered = false}};
    sw_list list =
        sw_menu_of(terminal->screen_reader ? "Softwind" : "", NULL, draw_banner, terminal);
    list.min_top = MENU_TOP;
    sw_next_entry chosen;
    do
        chosen = sw_choose_next(terminal, &list, entries);
    while (show_side_screen(terminal, chosen.choice.key));
    return chosen.next;
}
