/* The sequences for a rich palette, as a terminal reads them. */
#include "recording/ansi.h"
#include "base/random.h"
#include "support/screen.h"

enum { FRAMES = 20, WIDTH = 12, HEIGHT = 4 };

static void free_picture(void *picture)
{
    sw_picture_free(picture);
}

static void scribble(const sw_picture *picture, sw_random *random)
{
    static const uint32_t characters[] = {' ', ' ', 'a', 0xb7, 0x59eb};
    for (int strokes = 0; strokes < 12; strokes++) {
        const uint32_t character = characters[sw_roll(random, 0, SW_COUNT(characters) - 1)];
        sw_style style = SW_IN((sw_colour)sw_roll(random, SW_PLAIN, SW_RED));
        style.reverse = sw_roll(random, 0, 3) == 0;
        style.paper = (sw_paper)sw_roll(random, SW_GROUND, SW_BAR);
        sw_point at = {sw_roll(random, 0, WIDTH - 1), 0};
        at.y = sw_roll(random, 0, HEIGHT - 1);
        sw_picture_put(picture, at, sw_screen_cell_of(character, sw_pack_style(style)),
                       1 + (character > 0x1000));
    }
    /* A run of blanks, as when a line of the crawl gives way to a shorter one. */
    sw_style blank = SW_NORMAL;
    blank.paper = (sw_paper)sw_roll(random, SW_GROUND, SW_BAR);
    sw_point at = {sw_roll(random, 0, 4), 0};
    for (at.y = sw_roll(random, 0, HEIGHT - 1); at.x < WIDTH - 1; at.x++)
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
        const sw_palette palette = {.depth = SW_256_COLOURS, .erases = seed % 2};
        sw_random random = {seed};
        sw_picture *before = at_end(free_picture, scratch(sizeof *before));
        sw_picture *now = at_end(free_picture, scratch(sizeof *now));
        assert_true(sw_picture_reset(now, (sw_point){WIDTH, HEIGHT}));
        char *text = scratch(FRAMES * sw_max_ansi_size(now));
        size_t size = 0;
        for (int frame = 0; frame < FRAMES; frame++) {
            scribble(now, &random);
            size += sw_write_ansi(text + size, palette, before, now);
            assert_true(sw_picture_copy(before, now));
        }
        write_text("frames", format("%.*s\033[9;1HDrawn", (int)size, text));
        launch("cat frames");
        await("Drawn");
        await_exit();
        for (sw_point at = {0, 0}; at.y < HEIGHT; at.y++)
            for (at.x = 0; at.x < WIDTH; at.x++)
                if (sw_picture_row(now, at.y)[at.x].character != SW_WIDE_TAIL)
                    assert_shown(palette, sw_picture_row(now, at.y)[at.x], at);
    }
}
