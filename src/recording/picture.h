/* A screenful of styled characters. Everything is drawn into one, then shown and recorded. */
#ifndef SW_RECORDING_PICTURE_H
#define SW_RECORDING_PICTURE_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#include "recording/style.h"
#include "softwind/geometry.h"

enum { SW_MAX_PICTURE_WIDTH = 512, SW_MAX_PICTURE_HEIGHT = 256 };

/* In place of a character: nothing, or the second column of a wide one. */
enum { SW_BLANK = 0, SW_WIDE_TAIL = 1 };

/* One cell of the screen. A space with no background is all zero. */
typedef struct sw_screen_cell {
    uint32_t character;
    uint32_t accent; /* a combining mark, or 0 */
    sw_packed_style packed_style;
} sw_screen_cell;

/* All zero is an empty one. */
typedef struct sw_picture {
    sw_screen_cell *cells; /* row by row */
    sw_point size, cursor;
} sw_picture;

static inline int sw_screen_cell_count(const sw_picture *picture)
{
    return picture->size.x * picture->size.y;
}

static inline sw_screen_cell *sw_picture_row(const sw_picture *picture, int y)
{
    return picture->cells + (ptrdiff_t)y * picture->size.x;
}

static inline bool sw_same_screen_cell(sw_screen_cell a, sw_screen_cell b)
{
    return memcmp(&a, &b, sizeof a) == 0;
}

static inline sw_screen_cell sw_screen_cell_of(uint32_t character, sw_packed_style packed_style)
{
    const bool blank = character == ' ' && !sw_has_background(packed_style);
    return blank ? (sw_screen_cell){0} : (sw_screen_cell){character, 0, packed_style};
}

/* Resetting blanks the picture at a new size. Both return false, and change nothing, if there is no
 * memory. */
bool sw_picture_reset(sw_picture *picture, sw_point size);
bool sw_picture_copy(sw_picture *to, const sw_picture *from);
void sw_picture_free(sw_picture *picture);

/* `width` is 1 or 2. A cell that does not fit is skipped. Overwriting half of a wide character
 * erases the other half. */
static inline void sw_picture_put(const sw_picture *picture, sw_point at, sw_screen_cell cell,
                                  int width)
{
    if (at.x < 0 || at.x + width > picture->size.x || at.y < 0 || at.y >= picture->size.y)
        return;
    sw_screen_cell *here = sw_picture_row(picture, at.y) + at.x;
    if (here->character == SW_WIDE_TAIL && at.x > 0)
        here[-1] = (sw_screen_cell){0};
    if (at.x + width < picture->size.x && here[width].character == SW_WIDE_TAIL)
        here[width] = (sw_screen_cell){0};
    *here = cell;
    if (width == 2)
        here[1] = (sw_screen_cell){SW_WIDE_TAIL, 0, cell.packed_style};
}

typedef struct sw_screen_cell_text {
    char text[9];
} sw_screen_cell_text;

/* As UTF-8: "" for the tail of a wide character. */
sw_screen_cell_text sw_screen_cell_utf8(sw_screen_cell cell);

/* Whether it only tints its paper, and so is better left blank where there are no true colours. */
bool sw_is_stipple(sw_screen_cell cell);

/* All but the last row, in lines that the caller frees. NULL without memory. */
char *sw_picture_as_text(const sw_picture *picture);

#endif
