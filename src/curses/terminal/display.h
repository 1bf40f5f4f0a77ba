/* Puts pictures on the screen. This is all that calls curses, which draws them unless the palette
 * is rich; recording/ansi.h says why. */
#ifndef SW_TERMINAL_DISPLAY_H
#define SW_TERMINAL_DISPLAY_H

#include "recording/picture.h"
#include "recording/themes.h"
#include "softwind/errors.h"

/* What terminfo says of the terminal. */
typedef struct sw_terminal_type {
    const char *name;
    bool ansi; /* uses ANSI sequences, and so ignores unknown modes */
    bool mouse;
    char exit_sequence[64];        /* returns to the shell's screen */
    char whole_screen_scrolls[16]; /* ends any scrolling region, and leaves the cursor alone */
} sw_terminal_type;

typedef struct sw_colour_pair {
    int ink, paper;
} sw_colour_pair;

/* More than any palette that curses draws has. */
enum { SW_MAX_PAIRS = 64 };

typedef struct sw_display {
    void *screen; /* a SCREEN, which each curses declares differently */
    const sw_terminal_type *type;
    sw_picture shown; /* as the terminal has it; empty if that is not known */
    sw_palette palette;
    bool reverse_loses_colour; /* the terminal cannot show both at once */
    int pair_count;
    sw_colour_pair pairs[SW_MAX_PAIRS]; /* curses numbers them from 1 */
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
