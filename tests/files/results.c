/* An ending is never lost or changed, whatever the disk does. */
#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <sys/uio.h>
#include <unistd.h>

#include "files/morgue.h"
#include "files/saving.h"

static enum { HAS_ROOM, NO_FILE_CAN_GROW, NO_BYTE_CAN_BE_WRITTEN } disk;

static void mend_disk(void)
{
    disk = HAS_ROOM;
}

static bool would_grow(int file, size_t size)
{
    struct stat status;
    return fstat(file, &status) != 0 || fcntl(file, F_GETFL) & O_APPEND ||
           lseek(file, 0, SEEK_CUR) + (off_t)size > status.st_size;
}

/* NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name) */
ssize_t write(int file, const void *bytes, size_t size)
{
    if (disk == HAS_ROOM || (disk == NO_FILE_CAN_GROW && !would_grow(file, size)))
        return writev(file, &(struct iovec){(void *)bytes, size}, 1);
    errno = ENOSPC;
    return -1;
}

static void begin_on_the_way_out(void)
{
    sw_errors errors = {0};
    const sw_source level = source_of("[level]\nway-down = wins\nrow = @>\n");
    open_slot("Ada");
    assert_true(sw_assets_load(&assets, NULL, NULL, &errors));
    sw_autosave_begin(&autosave, sw_game_new(assets.content, (sw_setup){.level = &level}, &errors),
                      &assets);
    give((sw_command){.type = SW_COMMAND_STEP, .direction = SW_EAST});
    assert_true(sw_autosave_flush(&autosave));
}

/* Returns the score that she was shown. */
static sw_score win(void)
{
    give((sw_command){.type = SW_COMMAND_DESCEND});
    assert_int_equal(sw_run_status(&autosave.run)->fate, SW_WON);
    sw_autosave_end(&autosave, strdup("the last screen\n"));
    return sw_score_of(&autosave.slot, &autosave.run);
}

static void assert_scored(sw_score shown)
{
    const char *text = read_text(sw_score_path(&autosave.slot, shown.run).text);
    assert_has(text, format("cause = \"%s\"\nstate = won\npoints = %d\ndepth = 1\nturns = 2\n",
                            shown.cause, (int)shown.points));
    assert_has(read_text(sw_morgue_path(&autosave.slot, shown.run).text), shown.cause);
    assert_int_equal(scores_kept(), 1);
    assert_lacks(run("ls " FOLDER).out, "ended");
    sw_autosave_settle(&autosave);
    assert_int_equal(runs_logged(), 1);
    assert_has(read_text(in_folder("state/xlogfile")), "\thp=20\tmaxhp=20\tturns=2\t");
}

static void start_another(void)
{
    sw_autosave_dismiss(&autosave);
    sw_game_free(autosave.run.game);
    sw_autosave_begin(&autosave, fresh_game(), &assets);
}

TEST(on_a_full_disk_the_results_go_into_the_room_set_aside)
{
    begin_on_the_way_out();
    disk = NO_FILE_CAN_GROW;
    const sw_score shown = win();
    assert_true(sw_autosave_flush(&autosave));
    start_another();
    mend_disk();
    assert_scored(shown);
    const char *morgue = read_text(sw_morgue_path(&autosave.slot, shown.run).text);
    assert_has(morgue, "the last screen");
    assert_lacks(morgue, "\n\n\n\n\n");
}

TEST(a_resumed_run_that_has_no_room_is_given_it)
{
    begin_on_the_way_out();
    run("rm " FOLDER "*-room");
    assert_int_equal(resume(), SW_FOUND_RUN);
    disk = NO_FILE_CAN_GROW;
    const sw_score shown = win();
    mend_disk();
    assert_scored(shown);
}

TEST(with_no_room_at_all_the_next_start_scores_the_same_ending)
{
    begin_on_the_way_out();
    disk = NO_BYTE_CAN_BE_WRITTEN;
    const sw_score shown = win();
    assert_false(sw_autosave_flush(&autosave));
    assert_string_equal(sw_autosave_describe_loss(&autosave), "the next start will record the run");
    assert_int_equal(resume(), SW_FOUND_ENDED);
    assert_string_equal(resumed.ending.text, shown.cause);
    sw_autosave_settle(&autosave);
    assert_scored(shown);
    assert_int_equal(resume(), SW_FOUND_ENDED);
}

TEST(with_no_room_at_all_an_ending_outlasts_the_next_run)
{
    begin_on_the_way_out();
    disk = NO_BYTE_CAN_BE_WRITTEN;
    const sw_score shown = win();
    start_another();
    assert_false(sw_autosave_flush(&autosave));
    mend_disk();
    assert_true(sw_autosave_flush(&autosave));
    assert_scored(shown);
}

TEST(a_save_that_could_not_be_removed_does_not_undo_an_ending)
{
    static const char *const deleted[] = {"", "state/scores", "state/records"};
    for (int i = 0; i < SW_COUNT(deleted); i++) {
        begin_on_the_way_out();
        run("cp " FOLDER "snapshot before");
        const sw_score shown = win();
        sw_autosave_dismiss(&autosave);
        run(format("rm -rf %s; mv before " FOLDER "snapshot", deleted[i]));
        assert_int_equal(resume(), SW_FOUND_ENDED);
        assert_string_equal(resumed.ending.text, shown.cause);
        assert_false(sw_slot_has_other_run(&autosave.slot, sw_fresh_run_id()));
    }
}

TEST(an_ending_comes_back_until_it_has_been_seen_and_is_scored_once)
{
    begin_on_the_way_out();
    const sw_score shown = win();
    assert_true(sw_autosave_flush(&autosave));
    assert_int_equal(resume(), SW_FOUND_RUN);
    assert_int_equal(sw_run_status(&autosave.run)->fate, SW_WON);
    sw_autosave_end(&autosave, NULL);
    sw_autosave_dismiss(&autosave);
    assert_int_equal(resume(), SW_FOUND_NOTHING);
    assert_scored(shown);
    assert_has(read_text(sw_morgue_path(&autosave.slot, shown.run).text), "the last screen");
}

TEST(the_over_file_of_release_0_1_still_ends_the_run)
{
    begin_as("Ada");
    write_text(FOLDER "over", "");
    assert_int_equal(resume(), SW_FOUND_RUN);
    assert_int_equal(sw_run_status(&autosave.run)->fate, SW_DEAD);
}
