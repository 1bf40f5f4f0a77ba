/* Gets an input ready for a parser, and checks what the parser said of it. */
#ifndef SW_TARGETS_INPUT_H
#define SW_TARGETS_INPUT_H

#include "base/text.h"
#include "files/disk.h"
#include "files/paths.h"
#include "softwind/records.h"

uint64_t seed_of(sw_source input);

/* Aborts if a refusal has no cause, or an error is not printable. */
void check_errors(const sw_errors *errors, bool refused);

/* For what reads only from a path. The caller removes it. */
sw_path as_file(const void *bytes, size_t size);

/* Gives each line its check, unless it starts with a '!'. The caller frees the bytes. */
sw_text with_checks(sw_source input, const char *heading,
                    void (*add_check)(sw_text *, size_t start));

/* The check of a line of a recording. */
void add_frame_check(sw_text *text, size_t start);

#endif
