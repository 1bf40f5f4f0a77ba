/* Draws a recorded picture on a terminal that may differ from the one that it was drawn for. */
#ifndef SW_SCREENS_RECORDED_PICTURE_H
#define SW_SCREENS_RECORDED_PICTURE_H

#include "curses/terminal/terminal.h"

/* Erases the screen first. A picture that is too large is cropped around `centre`. Returns the
 * cell of the picture that is at the top left. */
sw_point sw_draw_recorded(const sw_terminal *terminal, const sw_picture *picture, sw_point centre);

bool sw_is_cropped(const sw_terminal *terminal, const sw_picture *picture);

#endif
