#include "curses/terminal/display.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include "files/disk.h"
#include "recording/ansi.h"

#include <curses.h>
#include <term.h> /* last, since it defines hundreds of short names */

/* A terminfo string, or "" if the terminal lacks it. */
static const char *capability(const char *name)
{
    const char *value = tigetstr((char *)name);
    return value && (intptr_t)value != -1 ? value : "";
}

/* A server may lack terminfo for the client's TERM, but nearly every terminal works as one of
 * these. */
static const char *set_up_with_fallback(void)
{
    const char *requested = getenv("TERM");
    const char *const types[] = {requested && *requested ? requested : "xterm", "xterm-256color",
                                 "xterm", "vt100"};
    for (size_t i = 0; i < sizeof types / sizeof *types; i++) {
        int problem;
        if (setupterm((char *)types[i], STDOUT_FILENO, &problem) == OK)
            return types[i];
    }
    return NULL;
}

bool sw_find_terminal_type(sw_terminal_type *type, sw_errors *errors)
{
    *type = (sw_terminal_type){.name = set_up_with_fallback()};
    if (!type->name)
        return sw_errors_add(
            errors, NULL, 0,
            "there is no terminfo entry for this terminal, nor for xterm or vt100");
    const bool addressable = *capability("cup");
    type->ansi = strncmp(capability("cup"), "\033[", 2) == 0;
    type->mouse = type->ansi && *capability("kmous");
    snprintf(type->exit_sequence, sizeof type->exit_sequence, "%s", capability("rmcup"));
    if (type->ansi && *capability("csr"))
        snprintf(type->whole_screen_scrolls, sizeof type->whole_screen_scrolls, "\0337\033[r\0338");
    del_curterm(cur_term);
    return addressable ||
           sw_errors_add(
               errors, NULL, 0,
               "a '%.60s' terminal cannot move its cursor; try TERM=xterm or --screen-reader",
               type->name);
}

/* False if the terminal does not know, as on a serial line. */
static bool query_size(sw_point *size)
{
    struct winsize window;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) != 0 || !window.ws_row || !window.ws_col)
        return false;
    *size = (sw_point){window.ws_col, window.ws_row};
    return true;
}

static void set_number(const char *variable, int number)
{
    char text[16];
    snprintf(text, sizeof text, "%d", number);
    setenv(variable, text, 1);
}

/* Each time that curses takes the terminal, it believes LINES and COLUMNS before the terminal
 * itself. They are often stale, and it allocates for any size, so they are set to what is drawn. */
static void follow_size(const sw_display *display)
{
    sw_point size;
    if (!query_size(&size))
        return;
    size = (sw_point){sw_min(size.x, SW_MAX_PICTURE_WIDTH), sw_min(size.y, SW_MAX_PICTURE_HEIGHT)};
    set_number("COLUMNS", size.x);
    set_number("LINES", size.y);
    if (display->screen)
        resize_term(size.y, size.x);
}

bool sw_display_open(sw_display *display, const sw_terminal_type *type, sw_errors *errors)
{
    *display = (sw_display){.type = type};
    follow_size(display);
    display->screen = newterm((char *)type->name, stdout, stdin);
    if (!display->screen)
        return sw_errors_add(errors, NULL, 0, "curses cannot start on a '%.60s' terminal",
                             type->name);
    /* Until endwin has been called once, curses flushes after every cursor move. */
    endwin();
    refresh();
    raw();
    noecho();
    nonl();
    def_prog_mode(); /* for reset_prog_mode; only ncurses does this by itself */
    typeahead(-1);   /* every turn is drawn whole, even with keys waiting */
    return true;
}

/* The sequences of ansi.c are shorter than those of curses, which matters in these two looks. */
static bool bypasses_curses(const sw_display *display)
{
    return sw_palette_is_rich(display->palette) ||
           (display->palette.lean && display->palette.depth >= SW_256_COLOURS);
}

/* The next picture is drawn whole. Curses does not know of one that was drawn without it. */
static void forget_screen(sw_display *display)
{
    if (bypasses_curses(display) && display->shown.cells)
        clearok(curscr, TRUE);
    sw_picture_free(&display->shown);
}

/* Curses confines scrolling to the rows that it uses, which may not be all, and leaves it so. */
void sw_display_suspend(const sw_display *display)
{
    if (bypasses_curses(display)) { /* curses believes that the cursor is there */
        fputs("\033[H", stdout);
        fflush(stdout);
    }
    endwin();
    fputs(display->type->whole_screen_scrolls, stdout);
    fflush(stdout);
}

void sw_display_close(sw_display *display)
{
    sw_display_suspend(display);
    delscreen(display->screen);
    sw_picture_free(&display->shown);
}

/* Most terminals with direct colours say so only in COLORTERM. GNU screen passes that on from the
 * terminal outside it, but cannot show them. */
static bool claims_direct_colours(const sw_terminal_type *type)
{
    const char *claim = getenv("COLORTERM");
    return claim && (strcmp(claim, "truecolor") == 0 || strcmp(claim, "24bit") == 0) &&
           strncmp(type->name, "screen", strlen("screen")) != 0;
}

/* Rich palettes are drawn with ANSI sequences, which need a last cell that does not scroll. */
static sw_colour_depth start_colours(const sw_terminal_type *type)
{
    if (!has_colors() || start_color() != OK || use_default_colors() != OK || COLORS < 8)
        return SW_NO_COLOURS;
    if (COLORS >= 256 && type->ansi && tigetflag((char *)"xenl") > 0)
        return COLORS > 256 || claims_direct_colours(type) ? SW_DIRECT_COLOURS : SW_256_COLOURS;
    return COLORS >= 16 && COLORS <= 256 ? SW_16_COLOURS : SW_8_COLOURS;
}

/* Not every curses stops the driver from adding a carriage return to each line feed. */
static bool feeds_lines(void)
{
    struct termios modes;
    return strcmp(capability("cud1"), "\n") == 0 && tcgetattr(STDOUT_FILENO, &modes) == 0 &&
           !(modes.c_oflag & OPOST && modes.c_oflag & ONLCR);
}

void sw_display_set_theme(sw_display *display, sw_theme theme, bool lean)
{
    const bool starts = display->palette.depth == SW_NO_COLOURS && theme != SW_MONOCHROME;
    forget_screen(display);
    const bool erases = tigetflag((char *)"bce") > 0 && *capability("ech");
    display->palette =
        (sw_palette){theme, starts ? start_colours(display->type) : display->palette.depth, lean,
                     erases, feeds_lines()};
    sw_start_cell_drawer(&display->drawer, display->palette);
    idcok(stdscr, lean); /* not every terminal paints the cells that a deletion shifts in */
}

void sw_display_resume(sw_display *display)
{
    follow_size(display);
    if (isendwin())
        refresh();
    reset_prog_mode();
    clearok(curscr, TRUE);
    sw_picture_free(&display->shown);
}

sw_point sw_display_size(void)
{
    return (sw_point){COLS, LINES};
}

/* Centres the first of the texts that fits, if any does. */
static void draw_first_that_fits(int row, const char *const *texts)
{
    while (*texts && (int)strlen(*texts) > COLS)
        texts++;
    if (*texts)
        mvaddstr(row, (COLS - (int)strlen(*texts)) / 2, *texts);
}

/* The size is given too, since a status line can leave less than the window's title says. */
static void draw_size_notice(sw_display *display)
{
    sw_point size = sw_display_size();
    char has[32];
    char whole[80];
    query_size(&size);
    snprintf(has, sizeof has, "has %dx%d", size.x, size.y);
    snprintf(whole, sizeof whole, "Too small: Softwind needs 80x24, and %s", has);
    erase();
    draw_first_that_fits(LINES / 2, (const char *[]){whole, "Too small: Softwind needs 80x24",
                                                     "Too small: 80x24", "80x24", "!", NULL});
    if ((int)strlen(whole) > COLS && LINES > 1)
        draw_first_that_fits(LINES > 2 ? LINES / 2 + 1 : 0, (const char *[]){has, NULL});
    forget_screen(display);
}

static void draw_with_ansi(sw_display *display, const sw_picture *picture)
{
    if (!display->shown.cells) { /* lets curses do any clearing that it has in hand */
        erase();
        refresh();
    }
    char *text = malloc(sw_max_ansi_size(picture));
    const bool drawn =
        text && sw_write_all(STDOUT_FILENO, text,
                             sw_write_ansi(text, display->palette, &display->shown, picture));
    free(text);
    if (!drawn || !sw_picture_copy(&display->shown, picture))
        forget_screen(display);
}

void sw_display_show(sw_display *display, const sw_picture *picture)
{
    if (COLS < picture->size.x || LINES < picture->size.y) {
        draw_size_notice(display);
        refresh();
    } else if (bypasses_curses(display)) {
        draw_with_ansi(display, picture);
    } else {
        sw_draw_cells(&display->drawer, &display->shown, picture);
        refresh();
    }
}
