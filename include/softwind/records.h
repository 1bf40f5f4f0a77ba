/* The INI syntax shared by data, level files, saves and scores. See softwind-data(5). */
#ifndef SOFTWIND_RECORDS_H
#define SOFTWIND_RECORDS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "softwind/errors.h"

#ifdef __cplusplus
extern "C" {
#endif

enum { SW_MAX_FILE_SIZE = 4 * 1024 * 1024, SW_MAX_LINE_SIZE = 4096 };

/* A file's bytes, and the name that errors call it by. Always borrowed. */
typedef struct sw_source {
    const char *name;
    const void *bytes;
    size_t size;
} sw_source;

/* `key = value`. The value is trimmed, unquoted, valid UTF-8 and free of control characters. */
typedef struct sw_entry {
    const char *key, *value;
    int line;
} sw_entry;

/* `[type name]` and the entries under it. The name is "" if there is none. */
typedef struct sw_section {
    const char *file, *type, *name;
    int line;
    const sw_entry *entries;
    int entry_count;
} sw_section;

typedef struct sw_records sw_records;

/* Parses `source`, whatever its encoding and line ends. Lines that are wrong are added to `errors`
 * and skipped. Returns NULL if nothing could be read; the caller frees any other result. */
sw_records *sw_records_read(sw_source source, sw_errors *errors);
void sw_records_free(sw_records *records);

/* A file as UTF-8 with '\n' line ends, numbered as in its records, for a program that edits it.
 * The caller frees it. NULL if there is no memory. */
char *sw_source_text(sw_source source);

/* The sections in file order, then NULL. They last as long as `records`. */
const sw_section *sw_records_section(const sw_records *records, int index);

/* The value of the section's first entry with this key, or "". */
const char *sw_section_value(const sw_section *section, const char *key);

/* Whether there is a [level] section, which is what tells a level file from a data file. */
bool sw_records_are_level(const sw_records *records);

/* Compares as the syntax does: ignoring case, and taking space, '_' and '-' as one letter. */
bool sw_same_word(const char *a, const char *b);

/* The one of the NULL-ended `words` that a typist most likely meant, or NULL if there are none. */
const char *sw_nearest_word(const char *const *words, const char *typed);

typedef struct sw_suggestion {
    char text[448];
} sw_suggestion;

/* How an error about `typed` should end: "the nearest is 'east'" if one of the NULL-ended `words`
 * is near, and otherwise "there are north, east, ...", with as many as fit. "" if there are none.
 */
sw_suggestion sw_suggest(const char *const *words, const char *typed);

/* Reads decimal digits and nothing else. False if there are none or they overflow. */
bool sw_parse_unsigned(const char *text, uint64_t *value);

/* Adds bytes to a checksum, which starts from 0. It finds accidents, not forgeries. */
uint64_t sw_checksum(uint64_t sum, const void *bytes, size_t size);

/* Returns the UTF-8 character at `*text` and steps past it. A broken one reads as U+FFFD. */
uint32_t sw_next_character(const char **text);

/* Writes one character as UTF-8, with no NUL, and returns how many bytes that took. */
size_t sw_put_character(char bytes[4], uint32_t character);

/* Replaces control characters and broken UTF-8 with '?', so that `text` is safe on a terminal. */
void sw_make_printable(char *text);

#ifdef __cplusplus
}
#endif

#endif
