/* Takes the screen from the shell, and puts pictures on it. Only this and display_cells.c call
 * curses. Rich and lean pictures are sent without it; recording/ansi.h says why. */
#ifndef SW_TERMINAL_DISPLAY_H
#define SW_TERMINAL_DISPLAY_H

#include "curses/terminal/display_cells.h"
#include "softwind/errors.h"

/* What terminfo says of the terminal. */
typedef struct sw_terminal_type {
    const char *name;
    bool ansi; /* uses ANSI sequences, and so ignores unknown modes */
    bool mouse;
    char exit_sequence[64];        /* returns to the shell's screen */
    char whole_screen_scrolls[16]; /* ends any scrolling region, and leaves the cursor alone */
} sw_terminal_type;

typedef struct sw_display {
    void *screen; /* a SCREEN, which each curses declares differently */
    const sw_terminal_type *type;
    sw_picture shown; /* as the terminal has it; empty if that is not known */
    sw_palette palette;
    sw_cell_drawer drawer;
} sw_display;

/* False if there is no type that can move the cursor. It writes nothing to the terminal. */
bool sw_find_terminal_type(sw_terminal_type *type, sw_errors *errors);

/* `type` must outlive the display. */
bool sw_display_open(sw_display *display, const sw_terminal_type *type, sw_errors *errors);
void sw_display_close(sw_display *display);
void sw_display_set_theme(sw_display *display, sw_theme theme, bool lean);

/* Gives the terminal back to the shell for a while. */
void sw_display_suspend(const sw_display *display);

/* Takes the terminal back at its current size. The next picture is drawn in full. */
void sw_display_resume(sw_display *display);

sw_point sw_display_size(void);

/* Shows the picture, or a notice if the terminal is too small for it. */
void sw_display_show(sw_display *display, const sw_picture *picture);

#endif
