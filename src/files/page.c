#include "files/page.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

bool sw_page_open(sw_page *page)
{
    *page = (sw_page){0};
    page->out = open_memstream(&page->text, &page->size);
    return page->out != NULL;
}

void sw_page_discard(sw_page *page)
{
    fclose(page->out);
    free(page->text);
}

static bool replace(const char *path, const char *text, sw_haste haste)
{
    const char *slash = strrchr(path, '/');
    sw_path folder;
    sw_path temporary;
    errno = ENOENT;
    if (!slash)
        return false;
    snprintf(folder.text, sizeof folder.text, "%.*s", (int)(slash - path), path);
    if (!sw_make_folders(folder.text) ||
        !sw_join_path(&temporary, folder.text, slash + 1, ".unfinished") ||
        !sw_write_file(temporary.text, text, haste))
        return false;
    return rename(temporary.text, path) == 0 && (haste == SW_HASTY || sw_sync_path(folder.text));
}

bool sw_page_file(sw_page *page, const char *path, sw_haste haste)
{
    const bool whole = !ferror(page->out);
    const bool filed = fclose(page->out) == 0 && whole && replace(path, page->text, haste);
    const int cause = errno;
    free(page->text);
    errno = cause;
    return filed;
}

sw_date sw_today(void)
{
    const time_t now = time(NULL);
    sw_date date = {"unknown", 0};
    struct tm utc;
    if (gmtime_r(&now, &utc) && strftime(date.text, sizeof date.text, "%Y-%m-%d", &utc))
        date.digits = (utc.tm_year + 1900) * 10000 + (utc.tm_mon + 1) * 100 + utc.tm_mday;
    return date;
}
