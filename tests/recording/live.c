/* A recording while it grows: following it, and keeping it within its space. */
#include "recording/recorder.h"
#include "recording/space.h"
#include "recording/tail.h"
#include "support/shell.h"

static sw_recorder recorder;
static sw_picture picture;
static sw_tail tail;

static void stop(void *unused)
{
    (void)unused;
    sw_recorder_stop(&recorder);
    sw_picture_free(&picture);
    sw_tail_free(&tail);
}

static void start(uint64_t space)
{
    at_end(stop, NULL);
    tail.path = sw_recording_path(in_folder("state"), "9");
    sw_recorder_start(&recorder, tail.path);
    recorder.space = space;
    assert_true(sw_picture_reset(&picture, (sw_point){80, 24}));
}

/* Each frame changes a few cells. */
static void record_turn(int turn)
{
    for (int i = 0; i < 8; i++)
        picture.cells[(turn * 37 + i * 11) % 200] =
            sw_screen_cell_of((uint32_t)('a' + (turn * turn + i) % 26), 0);
    sw_record(&recorder, &picture, (sw_frame_info){.turn = turn, .depth = 1}, turn);
    assert_int_equal(recorder.error, 0);
}

static void assert_caught_up(int turn)
{
    assert_true(sw_tail_update(&tail));
    assert_int_equal(tail.info.turn, turn);
    assert_memory_equal(tail.history.latest.cells, picture.cells, sizeof(sw_screen_cell) * 80 * 24);
    assert_false(sw_tail_update(&tail));
}

TEST(a_watcher_has_the_latest_picture_however_often_it_looks)
{
    start(0);
    assert_false(sw_tail_update(&tail));
    for (int turn = 1, gap = 1, next = 1; turn < 2000; turn++) {
        record_turn(turn);
        if (turn == next) {
            assert_caught_up(turn);
            next += gap *= 2;
        }
    }
}

TEST(half_a_line_waits_for_the_rest)
{
    start(0);
    record_turn(1);
    record_turn(2);
    const char *whole = read_text(tail.path.text);
    write_bytes("state/recordings/9.rec", whole, strlen(whole) - 5);
    assert_true(sw_tail_update(&tail));
    assert_int_equal(tail.info.turn, 1);
    write_text("state/recordings/9.rec", whole);
    assert_caught_up(2);
}

TEST(crlf_line_endings_are_followed_too)
{
    start(0);
    record_turn(1);
    record_turn(2);
    run("cd state/recordings; awk '{ print $0 \"\\r\" }' 9.rec >a; mv a 9.rec");
    assert_caught_up(2);
}

TEST(finished_runs_go_first_and_the_oldest_of_those)
{
    run("mkdir -p state/recordings state/records state/scores; cd state/recordings; "
        "for n in 1 2 3 4; do printf 0123456789 >$n.rec; touch -t 202${n}01010000 $n.rec; done; "
        "echo mine >notes.rec; : >../records/2.txt; : >../scores/4.ini");
    static const char *const left[] = {"1 2 3 4 notes", "1 3 4 notes", "1 3 notes", "3 notes"};
    for (int i = 0; i < SW_COUNT(left); i++) {
        sw_trim_recordings(in_folder("state/recordings"), (uint64_t)(40 - 10 * i));
        assert_string_equal(run("echo $(ls state/recordings | cut -d. -f1)").out,
                            format("%s\n", left[i]));
    }
}

TEST(one_endless_run_stays_within_the_space_and_can_still_be_watched)
{
    enum { SPACE = 16000 };
    int restarts = 0;
    start(SPACE);
    for (int turn = 1; turn < 2000; turn++) {
        const size_t before = recorder.size;
        record_turn(turn);
        restarts += recorder.size < before;
        assert_in_range(strlen(read_text(tail.path.text)), 1, SPACE);
        assert_caught_up(turn);
    }
    assert_in_range(restarts, 2, 20);
}
