#include "recording/playback.h"
#include "recording/recorder.h"
#include "support/shell.h"

enum { FRAMES = 300 };

static void free_picture(void *picture)
{
    sw_picture_free(picture);
}

static void free_playback(void *playback)
{
    sw_playback_free(playback);
}

/* Few enough that they recur, so that a style is also taken from a cell nearby. */
static sw_packed_style any_style(sw_random *random)
{
    static const sw_true_colour colours[] = {0, 1, 0x40a0ff, SW_WHITE};
    if (sw_roll(random, 0, 1))
        return (sw_packed_style)sw_roll(random, 0, SW_STYLE_IN_FULL - 1);
    sw_style style = {.paper = sw_roll(random, 0, 1) ? SW_GROUND : SW_TINT(SW_BROWN)};
    style.scenery = sw_roll(random, 0, 1);
    style.true_ink = colours[sw_roll(random, 0, 3)];
    style.true_paper = colours[sw_roll(random, 0, 3)];
    return sw_pack_style(style);
}

/* Scribbles, scrolls or resizes, as screens do. */
static void change(sw_picture *picture, sw_random *random)
{
    static const uint32_t characters[] = {' ', ' ', 'a',  '{', '}',  '`',    '_',
                                          '|', '$', '\\', '"', 0xb7, 0x59eb, 0x1f451};
    if (!picture->cells || sw_roll(random, 0, 99) == 0) {
        const int width = sw_roll(random, 2, 30);
        sw_picture_reset(picture, (sw_point){width, sw_roll(random, 2, 9)});
    }
    const int shift = sw_roll(random, 0, 3) ? 0 : picture->size.x;
    memmove(picture->cells, picture->cells + shift,
            (size_t)(sw_screen_cell_count(picture) - shift) * sizeof(sw_screen_cell));
    for (int strokes = sw_roll(random, 1, 4); strokes > 0; strokes--) {
        const uint32_t character = characters[sw_roll(random, 0, SW_COUNT(characters) - 1)];
        sw_screen_cell cell = sw_screen_cell_of(character, any_style(random));
        cell.accent = character == 'a' ? 0x301 : 0;
        picture->cursor.x = sw_roll(random, 0, picture->size.x - 1);
        picture->cursor.y = sw_roll(random, 0, picture->size.y - 1);
        for (int x = sw_roll(random, 0, 9); x >= 0; x--)
            sw_picture_put(picture, (sw_point){picture->cursor.x + x, picture->cursor.y}, cell,
                           1 + (character > 0x1000));
    }
}

/* Returns each picture by its turn. The recorder stops and starts on the way, as at a resume. */
static sw_picture *record_scribbles(uint64_t seed)
{
    sw_picture *pictures = scratch(FRAMES * sizeof *pictures);
    sw_random random = {seed};
    sw_recorder recorder = {0};
    for (int turn = 0; turn < FRAMES; turn++) {
        if (turn % 280 == 0)
            sw_recorder_start(&recorder, sw_recording_path(in_folder(""), "run"));
        at_end(free_picture, &pictures[turn]);
        if (turn)
            sw_picture_copy(&pictures[turn], &pictures[turn - 1]);
        change(&pictures[turn], &random);
        sw_record(&recorder, &pictures[turn],
                  (sw_frame_info){.turn = turn, .depth = 1 + turn / 100},
                  1000 + 70 * (int64_t)turn);
        assert_int_equal(recorder.error, 0);
    }
    sw_recorder_stop(&recorder);
    return pictures;
}

static sw_playback *load_and_compare(const sw_picture *pictures, uint64_t seed)
{
    sw_random random = {seed};
    sw_errors errors = {0};
    sw_playback *playback = at_end(free_playback, scratch(sizeof *playback));
    assert_true(sw_playback_load(playback, in_folder("recordings/run.rec"), &errors));
    for (int i = 0; i < 2 * FRAMES; i++) {
        sw_playback_seek(playback, i < FRAMES ? i : sw_roll(&random, 0, FRAMES));
        const sw_picture *drawn = &pictures[sw_playback_info(playback).turn];
        assert_at(playback->history.latest.size, drawn->size.x, drawn->size.y);
        assert_at(playback->history.latest.cursor, drawn->cursor.x, drawn->cursor.y);
        assert_memory_equal(playback->history.latest.cells, drawn->cells,
                            (size_t)sw_screen_cell_count(drawn) * sizeof(sw_screen_cell));
    }
    return playback;
}

TEST(every_frame_comes_back_exactly_in_any_order)
{
    EACH_SEED (seed, (uint64_t)quick_or_soak(10, 500)) {
        const sw_playback *playback = load_and_compare(record_scribbles(seed), seed);
        assert_int_equal(playback->lost, 0);
        assert_in_range(playback->count, FRAMES - 5, FRAMES);
        assert_int_equal(playback->frames[sw_playback_find_depth(playback, 3)].info.turn, 200);
        assert_int_equal(playback->frames[sw_playback_find_depth(playback, 3)].info.pause % 7, 0);
    }
}

TEST(a_torn_line_costs_only_the_frames_that_hang_on_it_and_crlf_costs_none)
{
    const sw_picture *pictures = record_scribbles(1);
    run("cd recordings; awk 'NR == 95 { $0 = substr($0, 1, 9) } { print $0 \"\\r\" }' run.rec >a; "
        "mv a run.rec");
    assert_in_range(load_and_compare(pictures, 1)->lost, 1, 8);
}

TEST(the_kept_recording_of_format_2_plays_whole_with_its_backgrounds)
{
    sw_playback *playback = at_end(free_playback, scratch(sizeof *playback));
    assert_true(sw_playback_load(playback, "tests/kept/recording-2/fight.rec", &(sw_errors){0}));
    assert_int_equal(playback->lost, 0);
    sw_playback_seek(playback, 0);
    const sw_picture *shown = &playback->history.latest;
    const sw_screen_cell *her = sw_picture_row(shown, shown->cursor.y) + shown->cursor.x;
    assert_int_equal(her->character, '@');
    assert_int_equal(sw_unpack_style(her->packed_style).true_paper, 0x2d4750);
    sw_playback_seek(playback, playback->count);
    assert_has(at_end(free, sw_picture_as_text(shown)), "Turn 3");
    assert_int_equal(sw_unpack_style(her->packed_style).paper, SW_TINT(SW_RED));
}

TEST(a_forged_frame_cannot_hold_a_control_character)
{
    char line[] = "W!!!%\"!\\<\xc2\x9b\xe2\x80\xa8"
                  "xCHK";
    const size_t size = sizeof line - 1 - SW_FRAME_CHECKSUM_SIZE;
    sw_picture *picture = at_end(free_picture, scratch(sizeof *picture));
    sw_frame_history history = {0};
    sw_write_frame_checksum(line + size, line, size);
    assert_true(sw_read_frame((sw_frame_line){line, line + sizeof line - 1}, &history, picture));
    sw_frame_history_free(&history);
    for (int x = 0; x < 4; x++)
        assert_int_equal(picture->cells[x].character, "???x"[x]);
}

static const char *with_checksum(const char *line)
{
    char check[SW_FRAME_CHECKSUM_SIZE + 1] = "";
    sw_write_frame_checksum(check, line, strlen(line));
    return format("%s%s\n", line, check);
}

/* The screen is 2x1. The second frame draws three cells on it. */
TEST(a_frame_that_cannot_be_decoded_is_lost_with_those_that_depend_on_it)
{
    static const char *const lines[] = {"W!!!#\"!a", "C!!!!xyz", "C!!!!b", "W!!!#\"!c"};
    const char *text = SW_RECORDING_HEADING "2\n";
    for (int i = 0; i < SW_COUNT(lines); i++)
        text = format("%s%s", text, with_checksum(lines[i]));
    write_text("a.rec", text);
    sw_playback *playback = at_end(free_playback, scratch(sizeof *playback));
    assert_true(sw_playback_load(playback, in_folder("a.rec"), &(sw_errors){0}));
    for (int i = 0; i < 2 * SW_COUNT(lines); i++) {
        sw_playback_seek(playback, i % SW_COUNT(lines));
        assert_int_equal(playback->history.latest.cells[0].character, "aaac"[playback->at]);
    }
    assert_int_equal(playback->lost, 2);
}

TEST(a_recording_with_no_frame_that_can_be_decoded_is_refused)
{
    sw_playback *playback = at_end(free_playback, scratch(sizeof *playback));
    write_text("a.rec", format(SW_RECORDING_HEADING "2\n%s", with_checksum("W!!!#\"!xyz")));
    assert_false(sw_playback_load(playback, in_folder("a.rec"), &(sw_errors){0}));
}

TEST(a_picture_as_text_leaves_out_stippling_but_not_a_shaded_wall)
{
    const sw_style stipple = {.scenery = true, .true_ink = 0x5f0000, .true_paper = 0x262626};
    sw_screen_cell cells[6] = {sw_screen_cell_of(0x2591, sw_pack_style(stipple)),
                               sw_screen_cell_of(0x2591, sw_pack_style(SW_FAINT)),
                               sw_screen_cell_of(0x2591, sw_pack_style(stipple))};
    const sw_picture picture = {.cells = cells, .size = {3, 2}};
    assert_string_equal(at_end(free, sw_picture_as_text(&picture)), " ░\n");
}
