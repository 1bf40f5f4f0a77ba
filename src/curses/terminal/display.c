#include "curses/terminal/display.h"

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
    del_curterm(cur_term);
    return addressable ||
           sw_errors_add(
               errors, NULL, 0,
               "a '%.60s' terminal cannot move its cursor; try TERM=xterm or --screen-reader",
               type->name);
}

/* LINES and COLUMNS in the environment are often stale, so the terminal itself is asked. */
static void query_size(void)
{
    struct winsize size;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row > 0 && size.ws_col > 0)
        resize_term(sw_min(size.ws_row, SW_MAX_PICTURE_HEIGHT),
                    sw_min(size.ws_col, SW_MAX_PICTURE_WIDTH));
}

bool sw_display_open(sw_display *display, const sw_terminal_type *type, sw_errors *errors)
{
    *display = (sw_display){.screen = newterm((char *)type->name, stdout, stdin)};
    if (!display->screen)
        return sw_errors_add(errors, NULL, 0, "curses cannot start on a '%.60s' terminal",
                             type->name);
    /* Until endwin has been called once, curses flushes after every cursor move. */
    endwin();
    refresh();
    query_size();
    raw();
    noecho();
    nonl();
    typeahead(-1); /* every turn is drawn whole, even with keys waiting */

    return true;
}

void sw_display_close(sw_display *display)
{
    endwin();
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

/* Shades of one colour share a pair, so that switching between them sends nothing. The default
 * colour gets a pair too, since curses resets every attribute to switch to pair 0. */
static short pair_for(const int colours[SW_SHADES], int shade)
{
    int first = 0;
    while (colours[first] != colours[shade])
        first++;
    define_pair((short)(first + 1), colours[shade]);
    return (short)(first + 1);
}

void sw_display_set_theme(sw_display *display, sw_theme theme, bool lean)
{
    int colours[SW_SHADES];
    if (!display->coloured && theme != SW_MONOCHROME)
        display->coloured = has_colors() && start_color() == OK && use_default_colors() == OK;
    for (int shade = 0; shade < SW_SHADES; shade++) {
        const bool uncoloured = lean && (shade == SW_GREY || shade == SW_FAINT_SHADE);
        colours[shade] = display->coloured && !uncoloured ? colour_number(sw_shade_of(theme, shade))
                                                          : SW_DEFAULT_COLOUR;
        display->pairs[shade] =
            (short)(!display->coloured || (lean && colours[shade] == SW_DEFAULT_COLOUR)
                        ? 0
                        : pair_for(colours, shade));
    }
    display->dims = !lean && colours[SW_FAINT_SHADE] == SW_DEFAULT_COLOUR;
    sw_picture_free(&display->shown);
}

void sw_display_suspend(void)
{
    endwin();
}

void sw_display_resume(sw_display *display)
{
    if (isendwin())
        refresh();
    query_size();
    reset_prog_mode();
    clearok(curscr, TRUE);
    sw_picture_free(&display->shown);
}

sw_point sw_display_size(void)
{
    return (sw_point){COLS, LINES};
}

static void draw_size_notice(sw_display *display)
{
    static const char *const notices[] = {"Too small: Softwind needs 80x24", "Too small: 80x24",
                                          "80x24", "!"};
    const char *const *notice = notices;
    while ((int)strlen(*notice) > sw_max(COLS, 1))
        notice++;
    erase();
    mvaddstr(LINES / 2, (COLS - (int)strlen(*notice)) / 2, *notice);
    sw_picture_free(&display->shown);
}

static void draw_cell(const sw_display *display, sw_point at, sw_screen_cell cell)
{
    const wchar_t characters[] = {cell.character ? (wchar_t)cell.character : L' ', cell.accent, 0};
    const int shade = cell.packed_style % SW_SHADES;
    const attr_t attributes = (cell.packed_style & SW_BOLD_BIT ? A_BOLD : A_NORMAL) |
                              (cell.packed_style & SW_REVERSE_BIT ? A_REVERSE : A_NORMAL) |
                              (shade == SW_FAINT_SHADE && display->dims ? A_DIM : A_NORMAL);
    cchar_t drawn;
    setcchar(&drawn, characters, attributes, display->pairs[shade], NULL);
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
