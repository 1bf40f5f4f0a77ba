/* A profile's statistics, in sentences. */
#ifndef SW_WORDS_RECORD_H
#define SW_WORDS_RECORD_H

#include "files/profile.h"

/* One heading of the record, and what is said under it. */
typedef struct sw_record_entry {
    const char *heading; /* NULL after the last */
    char text[1000];
} sw_record_entry;

sw_record_entry sw_describe_record(const sw_profile *profile, int index);

#endif
