/* Dates and times, for scores, morgue files and the daily dungeon. All are in UTC, so that it is
 * the same day for everyone. */
#ifndef SW_FILES_DATE_H
#define SW_FILES_DATE_H

#include <stdbool.h>
#include <stdint.h>

typedef struct sw_date {
    char text[16]; /* "2026-12-25" */
    int digits;    /* 20261225 */
} sw_date;

/* Milliseconds since 1970. */
uint64_t sw_now(void);

sw_date sw_today(void);
sw_date sw_date_at(uint64_t milliseconds);

/* Reads YYYY-MM-DD. False, leaving `date` as it was, for other text or a day before 1970. */
bool sw_parse_date(const char *text, sw_date *date);

/* The millisecond at which the day with these digits began. */
uint64_t sw_midnight(int digits);

#endif
