/* The table-driven reader and writer: a table of fields maps a section's keys onto a struct. */
#ifndef SW_BASE_FIELDS_H
#define SW_BASE_FIELDS_H

#include <stdbool.h>
#include <stddef.h>

#include "base/guess.h"
#include "base/pool.h"
#include "base/text.h"
#include "base/words.h"
#include "softwind/records.h"

typedef struct sw_field sw_field;

/* Where a value comes from, so that whoever reads it can say what is wrong with it. */
typedef struct sw_reading {
    sw_errors *errors;
    const void *context; /* for codecs that resolve names */
    sw_pool *pool;       /* for codecs that read lists */
    const char *file;
    int line;
    unsigned class_bit; /* of the kind being read, so that only its keys are suggested; or 0 */
    bool repeated;      /* this key came earlier in the same section */
} sw_reading;

/* Readers stop at this many errors: more would not help, and finding each suggestion is slow. */
static inline bool sw_has_too_many_errors(const sw_errors *errors)
{
    return errors->count >= SW_ERRORS_SOUGHT;
}

/* How one type of value is read and, if it is ever saved, written. */
typedef struct sw_codec {
    bool (*read)(const sw_field *field, const char *value, void *target, sw_reading *reading);
    /* Writes nothing for a zero value, since a missing key reads as zero. */
    void (*write)(const sw_field *field, const void *source, sw_text *out);
    bool repeats; /* the key may be given many times */
} sw_codec;

/* Tables end with a NULL key. */
struct sw_field {
    const char *key;
    const sw_codec *codec;
    size_t offset;
    int low, high;            /* bounds of a number, or of a string's length */
    const char *const *words; /* NULL-ended names of an enum's values */
    unsigned only_for; /* in a kind: the classes for which it means something, or 0 for all */
};

#define SW_FIELD(name, type, member, how) \
    .key = (name), .codec = &(how), .offset = offsetof(type, member)

extern const sw_codec sw_number_codec;   /* int */
extern const sw_codec sw_unsigned_codec; /* uint64_t */
extern const sw_codec sw_flag_codec;     /* bool */
extern const sw_codec sw_choice_codec;   /* an enum */
extern const sw_codec sw_range_codec;    /* sw_range */
extern const sw_codec sw_point_codec;    /* sw_point, on the grid */
extern const sw_codec sw_area_codec;     /* sw_rect, on the grid */
extern const sw_codec sw_string_codec;   /* const char *, pointing into the records */

/* Reads every entry of `section` into `record`, reporting each that is wrong. Afterwards
 * `reading` points at the section's heading. */
bool sw_read_fields(const sw_section *section, const sw_field *fields, void *record,
                    sw_reading *reading);

/* Reads one value, as if the file held `key = value` at the current line. */
bool sw_read_field(const sw_field *fields, sw_entry entry, void *record, sw_reading *reading);

void sw_write_fields(const sw_field *fields, const void *record, sw_text *out);

/* Writes `string` so that it reads back exactly, whatever spaces and quotes it holds. */
void sw_write_quoted(sw_text *out, const char *string);

/* Points `reading` at a section's heading. */
void sw_reading_enter(sw_reading *reading, const sw_section *section);

/* These report an error at the current line, and return false. */
bool sw_reject(const sw_reading *reading, const char *format, ...) SW_PRINTF(2, 3);
bool sw_reject_unknown(const sw_reading *reading, const char *what, sw_guess guess);

/* Finds `word` in a NULL-ended list, or reports it as an unknown `what` and returns -1. */
int sw_expect_word(const sw_reading *reading, const char *what, const char *const *words,
                   const char *word);

#endif
