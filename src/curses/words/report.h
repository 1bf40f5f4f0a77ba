/* Tells a screen reader what has changed. For anyone else it does nothing. */
#ifndef SW_WORDS_REPORT_H
#define SW_WORDS_REPORT_H

#include "curses/terminal/terminal.h"
#include "softwind/view.h"

enum { SW_TOLD_IDS = 4096 };

/* What has been said. Start it zeroed. */
typedef struct sw_report {
    sw_status status;
    bool due;                        /* there has been a command since */
    unsigned char told[SW_TOLD_IDS]; /* the things of this level, by id */
    uint64_t monsters;               /* a checksum of the words for them */
} sw_report;

/* On coming to the map: where she is, and how to ask for more. */
void sw_report_arrival(sw_report *report, const sw_terminal *terminal, const sw_view *view);

/* After every command, even in a journey: the crawl's new lines. */
void sw_report_command(sw_report *report, const sw_terminal *terminal, const sw_view *view);

/* Before she must choose again: where she went, her numbers, what is new, and any danger. */
void sw_report_standing(sw_report *report, const sw_terminal *terminal, const sw_view *view);

#endif
