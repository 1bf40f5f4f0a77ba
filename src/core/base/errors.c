#include "softwind/errors.h"

#include <string.h>

#include "base/text.h"
#include "softwind/records.h"

/* A very long path is shortened from the left, so that the cause always fits. */
static void add_file(sw_text *text, const char *file)
{
    const size_t most = SW_ERROR_SIZE / 2;
    const size_t length = strlen(file);
    if (length > most)
        sw_text_printf(text, "...%s", file + length - most);
    else
        sw_text_add(text, file);
}

bool sw_errors_add(sw_errors *errors, const char *file, int line, const char *format, ...)
{
    if (errors->count++ >= SW_ERRORS_KEPT)
        return false;
    sw_text text = sw_text_in(errors->lines[errors->count - 1], SW_ERROR_SIZE);
    if (file) {
        add_file(&text, file);
        if (line > 0)
            sw_text_printf(&text, ":%d", line);
        sw_text_add(&text, ": ");
    }
    va_list arguments;
    va_start(arguments, format);
    sw_text_vprintf(&text, format, arguments);
    va_end(arguments);
    sw_make_printable(text.bytes);
    return false;
}
