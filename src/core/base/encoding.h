/* Turns a file as some editor saved it into plain UTF-8. */
#ifndef SW_BASE_ENCODING_H
#define SW_BASE_ENCODING_H

#include <stdbool.h>
#include <stdint.h>

#include "base/text.h"
#include "softwind/records.h"

typedef enum sw_tabs { SW_TABS_ARE_SPACES, SW_KEEP_TABS } sw_tabs;

/* Reads UTF-8, UTF-16 or Windows-1252. Lines come out ending in '\n', and every sort of space as
 * ' '. Other control characters, NUL included, come out as DEL for the parser to report. `out`
 * starts empty, on the heap. Returns why the file could not be read, or NULL. */
const char *sw_decode(sw_source source, sw_tabs tabs, sw_text *out);

#endif
