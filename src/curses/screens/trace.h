/* Developer mode's log of the latest events on the bus. */
#ifndef SW_SCREENS_TRACE_H
#define SW_SCREENS_TRACE_H

#include "curses/terminal/terminal.h"
#include "softwind/event.h"

enum { SW_TRACE_LINES = 256 };

/* Start it zeroed. */
typedef struct sw_trace {
    char lines[SW_TRACE_LINES][160];
    int total;
} sw_trace;

/* A listener. Its context is the sw_trace to fill. */
void sw_trace_event(const sw_event *event, void *context);

void sw_show_trace(sw_terminal *terminal, const sw_trace *trace);

#endif
