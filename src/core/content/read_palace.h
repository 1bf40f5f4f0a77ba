/* Declares and checks the sections that describe the palace: wings, shapes, risks and rewards. */
#ifndef SW_CONTENT_READ_PALACE_H
#define SW_CONTENT_READ_PALACE_H

#include "content/content.h"

extern const sw_field sw_clause_fields[];

/* Each finds the record that a heading names, or adds it with its defaults. The id must be valid.
 * They return NULL, having reported it, if there are too many. */
sw_wing *sw_declare_wing(sw_content *content, const sw_section *section, const sw_reading *reading);
sw_room_shape *sw_declare_shape(sw_content *content, const sw_section *section,
                                const sw_reading *reading);
sw_clause *sw_declare_clause(sw_content *content, sw_clause_type type, const sw_section *section,
                             const sw_reading *reading);

/* Checks the wings and shapes, once every file has been read. */
void sw_palace_finish(const sw_content *content, sw_reading *reading);

#endif
