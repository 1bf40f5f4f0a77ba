/* Building a sentence in a buffer of fixed size. */
#ifndef SW_FILES_TEXT_H
#define SW_FILES_TEXT_H

#include <stdarg.h>
#include <stddef.h>

#include "softwind/errors.h"

/* Adds to the string in `text`. What does not fit is left out, and never half of a character. */
void sw_append(char *text, size_t size, const char *format, ...) SW_PRINTF(3, 4);
void sw_append_list(char *text, size_t size, const char *format, va_list arguments) SW_PRINTF(3, 0);

/* The ending of a regular noun: "" for one, and otherwise "s". */
const char *sw_plural_s(int count);

/* Changes only an ASCII letter, whatever the locale. */
void sw_capitalise(char *text);

#endif
