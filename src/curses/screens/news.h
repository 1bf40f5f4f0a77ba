/* What the latest command did that the frontend must act on: blows to show, and new danger. */
#ifndef SW_SCREENS_NEWS_H
#define SW_SCREENS_NEWS_H

#include "curses/panes/camera.h"
#include "curses/terminal/terminal.h"

enum { SW_MOST_BLOWS = 16, SW_MOST_WATCHED = 64 };

typedef struct sw_blow {
    sw_id striker; /* or 0 */
    sw_point at;
    int harm;
} sw_blow;

typedef struct sw_news {
    sw_blow blows[SW_MOST_BLOWS];
    int blow_count;
    bool hurt;
    sw_id company[SW_MOST_WATCHED]; /* the monsters that were in sight before it */
    int company_count;
} sw_news;

/* Call it before each command. */
void sw_news_begin(sw_news *news, const sw_view *view);

/* The listener that fills it in. */
void sw_news_hear(const sw_event *event, void *news);

/* Whether she was struck, met a monster, or stands on a mark. */
bool sw_news_is_alarming(const sw_news *news, const sw_view *view);

/* Draws the blows that she could see over a map, and says whether there were any. */
bool sw_news_draw(const sw_news *news, const sw_terminal *terminal, const sw_view *view,
                  const sw_camera *camera);

#endif
