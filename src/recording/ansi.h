/* A picture's changes as ANSI escape sequences, for 256 colours or more.
 *
 * Curses sends both colours whenever either changes, and redraws short runs of unchanged cells
 * without counting their colours. On a lit map that doubles the bytes, so this is used instead. */
#ifndef SW_RECORDING_ANSI_H
#define SW_RECORDING_ANSI_H

#include <stddef.h>

#include "recording/picture.h"
#include "recording/themes.h"

/* The most bytes that sw_write_ansi can write for this picture. */
size_t sw_max_ansi_size(const sw_picture *picture);

/* Writes what turns a screen that shows `before` into `now`, and returns its size. If `before` is
 * of another size, it draws every cell. It starts and ends with no colour or attribute set. */
size_t sw_write_ansi(char *text, sw_palette palette, const sw_picture *before,
                     const sw_picture *now);

#endif
