#include "curses/screens/list.h"
#include "curses/screens/screens.h"
#include "softwind/version.h"

static const char *const banner[] = {
    "   ___        __  _            _           _ ",
    "  / __| ___  / _|| |_ __ __ __(_) _ _   __| |",
    "  \\__ \\/ _ \\|  _||  _|\\ V  V /| || ' \\ / _` |",
    "  |___/\\___/|_|   \\__| \\_/\\_/ |_||_||_|\\__,_|",
};

enum { BANNER_ROWS = sizeof banner / sizeof *banner, BANNER_TOP = 3, MENU_TOP = 13 };

static void write_centred(const sw_terminal *terminal, int row, sw_style style, const char *text)
{
    sw_pen pen = sw_pen_in(terminal, sw_terminal_area(), row);
    pen.at.x = (pen.last - sw_columns(terminal, text)) / 2;
    sw_write(&pen, style, text);
}

static void draw_banner(void *terminal)
{
    static const sw_colour colours[BANNER_ROWS] = {SW_CYAN, SW_CYAN, SW_BLUE, SW_VIOLET};
    for (int i = 0; i < BANNER_ROWS; i++)
        write_centred(terminal, BANNER_TOP + i, SW_BOLD_IN(colours[i]), banner[i]);
    write_centred(terminal, BANNER_TOP + BANNER_ROWS + 2, SW_NORMAL,
                  "A wind blows from under the palace, ten levels down.");
    write_centred(terminal, BANNER_TOP + BANNER_ROWS + 3, SW_NORMAL,
                  "Her Highness is going to have a word with it.");
    write_centred(terminal, sw_terminal_area().max.y - 2, SW_FAINT, "Softwind " SW_VERSION);
}

sw_next sw_show_title(sw_terminal *terminal)
{
    enum { NEW_RUN, LEARN, HELP, QUIT };
    static const sw_choice choices[] = {[NEW_RUN] = {'n', "New run"},
                                        [LEARN] = {'t', "Learn to play (five minutes)"},
                                        [HELP] = {'?', "Help"},
                                        [QUIT] = {'q', "Quit"},
                                        {0}};
    sw_list list = {.title = "",
                    .hints = "arrows|select|Enter|choose",
                    .source = sw_choice_source,
                    .context = choices,
                    .draw_backdrop = draw_banner,
                    .backdrop = terminal,
                    .least_top = MENU_TOP,
                    .is_menu = true};
    while (!terminal->quitting) {
        const int chosen = sw_list_run(terminal, &list);
        if (chosen == NEW_RUN || chosen == LEARN)
            return chosen == LEARN ? SW_NEXT_LEARN : SW_NEXT_NEW_RUN;
        if (chosen == HELP)
            sw_show_help(&(sw_session){.terminal = terminal});
        terminal->quitting |= chosen == QUIT;
    }
    return SW_NEXT_QUIT;
}
