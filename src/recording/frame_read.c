/* Decodes a frame. Recordings are shared between players, so nothing in one is trusted. */
#include <limits.h>
#include <string.h>

#include "recording/frame.h"
#include "softwind/records.h"

typedef struct reader {
    const char *next, *end;
    bool failed;
    const sw_frame_history *history;
    sw_picture *now;
    int at;
    sw_packed_style packed_style;
} reader;

/* A number outside its bounds sets `failed`, and reads as `least`. */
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

sw_frame_line sw_take_frame_line(const char **next, const char *end)
{
    const char *newline = memchr(*next, '\n', (size_t)(end - *next));
    sw_frame_line line = {*next, newline ? newline : end};
    *next = newline ? newline + 1 : end;
    line.end -= line.end > line.start && line.end[-1] == '\r';
    return line;
}

static sw_frame_info take_frame_info(reader *r)
{
    sw_frame_info info = {.keyframe = *r->next == SW_KEYFRAME};
    r->failed = !info.keyframe && *r->next != SW_DELTA_FRAME;
    r->next++;
    info.pause = take_number(r, 0, 100000);
    info.turn = take_number(r, 0, INT_MAX);
    info.depth = take_number(r, 0, 1000);
    return info;
}

bool sw_read_frame_info(sw_frame_line line, sw_frame_info *info)
{
    char check[SW_FRAME_CHECKSUM_SIZE];
    if (line.end - line.start <= SW_FRAME_CHECKSUM_SIZE)
        return false;
    reader r = {.next = line.start, .end = line.end - SW_FRAME_CHECKSUM_SIZE};
    sw_write_frame_checksum(check, r.next, (size_t)(r.end - r.next));
    *info = take_frame_info(&r);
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
    r->failed |= r->at == sw_screen_cell_count(r->now);
    if (!r->failed)
        r->now->cells[r->at++] = sw_screen_cell_of(
            character == SW_WIDE_TAIL ? character : printable(character), r->packed_style);
}

static void copy(reader *r, int left)
{
    const int earlier = sw_screen_cell_count(r->now);
    const int from = take_number(r, 0, earlier - 1);
    const int length = take_number(r, 0, sw_min(left, earlier - from));
    for (int i = 0; i < length; i++)
        r->now->cells[r->at++] = r->history->latest.cells[from + i];
}

static void undo(reader *r, int left, bool one)
{
    const int skipped = take_number(r, 0, left - 1);
    const int length = one ? 1 : take_number(r, 0, left - skipped);
    r->at += skipped;
    for (int i = 0; i < length && !r->failed; i++, r->at++)
        r->now->cells[r->at] = r->history->before_change.cells[r->at];
}

static void repeat(reader *r, int left)
{
    for (int times = take_number(r, 0, r->at ? left : -1); times > 0; times--, r->at++)
        r->now->cells[r->at] = r->now->cells[r->at - 1];
}

static void accent(reader *r)
{
    const uint32_t mark = (uint32_t)take_number(r, 0x300, r->at ? UINT16_MAX : 0);
    if (!r->failed && printable(mark) == mark)
        r->now->cells[r->at - 1].accent = mark;
}

static sw_packed_style take_style(reader *r)
{
    const int count = sw_screen_cell_count(r->now);
    const int code = take_number(r, 0, SW_STYLE_NEARBY + 2 * count);
    if (code < SW_STYLE_IN_FULL)
        return (sw_packed_style)code;
    if (code == SW_STYLE_IN_FULL) {
        const sw_packed_style named =
            (sw_packed_style)take_number(r, 0, (1 << SW_TRUE_INK_SHIFT) - 1);
        const sw_packed_style ink = (sw_packed_style)take_number(r, 0, SW_WHITE);
        const sw_packed_style paper = (sw_packed_style)take_number(r, 0, SW_WHITE);
        return named | ink << SW_TRUE_INK_SHIFT | paper << SW_TRUE_PAPER_SHIFT;
    }
    const int from = r->at + sw_nearby_offset(code - SW_STYLE_NEARBY);
    r->failed |= from < 0 || from >= count;
    return r->failed ? 0 : r->now->cells[from].packed_style;
}

static void take_change(reader *r)
{
    const int left = sw_screen_cell_count(r->now) - r->at;
    const uint32_t change = sw_next_character(&r->next);
    if (change == SW_OP_SKIP)
        r->at += take_number(r, 0, left);
    else if (change == SW_OP_STYLE)
        r->packed_style = take_style(r);
    else if (change == SW_OP_COPY)
        copy(r, left);
    else if (change == SW_OP_UNDO || change == SW_OP_UNDO_ONE)
        undo(r, left, change == SW_OP_UNDO_ONE);
    else if (change == SW_OP_REPEAT)
        repeat(r, left);
    else if (change == SW_OP_ACCENT)
        accent(r);
    else
        place(r, change == SW_OP_LITERAL ? (uint32_t)take_number(r, 1, '~') : change);
}

static bool start_keyframe(reader *r, sw_frame_history *history)
{
    const int width = take_number(r, 1, SW_MAX_PICTURE_WIDTH);
    const int height = take_number(r, 1, SW_MAX_PICTURE_HEIGHT);
    return sw_frame_history_reset(history, (sw_point){width, height});
}

bool sw_read_frame(sw_frame_line line, sw_frame_history *history, sw_picture *scratch_picture)
{
    reader r = {.next = line.start,
                .end = line.end - SW_FRAME_CHECKSUM_SIZE,
                .history = history,
                .now = scratch_picture};
    if ((take_frame_info(&r).keyframe && !start_keyframe(&r, history)) || !history->latest.cells ||
        !sw_picture_copy(scratch_picture, &history->latest))
        return false;
    const int cursor = take_number(&r, 0, sw_screen_cell_count(scratch_picture) - 1);
    scratch_picture->cursor =
        (sw_point){cursor % scratch_picture->size.x, cursor / scratch_picture->size.x};
    while (!r.failed && r.next < r.end)
        take_change(&r);
    if (!r.failed)
        sw_frame_history_add(history, scratch_picture);
    return !r.failed;
}
