#include "recording/strokes.h"

typedef struct row {
    sw_stroke_finder *finder;
    const sw_screen_cell *before; /* or NULL */
    const sw_screen_cell *now;
    int y, width;
} row;

static sw_rendition rendition_of(sw_stroke_finder *finder, sw_packed_style style)
{
    struct sw_known_style *known = &finder->known[style % SW_KNOWN_STYLES];
    if (!known->used || known->style != style)
        *known = (struct sw_known_style){true, style,
                                         sw_render_style(finder->palette, sw_unpack_style(style))};
    return known->shown;
}

/* Terminals differ on where the last column, a wide character or an accent leaves the cursor. */
static sw_stroke one_cell(const row *r, const sw_screen_cell *cells, int x)
{
    const sw_screen_cell cell = cells[x];
    const sw_rendition shown = rendition_of(r->finder, cell.packed_style);
    const bool lost = x + 1 == r->width || cells[x + 1].character == SW_WIDE_TAIL || cell.accent;
    return (sw_stroke){.at = {x, r->y},
                       .width = 1,
                       .end = {x + 1, lost ? SW_UNKNOWN_ROW : r->y},
                       .shown = shown,
                       .inkless = (cell.character == SW_BLANK || cell.character == ' ') &&
                                  !cell.accent && !shown.reverse};
}

static bool suits(sw_stroke stroke, sw_rendition set)
{
    return stroke.shown.paper == set.paper && stroke.shown.reverse == set.reverse &&
           (stroke.inkless || (stroke.shown.ink == set.ink && stroke.shown.bold == set.bold));
}

/* Two styles may come to the same among 256 colours, or differ only in the ink of a space. */
static bool looks_changed(const row *r, int x)
{
    if (!r->before)
        return true;
    if (sw_same_screen_cell(r->before[x], r->now[x]))
        return false;
    return r->before[x].character != r->now[x].character ||
           r->before[x].accent != r->now[x].accent ||
           !suits(one_cell(r, r->before, x), one_cell(r, r->now, x).shown);
}

/* Widens a blank cell to the blanks that change after it, if erasing is shorter than spaces. An
 * erasure that can go on to the end of the row does, since that has a shorter sequence. */
static sw_stroke with_erasure(const row *r, sw_stroke first)
{
    enum { FEWEST_CHANGED = 5, FEWEST_TO_THE_END = 3 };
    sw_stroke erasure = first;
    int changed = 0;
    int x = first.at.x;
    if (!r->finder->palette.erases || !first.inkless)
        return first;
    for (; x < r->width; x++) {
        const sw_stroke next = one_cell(r, r->now, x);
        if (!next.inkless || !suits(next, first.shown))
            break;
        if (looks_changed(r, x)) {
            changed++;
            erasure.width = x + 1 - first.at.x;
        }
    }
    if (x == r->width)
        erasure.width = x - first.at.x;
    erasure.erased = true;
    erasure.end = first.at;
    return changed < (x == r->width ? FEWEST_TO_THE_END : FEWEST_CHANGED) ? first : erasure;
}

/* Extends a stroke over the next if one rendition serves both. Writing a few plain characters
 * between them again is shorter than moving over those. */
static bool join(const row *r, sw_stroke *stroke, sw_stroke next)
{
    enum { LONGEST_GAP = 3 };
    const sw_rendition shown = sw_shown_after(stroke, next.shown);
    if (stroke->erased || next.erased || stroke->end.y == SW_UNKNOWN_ROW ||
        next.at.x - stroke->end.x > LONGEST_GAP || !suits(next, shown))
        return false;
    bool inkless = stroke->inkless && next.inkless;
    for (int x = stroke->end.x; x < next.at.x; x++) {
        const sw_stroke gap = one_cell(r, r->now, x);
        if (r->now[x].character > '~' || r->now[x].accent || !suits(gap, shown))
            return false;
        inkless &= gap.inkless;
    }
    stroke->width = next.end.x - stroke->at.x;
    stroke->end = next.end;
    stroke->shown = shown;
    stroke->inkless = inkless;
    return true;
}

int sw_find_strokes(sw_stroke_finder *finder, int y, sw_stroke *strokes)
{
    const row r = {finder, finder->before ? sw_picture_row(finder->before, y) : NULL,
                   sw_picture_row(finder->now, y), y, finder->now->size.x};
    int count = 0;
    for (int x = 0; x < r.width; x++) {
        if (r.now[x].character == SW_WIDE_TAIL || !looks_changed(&r, x))
            continue;
        const sw_stroke next = with_erasure(&r, one_cell(&r, r.now, x));
        if (count == 0 || !join(&r, &strokes[count - 1], next))
            strokes[count++] = next;
        x += next.width - 1;
    }
    return count;
}
