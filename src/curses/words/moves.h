/* Her possible moves in words: what each would cost, do and earn. */
#ifndef SW_WORDS_MOVES_H
#define SW_WORDS_MOVES_H

#include "curses/words/describe.h"
#include "softwind/preview.h"

/* "north", "wait", "leap east", "fan", or "hook on page, 3 east". */
sw_spoken_text sw_describe_move(const sw_view *view, sw_command command);

/* "2-4 harm, may be fatal; kills page; breaks vase; earns 1 Favour", or "blocked". */
sw_spoken_text sw_describe_forecast(sw_forecast forecast);

/* It has room for every mark, and dozens of monsters. */
typedef struct sw_preview_text {
    char text[9000];
} sw_preview_text;

/* A line each for the forecast and for what is lost. If `whole`, there are also lines for all that
 * the map would show: where she and each monster will be, and where marks will fall. */
sw_preview_text sw_describe_preview(const sw_view *view, const sw_preview *preview, bool whole);

#endif
