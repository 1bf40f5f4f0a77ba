/* Single UTF-8 characters. softwind/records.h declares the public functions for them. */
#ifndef SW_BASE_UTF8_H
#define SW_BASE_UTF8_H

#include "softwind/records.h"

enum { SW_DEL = 0x7f, SW_BROKEN_CHARACTER = 0xfffd };

bool sw_is_control(uint32_t character);

/* How many bytes at the start of `text` are printable ASCII or '\n'. Nearly all of a file is, and
 * skipping those in one call is much faster than reading each. */
size_t sw_plain_length(const char *text);

/* `text` may hold NULs, and must have one more at text[size]. */
bool sw_is_utf8(const char *text, size_t size);

#endif
