/* The sequences for a rich or lean palette, as a terminal reads them. */
#include "recording/ansi.h"
#include "base/random.h"
#include "support/screen.h"

enum { FRAMES = 20 };

static void free_picture(void *picture)
{
    sw_picture_free(picture);
}

static void scribble(const sw_picture *picture, sw_random *random)
{
    static const uint32_t characters[] = {' ', ' ', 'a', 0xb7, 0x59eb};
    const sw_point size = picture->size;
    for (int strokes = 0; strokes < sw_screen_cell_count(picture) / 4; strokes++) {
        const uint32_t character = characters[sw_roll(random, 0, SW_COUNT(characters) - 1)];
        sw_style style = SW_IN((sw_colour)sw_roll(random, SW_PLAIN, SW_RED));
        style.reverse = sw_roll(random, 0, 3) == 0;
        style.paper = (sw_paper)sw_roll(random, SW_GROUND, SW_BAR);
        sw_point at = {sw_roll(random, 0, size.x - 1), 0};
        at.y = sw_roll(random, 0, size.y - 1);
        sw_picture_put(picture, at, sw_screen_cell_of(character, sw_pack_style(style)),
                       1 + (character > 0x1000));
    }
    /* A run of blanks, as when a line of the crawl gives way to a shorter one. */
    sw_style blank = SW_NORMAL;
    blank.paper = (sw_paper)sw_roll(random, SW_GROUND, SW_BAR);
    sw_point at = {sw_roll(random, 0, 4), 0};
    const int end = size.x - sw_roll(random, 0, 1);
    for (at.y = sw_roll(random, 0, size.y - 1); at.x < end; at.x++)
        sw_picture_put(picture, at, sw_screen_cell_of(' ', sw_pack_style(blank)), 1);
}

static void assert_shown(sw_palette palette, sw_screen_cell cell, sw_point at)
{
    const sw_rendition wanted = sw_render_style(palette, sw_unpack_style(cell.packed_style));
    const paint found = paint_at(at);
    assert_int_equal(found.character ? found.character : ' ',
                     cell.character ? cell.character : ' ');
    assert_int_equal(found.paper, wanted.paper);
    assert_int_equal(found.reverse, wanted.reverse);
    if (found.character > ' ' || found.reverse)
        assert_int_equal(found.ink, wanted.ink);
}

TEST(changes_alone_leave_every_cell_as_the_last_picture_has_it)
{
    EACH_SEED (seed, (uint64_t)quick_or_soak(10, 200)) {
        const sw_palette palette = {.depth = SW_256_COLOURS,
                                    .lean = seed % 4 == 0,
                                    .erases = seed % 2,
                                    .feeds_lines = seed % 3};
        /* The larger is sent in several batches, and reaches the last column. */
        const sw_point area = seed % 5 ? (sw_point){12, 4} : (sw_point){80, 20};
        sw_random random = {seed};
        sw_picture *before = at_end(free_picture, scratch(sizeof *before));
        sw_picture *now = at_end(free_picture, scratch(sizeof *now));
        assert_true(sw_picture_reset(now, area));
        char *text = scratch(FRAMES * sw_max_ansi_size(now));
        size_t size = 0;
        for (int frame = 0; frame < FRAMES; frame++) {
            scribble(now, &random);
            size += sw_write_ansi(text + size, palette, before, now);
            assert_true(sw_picture_copy(before, now));
        }
        write_text("frames", format("%.*s\033[22;1HDrawn", (int)size, text));
        launch(palette.feeds_lines ? "sh -c 'stty -onlcr; cat frames'" : "cat frames");
        await("Drawn");
        await_exit();
        for (sw_point at = {0, 0}; at.y < area.y; at.y++)
            for (at.x = 0; at.x < area.x; at.x++)
                if (sw_picture_row(now, at.y)[at.x].character != SW_WIDE_TAIL)
                    assert_shown(palette, sw_picture_row(now, at.y)[at.x], at);
    }
}

TEST(scattered_cells_of_one_colour_share_one_change_of_colour)
{
    const sw_palette palette = {.depth = SW_256_COLOURS, .feeds_lines = true};
    sw_picture *before = at_end(free_picture, scratch(sizeof *before));
    sw_picture *now = at_end(free_picture, scratch(sizeof *now));
    assert_true(sw_picture_reset(now, (sw_point){12, 8}));
    assert_true(sw_picture_copy(before, now));
    for (int y = 0; y < now->size.y; y++) {
        const sw_style style = SW_IN(y % 2 ? SW_RED : SW_GREEN);
        sw_picture_put(now, (sw_point){5, y}, sw_screen_cell_of('a', sw_pack_style(style)), 1);
    }
    char *text = scratch(sw_max_ansi_size(now) + 1);
    text[sw_write_ansi(text, palette, before, now)] = '\0';
    assert_int_equal(count_in(text, "38;5;"), 2);
    assert_has(text, "a\n\n\ba");
}

TEST(a_row_is_blanked_to_its_end_by_one_short_sequence)
{
    const sw_palette palette = {.depth = SW_256_COLOURS, .erases = true};
    sw_picture *before = at_end(free_picture, scratch(sizeof *before));
    sw_picture *now = at_end(free_picture, scratch(sizeof *now));
    assert_true(sw_picture_reset(now, (sw_point){12, 2}));
    assert_true(sw_picture_copy(before, now));
    for (int x = 2; x < 6; x++)
        sw_picture_put(before, (sw_point){x, 0}, sw_screen_cell_of('a', 0), 1);
    char *text = scratch(sw_max_ansi_size(now) + 1);
    text[sw_write_ansi(text, palette, before, now)] = '\0';
    assert_string_equal(text, "\033[48;5;233m\033[1;3H\033[K\033[m\r");
}

TEST(a_whole_picture_paints_its_ground_without_relying_on_the_clearing)
{
    const sw_palette palette = {.depth = SW_256_COLOURS, .erases = true, .feeds_lines = true};
    sw_picture *now = at_end(free_picture, scratch(sizeof *now));
    assert_true(sw_picture_reset(now, (sw_point){12, 3}));
    char *text = scratch(sw_max_ansi_size(now) + 1);
    text[sw_write_ansi(text, palette, &(sw_picture){0}, now)] = '\0';
    assert_int_equal(count_in(text, "\033[K"), now->size.y);
}
