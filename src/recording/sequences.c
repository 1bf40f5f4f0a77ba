#include "recording/sequences.h"

#include <stdlib.h>
#include <string.h>

#define CSI "\033["

enum { BOLD = 1, REVERSE = 7, NOT_BOLD = 22, NOT_REVERSE = 27, FOREGROUND = 38, BACKGROUND = 48 };

static void put_text(sw_sequence_writer *w, const char *text)
{
    w->out = stpcpy(w->out, text);
}

/* No number here has more than three. */
static int digits(int number)
{
    return 1 + (number > 9) + (number > 99);
}

/* A frame has hundreds of these, for which printf is slow. */
static void put_parameter(sw_sequence_writer *w, int number, char ending)
{
    if (number > 99)
        *w->out++ = (char)('0' + number / 100);
    if (number > 9)
        *w->out++ = (char)('0' + number / 10 % 10);
    *w->out++ = (char)('0' + number % 10);
    *w->out++ = ending;
}

/* One way for the cursor to go: `step` moves by one, and `letter` ends the sequence for any. */
typedef struct way {
    const char *step;
    int step_size;
    char letter;
} way;

static way way_across(int by)
{
    return by > 0 ? (way){CSI "C", 3, 'C'} : (way){"\b", 1, 'D'};
}

/* The VT100's index and reverse index scroll only at a margin, which no move crosses. */
static way way_up_or_down(const sw_palette *palette, int by)
{
    if (by < 0)
        return (way){"\033M", 2, 'A'};
    return palette->feeds_lines ? (way){"\n", 1, 'B'} : (way){"\033D", 2, 'B'};
}

static int size_of_steps(way to, int by)
{
    return sw_min(abs(by) * to.step_size, 3 + digits(abs(by)));
}

static void put_steps(sw_sequence_writer *w, way to, int by)
{
    if (size_of_steps(to, by) < abs(by) * to.step_size) {
        put_text(w, CSI);
        put_parameter(w, abs(by), to.letter);
    } else {
        for (int i = 0; i < abs(by); i++)
            put_text(w, to.step);
    }
}

static int size_of_jump(sw_point to)
{
    return 4 + digits(to.y + 1) + digits(to.x + 1);
}

/* A carriage return goes to the first column. Otherwise it is the shorter of steps and a jump. */
int sw_move_size(const sw_palette *palette, sw_point from, sw_point to)
{
    const sw_point by = {to.x - from.x, to.y - from.y};
    if (from.y == SW_UNKNOWN_ROW)
        return size_of_jump(to);
    const int across = by.x && !to.x ? 1 : size_of_steps(way_across(by.x), by.x);
    return sw_min(size_of_jump(to), size_of_steps(way_up_or_down(palette, by.y), by.y) + across);
}

void sw_put_move(sw_sequence_writer *writer, sw_point to)
{
    const sw_point by = {to.x - writer->cursor.x, to.y - writer->cursor.y};
    if (sw_move_size(&writer->palette, writer->cursor, to) == size_of_jump(to)) {
        put_text(writer, CSI);
        put_parameter(writer, to.y + 1, ';');
        put_parameter(writer, to.x + 1, 'H');
    } else {
        put_steps(writer, way_up_or_down(&writer->palette, by.y), by.y);
        if (by.x && !to.x)
            put_text(writer, "\r");
        else
            put_steps(writer, way_across(by.x), by.x);
    }
    writer->cursor = to;
}

/* A lean palette's colours are numbered among 256, whatever the terminal has. */
static void put_colour(sw_sequence_writer *w, int layer, int colour)
{
    if (colour == SW_DEFAULT_COLOUR) {
        put_parameter(w, layer + 1, ';');
        return;
    }
    put_parameter(w, layer, ';');
    if (w->palette.depth == SW_DIRECT_COLOURS && sw_palette_is_rich(w->palette)) {
        put_text(w, "2;");
        put_parameter(w, colour >> 16, ';');
        put_parameter(w, colour >> 8 & 0xff, ';');
    } else {
        put_text(w, "5;");
    }
    put_parameter(w, colour & 0xff, ';');
}

/* Each parameter is followed by a semicolon, and the last of those becomes the final letter. */
void sw_put_rendition(sw_sequence_writer *writer, sw_rendition wanted)
{
    const sw_rendition set = writer->set;
    if (!sw_rendition_size(set, wanted))
        return;
    put_text(writer, CSI);
    if (wanted.bold != set.bold)
        put_parameter(writer, wanted.bold ? BOLD : NOT_BOLD, ';');
    if (wanted.reverse != set.reverse)
        put_parameter(writer, wanted.reverse ? REVERSE : NOT_REVERSE, ';');
    if (wanted.ink != set.ink)
        put_colour(writer, FOREGROUND, wanted.ink);
    if (wanted.paper != set.paper)
        put_colour(writer, BACKGROUND, wanted.paper);
    writer->out[-1] = 'm';
    writer->set = wanted;
}

void sw_put_erasure(sw_sequence_writer *writer, int width)
{
    put_text(writer, CSI);
    put_parameter(writer, width, 'X');
}

void sw_put_erasure_to_the_end(sw_sequence_writer *writer)
{
    put_text(writer, CSI "K");
}
