/* Places and things in words, by direction and distance from her. */
#ifndef SW_WORDS_DESCRIBE_H
#define SW_WORDS_DESCRIBE_H

#include "softwind/forecast.h"

typedef struct sw_spoken_text {
    char text[1000];
} sw_spoken_text;

/* "3 east 1 north", or "here". */
sw_spoken_text sw_describe_position(const sw_view *view, sw_point at);

/* With any title: "Gliding page". */
sw_spoken_text sw_name_thing(const sw_thing *thing);

/* What the map shows in a glyph: "page, 3 east, 4 of 4 Health, marks in 2". */
sw_spoken_text sw_describe_thing(const sw_view *view, const sw_thing *thing);

/* A sentence for each mark on a tile, which says whose it is and whether it will move; or "". */
sw_spoken_text sw_describe_marks_on(const sw_view *view, sw_point at);

/* The status row, as sentences. */
sw_spoken_text sw_describe_status(const sw_view *view);

void sw_add_spoken(sw_spoken_text *words, const char *format, ...) SW_PRINTF(2, 3);

/* "In the draught, which blows east in 2.", or "" if no terrain reaches the tile. */
sw_spoken_text sw_describe_influence_on(const sw_view *view, sw_point at);

#endif
