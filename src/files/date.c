#include "files/date.h"

#include <string.h>
#include <time.h>

uint64_t sw_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return (uint64_t)now.tv_sec * 1000 + (uint64_t)now.tv_nsec / 1000000;
}

sw_date sw_date_at(uint64_t milliseconds)
{
    const time_t seconds = (time_t)(milliseconds / 1000);
    struct tm utc;
    sw_date date;
    if (!gmtime_r(&seconds, &utc) || utc.tm_year + 1900 > 9999)
        return (sw_date){"unknown", 0};
    strftime(date.text, sizeof date.text, "%Y-%m-%d", &utc);
    date.digits = (utc.tm_year + 1900) * 10000 + (utc.tm_mon + 1) * 100 + utc.tm_mday;
    return date;
}

sw_date sw_today(void)
{
    return sw_date_at(sw_now());
}

/* POSIX.1-2008 has no timegm. Counting years from March puts each leap day last. */
uint64_t sw_midnight(int digits)
{
    enum { DAYS_BEFORE_1970 = 719468, MILLISECONDS_A_DAY = 86400000 };
    const int month = (digits / 100 % 100 + 9) % 12;
    const int year = digits / 10000 - (month >= 10);
    const int days = 365 * year + year / 4 - year / 100 + year / 400 + (153 * month + 2) / 5 +
                     digits % 100 - 1 - DAYS_BEFORE_1970;
    return days < 0 ? 0 : (uint64_t)days * MILLISECONDS_A_DAY;
}

/* A day that does not exist, such as the 30th of February, is written back as another. */
bool sw_parse_date(const char *text, sw_date *date)
{
    int digits = 0;
    for (int i = 0; i < 10 && text[i]; i++)
        if (i != 4 && i != 7 && text[i] >= '0' && text[i] <= '9')
            digits = 10 * digits + text[i] - '0';
    const sw_date found = sw_date_at(sw_midnight(digits));
    if (strcmp(found.text, text) != 0)
        return false;
    *date = found;
    return true;
}
