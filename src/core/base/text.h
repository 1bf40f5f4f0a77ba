/* Builds a string, in the caller's buffer or on the heap. */
#ifndef SW_BASE_TEXT_H
#define SW_BASE_TEXT_H

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>

#include "softwind/errors.h"

/* All zero is an empty text on the heap, whose `bytes` the owner frees. */
typedef struct sw_text {
    char *bytes;
    size_t length, capacity;
    bool fixed;
    bool cut; /* something did not fit, and nothing has been added since */
} sw_text;

/* An empty text that never outgrows `buffer`. It is only ever cut between characters. */
sw_text sw_text_in(char *buffer, size_t size);

void sw_text_add_bytes(sw_text *text, const char *bytes, size_t count);
void sw_text_add(sw_text *text, const char *string);

/* One call adds at most SW_MAX_LINE_SIZE bytes. */
void sw_text_printf(sw_text *text, const char *format, ...) SW_PRINTF(2, 3);
void sw_text_vprintf(sw_text *text, const char *format, va_list arguments) SW_PRINTF(2, 0);

#endif
