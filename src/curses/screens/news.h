/* Shows briefly on the map who hit whom during the latest command. */
#ifndef SW_SCREENS_NEWS_H
#define SW_SCREENS_NEWS_H

#include "curses/panes/camera.h"
#include "curses/terminal/terminal.h"

enum { SW_MOST_BLOWS = 16 };

typedef struct sw_blow {
    sw_id striker; /* or 0 */
    sw_point at;
    int harm;
} sw_blow;

/* Zero it before each command. */
typedef struct sw_news {
    sw_blow blows[SW_MOST_BLOWS];
    int blow_count;
} sw_news;

/* The listener that fills it in. */
void sw_news_hear(const sw_event *event, void *news);

/* Draws the blows that she could see over a map, and says whether there were any. */
bool sw_news_draw(const sw_news *news, const sw_terminal *terminal, const sw_view *view,
                  const sw_camera *camera);

#endif
