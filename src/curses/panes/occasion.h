/* A double kill, a rout or a cleared room, which the crawl makes something of. */
#ifndef SW_PANES_OCCASION_H
#define SW_PANES_OCCASION_H

#include "curses/terminal/canvas.h"
#include "softwind/event.h"

/* Zero it before each command. */
typedef struct sw_occasion {
    const char *feat; /* "Double kill", or NULL */
    bool cleared;
    int favour; /* all that the command earned */
} sw_occasion;

/* A listener. Its context is the sw_occasion to fill. */
void sw_occasion_listen(const sw_event *event, void *occasion);

static inline bool sw_is_occasion(sw_occasion occasion)
{
    return occasion.feat || occasion.cleared;
}

/* A title line to the end of the pen's row, which names the occasion and its Favour. */
void sw_write_occasion(sw_pen *pen, sw_occasion occasion);

#endif
