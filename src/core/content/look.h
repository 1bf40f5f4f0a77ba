/* A named look, which depths and level files choose among. */
#ifndef SW_CONTENT_LOOK_H
#define SW_CONTENT_LOOK_H

#include "base/fields.h"
#include "softwind/look.h"

typedef struct sw_named_look {
    sw_word id;
    sw_look look;
} sw_named_look;

/* The keys of a [look] section, into an sw_look. */
extern const sw_field sw_look_fields[];

extern const sw_look sw_default_look;

#endif
