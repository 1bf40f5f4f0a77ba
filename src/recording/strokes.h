/* The runs of cells that turn one picture into another, each of one rendition. */
#ifndef SW_RECORDING_STROKES_H
#define SW_RECORDING_STROKES_H

#include "recording/picture.h"
#include "recording/sequences.h"

typedef struct sw_stroke {
    sw_point at;
    int width;
    sw_point end; /* where it leaves the cursor; the row may be SW_UNKNOWN_ROW */
    sw_rendition shown;
    bool inkless; /* all spaces, which take whatever ink is set */
    bool erased;  /* inkless, and better erased than written */
} sw_stroke;

enum { SW_KNOWN_STYLES = 251 };

/* Set the first three fields and zero the rest. */
typedef struct sw_stroke_finder {
    sw_palette palette;
    const sw_picture *before; /* or NULL, to draw every cell */
    const sw_picture *now;
    /* Rendering a style is slow, and a picture has few, so they are kept in a hash table. */
    struct sw_known_style {
        bool used;
        sw_packed_style style;
        sw_rendition shown;
    } known[SW_KNOWN_STYLES];
} sw_stroke_finder;

/* Finds the strokes of row `y`, from left to right, and returns how many there are. There is at
 * most one for a cell. */
int sw_find_strokes(sw_stroke_finder *finder, int y, sw_stroke *strokes);

/* The rendition that a stroke is drawn in after `set`: if it is inkless, it keeps that ink. */
static inline sw_rendition sw_shown_after(const sw_stroke *stroke, sw_rendition set)
{
    sw_rendition shown = stroke->shown;
    if (stroke->inkless) {
        shown.ink = set.ink;
        shown.bold = set.bold;
    }
    return shown;
}

#endif
