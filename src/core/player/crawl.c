#include "player/crawl.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"

void sw_crawl_close(sw_crawl *crawl)
{
    while (crawl->count > 0)
        free((char *)crawl->lines[--crawl->count].text);
}

/* Announcements outlive other lines, but the newer half of the crawl is always kept whole. */
static void drop_oldest(sw_crawl *crawl)
{
    int oldest = 0;
    while (oldest < SW_CRAWL_LINES / 2 && crawl->lines[oldest].tone == SW_TONE_ANNOUNCEMENT)
        oldest++;
    if (oldest == SW_CRAWL_LINES / 2 || crawl->lines[oldest].fresh)
        oldest = 0;
    sw_line *line = &crawl->lines[oldest];
    free((char *)line->text);
    memmove(line, line + 1, (size_t)(--crawl->count - oldest) * sizeof *line);
}

sw_line *sw_crawl_add(sw_crawl *crawl, const char *text, sw_tone tone, int turn)
{
    sw_line *line = &crawl->lines[sw_max(0, crawl->count - 1)];
    if (crawl->count == 0 || line->tone != tone || strcmp(line->text, text) != 0) {
        sw_text copy = {0};
        sw_text_add(&copy, text);
        if (copy.cut)
            return NULL;
        if (crawl->count == SW_CRAWL_LINES)
            drop_oldest(crawl);
        line = &crawl->lines[crawl->count++];
        *line = (sw_line){.text = copy.bytes, .tone = tone};
    }
    line->turn = turn;
    line->repeats++;
    line->fresh++;
    return line;
}

void sw_crawl_age(sw_crawl *crawl)
{
    for (int i = crawl->count - 1; i >= 0 && crawl->lines[i].fresh; i--)
        crawl->lines[i].fresh = 0;
}
