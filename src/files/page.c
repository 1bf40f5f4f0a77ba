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

void sw_print_quoted(FILE *out, const char *value)
{
    fputc('"', out);
    for (; *value; value++)
        fprintf(out, "%c%s", *value, *value == '"' ? "\"" : "");
    fputs("\"\n", out);
}

static bool replace(const char *path, const char *text, sw_haste haste)
{
    sw_path temporary;
    errno = *path ? ENAMETOOLONG : ENOENT;
    return *path &&
           (size_t)snprintf(temporary.text, sizeof temporary.text, "%s.unfinished", path) <
               sizeof temporary.text &&
           sw_make_folders_above(path) && sw_write_file(temporary.text, text, haste) &&
           rename(temporary.text, path) == 0 &&
           (haste == SW_HASTY || sw_sync_path(sw_folder_of(path).text));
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
