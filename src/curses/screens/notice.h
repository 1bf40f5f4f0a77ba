/* Notices and questions that may be too long for the last row. */
#ifndef SW_SCREENS_NOTICE_H
#define SW_SCREENS_NOTICE_H

#include "curses/terminal/terminal.h"

/* As sw_draw_notice, but it takes as many rows above the last as it needs. */
sw_point sw_draw_whole_notice(const sw_terminal *terminal, const char *notice, const char *ending);

#endif
