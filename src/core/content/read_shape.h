/* The keys of a room shape. The reading's context is the content. */
#ifndef SW_CONTENT_READ_SHAPE_H
#define SW_CONTENT_READ_SHAPE_H

#include "base/fields.h"

extern const sw_field sw_room_shape_fields[];

#endif
