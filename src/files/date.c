#include "files/date.h"

#include <time.h>

sw_date sw_today(void)
{
    const time_t now = time(NULL);
    sw_date date = {"unknown", 0};
    struct tm utc;
    if (gmtime_r(&now, &utc) && strftime(date.text, sizeof date.text, "%Y-%m-%d", &utc))
        date.digits = (utc.tm_year + 1900) * 10000 + (utc.tm_mon + 1) * 100 + utc.tm_mday;
    return date;
}
