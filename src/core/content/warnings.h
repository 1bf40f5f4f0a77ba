/* Finds data that loads but has no effect. Release 0.1 accepted much of it, so it cannot be an
 * error. */
#ifndef SW_CONTENT_WARNINGS_H
#define SW_CONTENT_WARNINGS_H

#include "content/content.h"

/* The index of the first file to warn about. A mod's author can do nothing about the built-in
 * files, so those are checked only when there is no mod. */
int sw_first_checked_file(const sw_content *content);

/* The latest section with this heading in those files, or NULL. */
const sw_section *sw_checked_section(const sw_content *content, const char *type, const char *name);

/* Adds a line at a section's heading. */
void sw_warn_at(const sw_section *section, sw_errors *warnings, const char *format, ...)
    SW_PRINTF(3, 4);

/* If the section declares a kind, warns of each key, trait and verb in it that means nothing to
 * that kind. */
void sw_warn_of_ignored(const sw_content *content, const sw_section *section, sw_errors *warnings);

#endif
