/* The keys of a kind and of a temperament. */
#ifndef SW_CONTENT_READ_KIND_H
#define SW_CONTENT_READ_KIND_H

#include "content/kind.h"

extern const sw_field sw_kind_fields[];
extern const sw_field sw_temperament_fields[];

/* Fills in defaults, and reports any required key that is missing. */
void sw_kind_finish(sw_kind *kind, sw_reading *reading);

#endif
