#include "curses/terminal/terminal.h"

#include <langinfo.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "curses/terminal/signals.h"

#define PASTE_ON "\033[?2004h"
#define PASTE_OFF "\033[?2004l"
#define MOUSE_ON "\033[?1000h\033[?1006h"
#define MOUSE_OFF "\033[?1006l\033[?1000l"

static int escape_delay(void)
{
    const char *setting = getenv("ESCDELAY");
    uint64_t milliseconds;
    return setting && sw_parse_unsigned(setting, &milliseconds) && milliseconds < 10000
               ? (int)milliseconds
               : 25;
}

static void set_paste_and_mouse_modes(const sw_terminal *terminal, bool on)
{
    if (terminal->type.ansi)
        fputs(on ? PASTE_ON : PASTE_OFF, stdout);
    if (terminal->type.mouse)
        fputs(on && sw_is_set(terminal, SW_MOUSE) ? MOUSE_ON : MOUSE_OFF, stdout);
    fflush(stdout);
}

/* Screen-reader mode works without a terminal. If there is one, it is still asked to bracket
 * pastes. */
static bool find_type(sw_terminal *terminal, sw_errors *errors)
{
    sw_errors ignored = {0};
    const bool present = isatty(STDIN_FILENO) && isatty(STDOUT_FILENO);
    if (!terminal->screen_reader)
        return present ? sw_find_terminal_type(&terminal->type, errors)
                       : sw_errors_add(errors, NULL, 0,
                                       "the game needs a terminal; over ssh try ssh -t, and for "
                                       "scripts softwind-tool play");
    if (present)
        sw_find_terminal_type(&terminal->type, &ignored);
    terminal->type = (sw_terminal_type){.ansi = terminal->type.ansi};
    return true;
}

bool sw_terminal_check(sw_terminal *terminal, sw_errors *errors)
{
    char reset_sequence[256];
    setlocale(LC_CTYPE, "");
    terminal->keyboard.escape_delay = escape_delay();
    terminal->screen_reader = sw_is_set(terminal, SW_SCREEN_READER);
    if (!find_type(terminal, errors))
        return false;
    snprintf(reset_sequence, sizeof reset_sequence, "%s%s%s%s\r\n",
             terminal->type.ansi ? "\033[m" PASTE_OFF : "", terminal->type.mouse ? MOUSE_OFF : "",
             terminal->type.exit_sequence, terminal->type.whole_screen_scrolls);
    tcgetattr(STDIN_FILENO, &terminal->shell_modes);
    sw_catch_signals(&terminal->shell_modes, reset_sequence);
    if (terminal->server_mode)
        sw_ignore_suspend_signal();
    return true;
}

static bool fit_picture(sw_terminal *terminal)
{
    const sw_point size = terminal->screen_reader ? (sw_point){0, 0} : sw_display_size();
    return sw_picture_reset(&terminal->picture,
                            (sw_point){sw_clamp(size.x, SW_MIN_COLUMNS, SW_MAX_PICTURE_WIDTH),
                                       sw_clamp(size.y, SW_MIN_ROWS, SW_MAX_PICTURE_HEIGHT)});
}

static void disable_line_input(const sw_terminal *terminal)
{
    struct termios modes = terminal->shell_modes;
    modes.c_lflag &= ~(tcflag_t)(ICANON | ECHO | ISIG | IEXTEN);
    modes.c_iflag &= ~(tcflag_t)IXON;
    modes.c_cc[VMIN] = 1;
    modes.c_cc[VTIME] = 0;
    tcsetattr(STDIN_FILENO, TCSANOW, &modes);
}

void sw_terminal_apply_settings(sw_terminal *terminal)
{
    const sw_theme theme = (sw_theme)terminal->settings->values[SW_THEME];
    terminal->unicode =
        !sw_is_set(terminal, SW_ASCII) && strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
    if (!terminal->screen_reader)
        sw_display_set_theme(&terminal->display, theme, sw_is_set(terminal, SW_LEAN));
    set_paste_and_mouse_modes(terminal, true);
}

bool sw_terminal_open(sw_terminal *terminal, sw_errors *errors)
{
    if (terminal->screen_reader)
        disable_line_input(terminal);
    else if (!sw_display_open(&terminal->display, &terminal->type, errors))
        return false;
    sw_terminal_apply_settings(terminal);
    sw_set_idle_alarm(terminal->idle_limit);
    if (fit_picture(terminal))
        return true;
    sw_terminal_close(terminal);
    return sw_errors_add(errors, NULL, 0, "out of memory");
}

void sw_terminal_close(sw_terminal *terminal)
{
    set_paste_and_mouse_modes(terminal, false);
    if (terminal->screen_reader)
        tcsetattr(STDIN_FILENO, TCSANOW, &terminal->shell_modes);
    else
        sw_display_close(&terminal->display);
    sw_picture_free(&terminal->picture);
}

void sw_terminal_show(sw_terminal *terminal, sw_point cursor)
{
    const sw_point last = sw_terminal_area(terminal).max;
    if (terminal->quitting)
        return;
    terminal->picture.cursor =
        (sw_point){sw_clamp(cursor.x, 0, last.x), sw_clamp(cursor.y, 0, last.y)};
    if (terminal->screen_reader)
        fflush(stdout);
    else
        sw_display_show(&terminal->display, &terminal->picture);
    if (terminal->picture_hook.on_picture)
        terminal->picture_hook.on_picture(terminal->picture_hook.context, &terminal->picture);
}

/* The terminal may have changed size, or been used by a shell in the meantime. */
static void reinitialise(sw_terminal *terminal)
{
    if (terminal->screen_reader) {
        disable_line_input(terminal);
    } else {
        sw_display_resume(&terminal->display);
        fit_picture(terminal);
    }
    set_paste_and_mouse_modes(terminal, true);
}

static void suspend(sw_terminal *terminal)
{
    set_paste_and_mouse_modes(terminal, false);
    if (terminal->screen_reader)
        tcsetattr(STDIN_FILENO, TCSANOW, &terminal->shell_modes);
    else
        sw_display_suspend(&terminal->display);
    sw_stop_job();
    reinitialise(terminal);
}

int64_t sw_milliseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

static sw_key take_key(sw_terminal *terminal)
{
    const sw_key key = terminal->kept_key ? terminal->kept_key : sw_read_key(&terminal->keyboard);
    terminal->kept_key = SW_KEY_NONE;
    if (key == SW_KEY_NONE)
        return key;
    if (terminal->idle_limit)
        sw_set_idle_alarm(terminal->idle_limit);
    return sw_held_key_ignores(&terminal->held_key, key, sw_milliseconds()) ? SW_KEY_NONE : key;
}

static bool is_too_small(const sw_terminal *terminal)
{
    return !terminal->screen_reader &&
           (sw_display_size().x < SW_MIN_COLUMNS || sw_display_size().y < SW_MIN_ROWS);
}

static sw_key await_key(sw_terminal *terminal)
{
    const sw_key key = take_key(terminal);
    if (key == SW_KEY_SUSPEND && !terminal->server_mode)
        sw_ask_to_suspend();
    const sw_signal_requests requests = sw_take_requests();
    const bool too_small = is_too_small(terminal);
    terminal->quitting |= requests.quit || terminal->keyboard.ended || key == SW_KEY_INTERRUPT;
    if (terminal->quitting)
        return SW_KEY_ESCAPE;
    if (requests.suspend)
        suspend(terminal);
    else if (requests.redraw || key == SW_KEY_REFRESH)
        reinitialise(terminal);
    return too_small || key == SW_KEY_SUSPEND || key == SW_KEY_REFRESH ? SW_KEY_NONE : key;
}

sw_key sw_terminal_get_key(sw_terminal *terminal, sw_point cursor)
{
    sw_terminal_show(terminal, cursor);
    if (terminal->quitting)
        return SW_KEY_ESCAPE;
    if (terminal->idle_hook.run && terminal->idle_hook.run(terminal->idle_hook.context))
        return SW_KEY_NONE;
    sw_key key;
    do /* a redraw would make a screen reader repeat itself */
        key = await_key(terminal);
    while (key == SW_KEY_NONE && terminal->screen_reader);
    return key;
}

sw_key sw_terminal_poll_key(sw_terminal *terminal)
{
    return terminal->quitting ? SW_KEY_ESCAPE : await_key(terminal);
}

bool sw_terminal_key_ready(const sw_terminal *terminal, int milliseconds)
{
    return terminal->quitting || terminal->kept_key ||
           sw_key_ready(&terminal->keyboard, milliseconds);
}

/* Input from a pipe is a script and not typing ahead, so it is kept. */
void sw_terminal_drop_keys(sw_terminal *terminal)
{
    terminal->held_key.blocked = true;
    while (!terminal->kept_key && !terminal->keyboard.ended && !sw_has_requests() &&
           sw_key_ready(&terminal->keyboard, 0) && isatty(STDIN_FILENO)) {
        const sw_key key = sw_read_key(&terminal->keyboard);
        if (key == SW_KEY_SUSPEND ||
            sw_action_for_key(sw_terminal_keys(terminal), key) == SW_ACTION_SAVE)
            terminal->kept_key = key;
    }
}
