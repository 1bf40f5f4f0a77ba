/* A profile's statistics, in sentences. */
#ifndef SW_WORDS_RECORD_H
#define SW_WORDS_RECORD_H

#include "files/profile.h"

/* One heading of the record, and what is said under it. */
typedef struct sw_record_entry {
    const char *heading; /* NULL after the last */
    char text[1000];
} sw_record_entry;

typedef struct sw_times_text {
    char text[24];
} sw_times_text;

/* "once", "twice" or "3 times". */
sw_times_text sw_describe_times(int count);

sw_record_entry sw_describe_record(const sw_profile *profile, int index);

#endif
