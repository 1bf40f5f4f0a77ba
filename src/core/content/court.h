/* The court: the households that monsters belong to, and the titles that one may bear. */
#ifndef SW_CONTENT_COURT_H
#define SW_CONTENT_COURT_H

#include "content/trait.h"
#include "softwind/content.h"

enum { SW_MAX_HOUSEHOLDS = 64, SW_MAX_TITLES = 64, SW_HOUSEHOLD_NAME_SIZE = 30 };

/* The monsters of one generated level are of one household, or of none. */
typedef struct sw_household {
    sw_word id;
    const char *name; /* as it follows "with" on a way down */
    const char *description;
} sw_household;

/* What makes one monster stand out from the rest of its kind. */
typedef struct sw_title {
    sw_word id;
    const char *name; /* it goes before the kind's */
    const char *says; /* it goes after, and tells what the traits do */
    sw_traits traits;
    sw_range depths;
} sw_title;

typedef struct sw_court {
    sw_household households[SW_MAX_HOUSEHOLDS];
    int household_count;
    sw_title titles[SW_MAX_TITLES];
    int title_count;
} sw_court;

extern const sw_field sw_household_fields[];
extern const sw_field sw_title_fields[];

/* These return NULL if there is none with this id. */
const sw_household *sw_find_household(const sw_court *court, const char *id);
const sw_title *sw_find_title(const sw_court *court, const char *id);

#endif
