/* Reads a frame. Recordings are passed round, so nothing in one is trusted. */
#include <limits.h>
#include <string.h>

#include "recording/frame.h"
#include "softwind/records.h"

typedef struct reader {
    const char *next, *end;
    bool failed;
    const sw_past *past;
    sw_picture *now;
    int at;
    uint16_t look;
} reader;

/* A number outside its bounds fails the reader, and reads as `least`. */
static int take_number(reader *r, int least, int most)
{
    int64_t number = 0;
    while (r->next < r->end && number <= most) {
        const int digit = (unsigned char)*r->next++;
        if (digit < SW_LAST_DIGIT || digit >= SW_LEADING_DIGIT + SW_LEADING_BASE)
            break;
        if (digit >= SW_LEADING_DIGIT) {
            number = number * SW_LEADING_BASE + digit - SW_LEADING_DIGIT;
            continue;
        }
        number = number * SW_LAST_BASE + digit - SW_LAST_DIGIT;
        if (number >= least && number <= most)
            return (int)number;
        break;
    }
    r->failed = true;
    return least;
}

static sw_moment take_moment(reader *r)
{
    sw_moment moment = {.whole = *r->next == SW_WHOLE_FRAME};
    r->failed = !moment.whole && *r->next != SW_CHANGED_FRAME;
    r->next++;
    moment.pause = take_number(r, 0, 100000);
    moment.turn = take_number(r, 0, INT_MAX);
    moment.depth = take_number(r, 0, 1000);
    return moment;
}

bool sw_read_moment(sw_frame_line line, sw_moment *moment)
{
    char check[SW_CHECK_SIZE];
    if (line.end - line.start <= SW_CHECK_SIZE)
        return false;
    reader r = {.next = line.start, .end = line.end - SW_CHECK_SIZE};
    sw_write_check(check, r.next, (size_t)(r.end - r.next));
    *moment = take_moment(&r);
    return !r.failed && memcmp(check, r.end, sizeof check) == 0;
}

static uint32_t printable(uint32_t character)
{
    char text[5] = "";
    const char *next = text;
    if (character >= ' ' && character <= '~')
        return character;
    sw_put_character(text, character);
    sw_make_printable(text);
    return *text ? sw_next_character(&next) : '?';
}

static void place(reader *r, uint32_t character)
{
    r->failed |= r->at == sw_spot_count(r->now);
    if (!r->failed)
        r->now->spots[r->at++] =
            sw_spot_of(character == SW_WIDE_TAIL ? character : printable(character), r->look);
}

static void copy(reader *r, int left)
{
    const int earlier = sw_spot_count(r->now);
    const int from = take_number(r, 0, earlier - 1);
    const int length = take_number(r, 0, sw_min(left, earlier - from));
    for (int i = 0; i < length; i++)
        r->now->spots[r->at++] = r->past->latest.spots[from + i];
}

static void undo(reader *r, int left, bool one)
{
    const int skipped = take_number(r, 0, left - 1);
    const int length = one ? 1 : take_number(r, 0, left - skipped);
    r->at += skipped;
    for (int i = 0; i < length && !r->failed; i++, r->at++)
        r->now->spots[r->at] = r->past->former.spots[r->at];
}

static void repeat(reader *r, int left)
{
    for (int times = take_number(r, 0, r->at ? left : -1); times > 0; times--, r->at++)
        r->now->spots[r->at] = r->now->spots[r->at - 1];
}

static void accent(reader *r)
{
    const uint32_t mark = (uint32_t)take_number(r, 0x300, r->at ? UINT16_MAX : 0);
    if (!r->failed && printable(mark) == mark)
        r->now->spots[r->at - 1].accent = (uint16_t)mark;
}

static void take_change(reader *r)
{
    const int left = sw_spot_count(r->now) - r->at;
    const uint32_t change = sw_next_character(&r->next);
    if (change == SW_SKIP)
        r->at += take_number(r, 0, left);
    else if (change == SW_LOOK)
        r->look = (uint16_t)take_number(r, 0, SW_LOOKS - 1);
    else if (change == SW_COPY)
        copy(r, left);
    else if (change == SW_UNDO || change == SW_UNDO_ONE)
        undo(r, left, change == SW_UNDO_ONE);
    else if (change == SW_REPEAT)
        repeat(r, left);
    else if (change == SW_ACCENT)
        accent(r);
    else
        place(r, change == SW_CODE ? (uint32_t)take_number(r, 1, '~') : change);
}

static bool start_afresh(reader *r, sw_past *past)
{
    const int width = take_number(r, 1, SW_WIDEST_PICTURE);
    const int height = take_number(r, 1, SW_HIGHEST_PICTURE);
    return sw_past_forget(past, (sw_point){width, height});
}

bool sw_read_frame(sw_frame_line line, sw_past *past, sw_picture *spare)
{
    reader r = {.next = line.start, .end = line.end - SW_CHECK_SIZE, .past = past, .now = spare};
    if ((take_moment(&r).whole && !start_afresh(&r, past)) || !past->latest.spots ||
        !sw_picture_copy(spare, &past->latest))
        return false;
    const int cursor = take_number(&r, 0, sw_spot_count(spare) - 1);
    spare->cursor = (sw_point){cursor % spare->size.x, cursor / spare->size.x};
    while (!r.failed && r.next < r.end)
        take_change(&r);
    if (!r.failed)
        sw_past_add(past, spare);
    return !r.failed;
}
