/* Reads and checks the sections that describe the palace: wings, shapes, risks and rewards. */
#ifndef SW_CONTENT_READ_PALACE_H
#define SW_CONTENT_READ_PALACE_H

#include "content/content.h"

extern const sw_field sw_clause_fields[];

/* Checks the wings and shapes, once every file has been read. */
void sw_palace_finish(const sw_content *content, sw_reading *reading);

#endif
