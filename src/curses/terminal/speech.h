/* Prints lines for a screen reader. It does nothing unless screen-reader mode is on. */
#ifndef SW_TERMINAL_SPEECH_H
#define SW_TERMINAL_SPEECH_H

#include "curses/terminal/terminal.h"

/* Prints one or more whole lines, leaving out any that are blank. */
void sw_speak(const sw_terminal *terminal, const char *format, ...) SW_PRINTF(2, 3);

#endif
