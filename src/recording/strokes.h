/* The runs of cells that turn one picture into another, each of one rendition. */
#ifndef SW_RECORDING_STROKES_H
#define SW_RECORDING_STROKES_H

#include "recording/picture.h"
#include "recording/themes.h"

typedef struct sw_stroke {
    sw_point at;
    int width;
    sw_point end; /* where it leaves the cursor; the row is -1 if that is not known */
    sw_rendition shown;
    bool inkless; /* all spaces, which take whatever ink is set */
    bool erased;  /* inkless, and better erased than written */
} sw_stroke;

/* Finds the strokes of row `y`, from left to right, and returns how many there are. There is at
 * most one for a cell. With no picture `before`, they cover the row. */
int sw_find_strokes(sw_stroke *strokes, sw_palette palette, const sw_picture *before,
                    const sw_picture *now, int y);

/* The stroke as it is drawn while `set` is in force: if it is inkless, in that ink. */
sw_stroke sw_stroke_after(sw_stroke stroke, sw_rendition set);

#endif
