/* Today's date, for scores, morgue files and the daily seed. */
#ifndef SW_FILES_DATE_H
#define SW_FILES_DATE_H

typedef struct sw_date {
    char text[16]; /* "2026-12-25" */
    int digits;    /* 20261225 */
} sw_date;

/* In UTC, so that it is the same day for everyone. */
sw_date sw_today(void);

#endif
