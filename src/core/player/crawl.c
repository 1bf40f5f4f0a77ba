#include "player/crawl.h"

#include <string.h>

/* Drops several lines at once, to avoid moving the rest each time. Announcements are dropped last,
 * and the newer half of the crawl is always kept. */
static void drop_oldest(sw_crawl *crawl)
{
    const int half = (crawl->count + 1) / 2;
    int announcements = 0;
    for (int i = 0; i < half; i++)
        announcements += crawl->lines[i].tone == SW_TONE_ANNOUNCEMENT || crawl->lines[i].fresh;
    int others = SW_CRAWL_DROPPED;
    int kept = 0;
    announcements += SW_CRAWL_DROPPED - half;
    for (int i = 0; i < crawl->count; i++) {
        const sw_line *line = &crawl->lines[i];
        int *due = line->tone == SW_TONE_ANNOUNCEMENT || line->fresh ? &announcements : &others;
        if (i < half && (*due)-- > 0)
            crawl->live -= strlen(line->text) + 1;
        else
            crawl->lines[kept++] = *line;
    }
    crawl->count = kept;
}

static const char *store(sw_crawl *crawl, const char *text)
{
    const size_t size = strlen(text) + 1;
    crawl->used += size;
    return memmove(crawl->texts + crawl->used - size, text, size);
}

/* The text buffer is compacted as soon as half of what is used is dead, so that little of its
 * memory is ever touched. */
static void make_room(sw_crawl *crawl, size_t size)
{
    while (crawl->count == SW_CRAWL_LINES || crawl->live + size > SW_CRAWL_BYTES)
        drop_oldest(crawl);
    if (crawl->used + size > SW_CRAWL_BYTES || crawl->used > 2 * crawl->live) {
        crawl->used = 0;
        for (int i = 0; i < crawl->count; i++)
            crawl->lines[i].text = store(crawl, crawl->lines[i].text);
    }
    crawl->live += size;
}

sw_line *sw_crawl_append(sw_crawl *crawl, const char *text, sw_tone tone)
{
    if (strlen(text) >= SW_CRAWL_BYTES)
        return NULL;
    make_room(crawl, strlen(text) + 1);
    crawl->lines[crawl->count] = (sw_line){.text = store(crawl, text), .tone = tone};
    return &crawl->lines[crawl->count++];
}

sw_line *sw_crawl_add(sw_crawl *crawl, const char *text, sw_tone tone, int turn)
{
    sw_line *line = &crawl->lines[sw_max(0, crawl->count - 1)];
    if (crawl->count == 0 || line->tone != tone || strcmp(line->text, text) != 0)
        line = sw_crawl_append(crawl, text, tone);
    if (!line)
        return NULL;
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
