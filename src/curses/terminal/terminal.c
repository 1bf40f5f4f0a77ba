#include "curses/terminal/terminal.h"

#include <langinfo.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "curses/terminal/ncurses.h"
#include "curses/terminal/signals.h"
#include "softwind/records.h"

#include <term.h> /* last, since it defines hundreds of short names */

#define PASTE_ON "\033[?2004h"
#define PASTE_OFF "\033[?2004l"

/* "" if the terminal lacks it. */
static const char *capability(const char *name)
{
    const char *value = tigetstr((char *)name);
    return value && (intptr_t)value != -1 ? value : "";
}

/* A server may never have heard of the client's TERM, but nearly all of them pass for these. */
static const char *find_type(void)
{
    const char *asked = getenv("TERM");
    const char *const types[] = {asked && *asked ? asked : "xterm", "xterm-256color", "xterm",
                                 "vt100"};
    for (size_t i = 0; i < sizeof types / sizeof *types; i++) {
        int problem;
        if (setupterm((char *)types[i], STDOUT_FILENO, &problem) == OK)
            return types[i];
    }
    return NULL;
}

static int escape_delay(void)
{
    const char *setting = getenv("ESCDELAY");
    uint64_t milliseconds;
    return setting && sw_parse_unsigned(setting, &milliseconds) && milliseconds < 10000
               ? (int)milliseconds
               : 25;
}

static void bracket_pastes(const sw_terminal *terminal, bool on)
{
    if (terminal->brackets_pastes) {
        fputs(on ? PASTE_ON : PASTE_OFF, stdout);
        fflush(stdout);
    }
}

static void prepare_for_crash(const sw_terminal *terminal)
{
    char farewell[256];
    snprintf(farewell, sizeof farewell, "%s%s%s",
             terminal->brackets_pastes ? "\033[m" PASTE_OFF : "", capability("rmcup"), "\r\n");
    sw_catch_signals(farewell);
}

/* Returns the type to start curses with, having learnt what is needed before it starts. */
static const char *size_up(sw_terminal *terminal, sw_errors *errors)
{
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO)) {
        sw_errors_add(
            errors, NULL, 0,
            "the game needs a terminal; over ssh try ssh -t, and for scripts softwind-tool play");
        return NULL;
    }
    const char *type = find_type();
    if (!type) {
        sw_errors_add(errors, NULL, 0,
                      "there is no terminfo entry for this terminal, nor for xterm or vt100");
        return NULL;
    }
    const bool addressable = *capability("cup");
    terminal->brackets_pastes = strncmp(capability("cup"), "\033[", 2) == 0;
    if (addressable)
        prepare_for_crash(terminal);
    else
        sw_errors_add(errors, NULL, 0, "a '%.60s' terminal cannot move its cursor; try TERM=xterm",
                      type);
    del_curterm(cur_term);
    return addressable ? type : NULL;
}

bool sw_terminal_check(sw_terminal *terminal, bool ascii, sw_errors *errors)
{
    setlocale(LC_CTYPE, "");
    *terminal = (sw_terminal){.keyboard.escape_delay = escape_delay(),
                              .unicode = !ascii && strcmp(nl_langinfo(CODESET), "UTF-8") == 0};
    terminal->type = size_up(terminal, errors);
    return terminal->type != NULL;
}

bool sw_terminal_open(sw_terminal *terminal, sw_errors *errors)
{
    const char *type = terminal->type;
    terminal->screen = newterm((char *)type, stdout, stdin);
    if (!terminal->screen)
        return sw_errors_add(errors, NULL, 0, "curses cannot start on a '%.60s' terminal", type);
    raw();
    noecho();
    nonl();
    typeahead(-1); /* every turn is drawn whole, even with keys waiting */
    terminal->palette = sw_start_palette();
    bracket_pastes(terminal, true);
    return true;
}

void sw_terminal_close(sw_terminal *terminal)
{
    bracket_pastes(terminal, false);
    endwin();
    delscreen(terminal->screen);
}

sw_rect sw_terminal_area(void)
{
    return (sw_rect){{0, 0},
                     {sw_max(COLS, SW_LEAST_COLUMNS) - 1, sw_max(LINES, SW_LEAST_ROWS) - 1}};
}

static bool is_too_small(void)
{
    return COLS < SW_LEAST_COLUMNS || LINES < SW_LEAST_ROWS;
}

static void draw_size_notice(void)
{
    static const char *const notices[] = {"Too small: Softwind needs 80x24", "Too small: 80x24",
                                          "80x24", "!"};
    const char *const *notice = notices;
    while ((int)strlen(*notice) > sw_max(COLS, 1))
        notice++;
    erase();
    sw_use_style(SW_NO_COLOURS, SW_NORMAL);
    mvaddstr(LINES / 2, (COLS - (int)strlen(*notice)) / 2, *notice);
}

void sw_terminal_show(const sw_terminal *terminal, sw_point cursor)
{
    if (terminal->quitting)
        return;
    if (is_too_small())
        draw_size_notice();
    else
        move(cursor.y, cursor.x);
    refresh();
}

/* The terminal may have changed size, or been used by a shell in the meantime. */
static void start_afresh(const sw_terminal *terminal)
{
    struct winsize size;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row > 0 && size.ws_col > 0)
        resize_term(size.ws_row, size.ws_col);
    reset_prog_mode();
    bracket_pastes(terminal, true);
    clearok(curscr, TRUE);
}

static void suspend(const sw_terminal *terminal)
{
    bracket_pastes(terminal, false);
    endwin();
    sw_stop_job();
    refresh();
    start_afresh(terminal);
}

sw_key sw_terminal_ask(sw_terminal *terminal, sw_point cursor)
{
    sw_terminal_show(terminal, cursor);
    const bool stale =
        !terminal->quitting && terminal->chore.run && terminal->chore.run(terminal->chore.context);
    const sw_key key = terminal->quitting || stale ? SW_KEY_NONE : sw_read_key(&terminal->keyboard);
    const sw_requests requests = sw_take_requests();
    const bool was_hidden = is_too_small();
    terminal->quitting |= requests.quit || terminal->keyboard.ended || key == SW_KEY_INTERRUPT;
    if (terminal->quitting)
        return SW_KEY_ESCAPE;
    if (requests.suspend || key == SW_KEY_SUSPEND)
        suspend(terminal);
    else if (requests.redraw || key == SW_KEY_REFRESH)
        start_afresh(terminal);
    return was_hidden || key == SW_KEY_SUSPEND || key == SW_KEY_REFRESH ? SW_KEY_NONE : key;
}
