/* What each heading in a data file declares, and the defaults of a new record. */
#ifndef SW_CONTENT_DECLARE_H
#define SW_CONTENT_DECLARE_H

#include "content/content.h"

/* Where a section's keys go. `record` is NULL if the heading was wrong, and for the sections that
 * have no table of fields: [piece], [phrases] and [renames]. */
typedef struct sw_declared {
    void *record;
    const sw_field *fields;
} sw_declared;

/* Finds the record that a heading names, or adds it with its defaults. It reports a wrong heading,
 * and points `reading` at the section. */
sw_declared sw_declare(sw_content *content, const sw_section *section, sw_reading *reading);

#endif
