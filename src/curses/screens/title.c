#include <stdio.h>

#include "curses/screens/list.h"
#include "curses/screens/screens.h"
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
    sw_pen pen = sw_pen_in(terminal, sw_terminal_area(), row);
    pen.at.x = (pen.last - sw_columns(terminal, text)) / 2;
    sw_write(&pen, style, text);
}

static void draw_banner_row(const sw_terminal *terminal, size_t row, sw_style style)
{
    static const char *const halves[][2] = {{" ", " "}, {"▀", "\""}, {"▄", "o"}, {"█", "8"}};
    const char *upper = banner[2 * row];
    const char *lower = banner[2 * row + 1];
    sw_pen pen = sw_pen_in(terminal, sw_terminal_area(), BANNER_TOP + (int)row);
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
    write_centred(terminal, sw_terminal_area().max.y - 1, SW_FAINT, "Softwind " SW_VERSION);
}

sw_next sw_show_title(sw_terminal *terminal, const sw_keeper *keeper)
{
    enum { RESUME, NEW_RUN, DAILY, LEARN, SCORES, HELP, QUIT };
    static const sw_next outcomes[] = {
        [RESUME] = SW_NEXT_PLAY, [NEW_RUN] = SW_NEXT_NEW_RUN, [DAILY] = SW_NEXT_DAILY,
        [LEARN] = SW_NEXT_LEARN, [SCORES] = SW_NEXT_SCORES,   [QUIT] = SW_NEXT_QUIT};
    const sw_status *run = keeper->run.game ? sw_run_status(&keeper->run) : NULL;
    const int first = run && run->fate == SW_PLAYING ? RESUME : NEW_RUN;
    char resume[64] = "";
    if (run)
        snprintf(resume, sizeof resume, "Resume at depth %d, turn %d", run->depth, run->turn);
    const sw_choice choices[] = {[RESUME] = {'r', resume},
                                 [NEW_RUN] = {'n', "New run"},
                                 [DAILY] = {'d', "Today's dungeon"},
                                 [LEARN] = {'t', "Learn to play (five minutes)"},
                                 [SCORES] = {'s', "Scores"},
                                 [HELP] = {'?', "Help"},
                                 [QUIT] = {'q', "Quit"},
                                 {0}};
    sw_list list = {.title = "",
                    .hints = "arrows|select|Enter|choose",
                    .source = sw_choice_source,
                    .context = choices + first,
                    .draw_backdrop = draw_banner,
                    .backdrop = terminal,
                    .least_top = MENU_TOP,
                    .is_menu = true};
    while (!terminal->quitting) {
        const int chosen = sw_list_run(terminal, &list);
        if (chosen < 0)
            continue;
        if (first + chosen == HELP)
            sw_show_help(&(sw_session){.terminal = terminal});
        else
            return outcomes[first + chosen];
    }
    return SW_NEXT_QUIT;
}
