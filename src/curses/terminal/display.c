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

#if defined NCURSES_EXT_COLORS && NCURSES_EXT_COLORS >= 20170401
#define HAS_DIRECT_COLOURS (COLORS >= 1 << 24)
#define define_pair(pair) init_extended_pair((pair).number, (pair).ink, (pair).paper)
#else
#define HAS_DIRECT_COLOURS false
#define define_pair(pair) init_pair((pair).number, (short)(pair).ink, (short)(pair).paper)
#endif

static sw_colour_depth start_colours(void)
{
    if (!has_colors() || start_color() != OK || use_default_colors() != OK || COLORS < 8)
        return SW_NO_COLOURS;
    if (HAS_DIRECT_COLOURS)
        return SW_DIRECT_COLOURS;
    if (COLORS == 256)
        return SW_256_COLOURS;
    return COLORS >= 16 && COLORS < 256 ? SW_16_COLOURS : SW_8_COLOURS;
}

static void forget_pairs(sw_display *display)
{
    memset(display->pairs, 0, sizeof display->pairs);
    display->pair_count = 0;
    display->out_of_pairs = false;
    sw_picture_free(&display->shown);
}

/* Pairs are defined as they are needed. When there are no more, it gives the first: the ground's.
 */
static short pair_for(sw_display *display, int ink, int paper)
{
    if (ink == SW_DEFAULT_COLOUR && paper == SW_DEFAULT_COLOUR)
        return 0;
    unsigned slot = ((unsigned)ink * 40503U + (unsigned)paper) * 2654435761U >> 16;
    for (;; slot++) {
        sw_colour_pair *pair = &display->pairs[slot % SW_PAIR_SLOTS];
        if (!pair->number) {
            if (display->pair_count + 1 >= sw_min(COLOR_PAIRS, SW_PAIR_SLOTS / 2)) {
                display->out_of_pairs = true;
                return 1;
            }
            *pair = (sw_colour_pair){ink, paper, (short)++display->pair_count};
            define_pair(*pair);
        }
        if (pair->ink == ink && pair->paper == paper)
            return pair->number;
    }
}

/* terminfo's `ncv` lists the attributes that cannot go with colour, and curses drops them. */
void sw_display_set_theme(sw_display *display, sw_theme theme, bool lean)
{
    enum { NCV_REVERSE = 4 };
    const bool starts = display->palette.depth == SW_NO_COLOURS && theme != SW_MONOCHROME;
    display->palette = (sw_palette){theme, starts ? start_colours() : display->palette.depth, lean};
    display->reverse_loses_colour = sw_max(tigetnum((char *)"ncv"), 0) & NCV_REVERSE;
    idcok(stdscr, lean); /* not every terminal paints the cells that a deletion shifts in */
    forget_pairs(display);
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

static cchar_t for_curses(sw_display *display, sw_screen_cell cell)
{
    const wchar_t characters[] = {cell.character ? (wchar_t)cell.character : L' ',
                                  (wchar_t)cell.accent, 0};
    sw_rendition shown = sw_render_style(display->palette, sw_unpack_style(cell.packed_style));
    if (shown.reverse && display->reverse_loses_colour) {
        if (shown.paper == SW_DEFAULT_COLOUR)
            shown.ink = SW_DEFAULT_COLOUR;
        else
            shown = (sw_rendition){.ink = shown.paper, .paper = shown.ink, .bold = shown.bold};
    }
    const attr_t attributes = (shown.bold ? A_BOLD : A_NORMAL) | (shown.dim ? A_DIM : A_NORMAL) |
                              (shown.reverse ? A_REVERSE : A_NORMAL);
    cchar_t drawn;
    setcchar(&drawn, characters, attributes, pair_for(display, shown.ink, shown.paper), NULL);
    return drawn;
}

static void draw_cell(sw_display *display, sw_point at, sw_screen_cell cell)
{
    const cchar_t drawn = for_curses(display, cell);
    mvadd_wch(at.y, at.x, &drawn);
}

/* A space between two words takes their style, or curses would switch style twice for it. */
static sw_screen_cell as_drawn(const sw_screen_cell *row, int x, int width)
{
    const bool in_a_phrase = row[x].character == SW_BLANK && x > 0 && x + 1 < width &&
                             row[x - 1].character > ' ' && row[x - 1].character < 0x7f &&
                             row[x - 1].packed_style == row[x + 1].packed_style &&
                             !sw_has_background(row[x - 1].packed_style);
    return in_a_phrase ? (sw_screen_cell){.packed_style = row[x - 1].packed_style} : row[x];
}

static void draw_row(sw_display *display, int y, const sw_screen_cell *row, sw_screen_cell *shown)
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
        const cchar_t blank = for_curses(display, (sw_screen_cell){0});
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
    if (display->out_of_pairs) { /* most of them were for earlier pictures */
        forget_pairs(display);
        draw_changes(display, picture);
        display->out_of_pairs = false;
    }
    refresh();
}
