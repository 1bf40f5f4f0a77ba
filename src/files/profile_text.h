/* A profile as the text of its file, and back. softwind-saves(5) describes the format. */
#ifndef SW_FILES_PROFILE_TEXT_H
#define SW_FILES_PROFILE_TEXT_H

#include "files/profile.h"

enum { SW_PROFILE_FORMAT = 1 };

typedef enum sw_profile_fault {
    SW_PROFILE_WHOLE,
    SW_PROFILE_DAMAGED,
    SW_PROFILE_NEWER, /* in a format of a later release */
} sw_profile_fault;

/* The caller frees the text. NULL if there is no memory. */
char *sw_profile_to_text(const sw_profile *profile);

/* Merges a file into `profile`. After a fault it has changed nothing, and `errors` says why. */
sw_profile_fault sw_profile_from_text(sw_source source, sw_profile *profile, sw_errors *errors);

/* The last line of a file whose other lines are these bytes. */
typedef struct sw_profile_seal {
    char text[32];
} sw_profile_seal;

sw_profile_seal sw_seal_profile(const void *bytes, size_t size);

#endif
