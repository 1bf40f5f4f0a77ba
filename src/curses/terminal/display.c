#include "curses/terminal/display.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#ifndef NCURSES_WIDECHAR
#define NCURSES_WIDECHAR 1
#endif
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
    type->quarters = strncmp(type->name, "linux", strlen("linux")) != 0;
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

/* Curses confines scrolling to the rows that it uses, which may not be all, and leaves it so. */
void sw_display_suspend(const sw_display *display)
{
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

/* On a direct-colour terminal a colour's number, from 8 up, is its red, green and blue. */
static int colour_number(sw_shade shade)
{
#if defined NCURSES_EXT_COLORS && NCURSES_EXT_COLORS >= 20170401
    if (COLORS >= 1 << 24)
        return shade.of_256 >= 16 ? sw_direct_colour(shade.of_256) : shade.of_256;
#define define_pair(pair, colour) init_extended_pair(pair, colour, SW_DEFAULT_COLOUR)
#else
#define define_pair(pair, colour) init_pair(pair, (short)(colour), SW_DEFAULT_COLOUR)
#endif
    return COLORS == 256 ? shade.of_256 : shade.of_8;
}

/* Shades of one colour share a pair, so that switching between them sends nothing. */
static short pair_for(const int colours[SW_SHADES], int shade)
{
    int first = 0;
    while (colours[first] != colours[shade])
        first++;
    define_pair((short)(first + 1), colours[shade]);
    return (short)(first + 1);
}

/* The default colour usually gets a pair too, since curses resets every attribute to switch to pair
 * 0. But terminfo's `ncv` lists attributes that cannot go with colour, and curses drops those from
 * every pair except 0. */
void sw_display_set_theme(sw_display *display, sw_theme theme, bool lean)
{
    enum { NCV_REVERSE = 4, NCV_DIM = 16, NCV_BOLD = 32 };
    const int barred = sw_max(tigetnum((char *)"ncv"), 0);
    const bool plain_is_pair_0 = lean || barred & (NCV_REVERSE | NCV_DIM | NCV_BOLD);
    int colours[SW_SHADES];
    if (!display->coloured && theme != SW_MONOCHROME)
        display->coloured = has_colors() && start_color() == OK && use_default_colors() == OK;
    for (int shade = 0; shade < SW_SHADES; shade++) {
        const bool uncoloured = lean && (shade == SW_GREY || shade == SW_FAINT_SHADE);
        colours[shade] = display->coloured && !uncoloured ? colour_number(sw_shade_of(theme, shade))
                                                          : SW_DEFAULT_COLOUR;
        display->pairs[shade] =
            (short)(!display->coloured || (plain_is_pair_0 && colours[shade] == SW_DEFAULT_COLOUR)
                        ? 0
                        : pair_for(colours, shade));
    }
    display->dims = !lean && colours[SW_FAINT_SHADE] == SW_DEFAULT_COLOUR;
    display->reverse_loses_colour = barred & NCV_REVERSE;
    sw_picture_free(&display->shown);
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
    sw_picture_free(&display->shown);
}

static void draw_cell(const sw_display *display, sw_point at, sw_screen_cell cell)
{
    const wchar_t characters[] = {cell.character ? (wchar_t)cell.character : L' ', cell.accent, 0};
    const int shade = cell.packed_style % SW_SHADES;
    const attr_t attributes = (cell.packed_style & SW_BOLD_BIT ? A_BOLD : A_NORMAL) |
                              (cell.packed_style & SW_REVERSE_BIT ? A_REVERSE : A_NORMAL) |
                              (shade == SW_FAINT_SHADE && display->dims ? A_DIM : A_NORMAL);
    const bool uncoloured = display->reverse_loses_colour && cell.packed_style & SW_REVERSE_BIT;
    cchar_t drawn;
    setcchar(&drawn, characters, attributes, display->pairs[uncoloured ? SW_PLAIN : shade], NULL);
    mvadd_wch(at.y, at.x, &drawn);
}

/* A space between two words takes their style, or curses would switch style twice for it. */
static sw_screen_cell as_drawn(const sw_screen_cell *row, int x, int width)
{
    const bool in_a_phrase = row[x].character == SW_BLANK && x > 0 && x + 1 < width &&
                             row[x - 1].character > ' ' && row[x - 1].character < 0x7f &&
                             row[x - 1].packed_style == row[x + 1].packed_style &&
                             !(row[x - 1].packed_style & SW_REVERSE_BIT);
    return in_a_phrase ? (sw_screen_cell){.packed_style = row[x - 1].packed_style} : row[x];
}

static void draw_row(const sw_display *display, int y, const sw_screen_cell *row,
                     sw_screen_cell *shown)
{
    const int width = display->shown.size.x;
    for (int x = 0; x < width; x++) {
        if (sw_same_screen_cell(row[x], shown[x]))
            continue;
        shown[x] = row[x];
        if (row[x].character != SW_WIDE_TAIL)
            draw_cell(display, (sw_point){x, y}, as_drawn(row, x, width));
        if (x + 1 < width && row[x + 1].character == SW_BLANK)
            draw_cell(display, (sw_point){x + 1, y}, as_drawn(row, x + 1, width));
    }
}

static void draw_changes(sw_display *display, const sw_picture *picture)
{
    if (!sw_same_point(display->shown.size, picture->size)) {
        cchar_t blank;
        setcchar(&blank, L" ", A_NORMAL, display->pairs[SW_PLAIN], NULL);
        bkgrndset(&blank);
        erase();
        if (!sw_picture_reset(&display->shown, picture->size))
            return;
    }
    for (int y = 0; y < picture->size.y; y++) {
        const sw_screen_cell *row = sw_picture_row(picture, y);
        sw_screen_cell *shown = sw_picture_row(&display->shown, y);
        if (memcmp(row, shown, (size_t)picture->size.x * sizeof *row) != 0)
            draw_row(display, y, row, shown);
    }
    move(picture->cursor.y, picture->cursor.x);
}

void sw_display_show(sw_display *display, const sw_picture *picture)
{
    if (COLS < picture->size.x || LINES < picture->size.y)
        draw_size_notice(display);
    else
        draw_changes(display, picture);
    refresh();
}
