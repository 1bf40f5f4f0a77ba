/* The keys of a depth. */
#ifndef SW_CONTENT_READ_DEPTH_H
#define SW_CONTENT_READ_DEPTH_H

#include "base/fields.h"
#include "content/depth.h"

extern const sw_field sw_depth_fields[];

/* Reports what data may not leave out. */
void sw_depth_finish(const sw_depth *depth, sw_reading *reading);

#endif
