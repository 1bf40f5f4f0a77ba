/* One run being saved and resumed, for the suites in this folder. */
#ifndef SW_TESTS_FILES_SAVING_H
#define SW_TESTS_FILES_SAVING_H

#include "files/autosave.h"
#include "files/score_folder.h"
#include "support/scene.h"
#include "support/shell.h"

/* Each suite defines this, to end whatever failures it has arranged. */
static void mend_disk(void);

static sw_autosave autosave;
static sw_resumed resumed;
static sw_assets assets;

/* As if the process had died: nothing more is written. */
static inline void drop(void *unused)
{
    (void)unused;
    if (autosave.slot.name)
        sw_autosave_close(&autosave);
    sw_game_free(autosave.run.game);
    sw_assets_free(&resumed.assets);
    sw_assets_free(&assets);
    autosave = (sw_autosave){0};
    mend_disk();
}

static inline void open_slot(const char *name)
{
    drop(NULL);
    sw_autosave_init(&autosave, in_folder("state"), name);
    at_end(drop, NULL);
    sw_slot_lock(&autosave.slot, 0);
}

/* She can walk round and round in it for as long as a test needs. */
static inline sw_game *fresh_game(void)
{
    sw_errors errors = {0};
    assert_true(assets.content || sw_assets_load(&assets, NULL, NULL, &errors));
    const sw_source level =
        source_of("[level]\nwind = 0\nrow = ..#.f.\nrow = @.#...\nplace = f monster death-fly\n");
    return sw_game_new(assets.content, (sw_setup){.level = &level}, &errors);
}

static inline void begin_as(const char *name)
{
    open_slot(name);
    sw_autosave_begin(&autosave, fresh_game(), &assets);
}

static inline sw_command nth_command(uint64_t index)
{
    return (sw_command){.type = SW_COMMAND_STEP,
                        .direction = (sw_direction)(index % SW_DIRECTIONS)};
}

static inline void give(sw_command command)
{
    assert_int_equal(sw_game_submit(autosave.run.game, command).outcome, SW_DONE);
    sw_autosave_log_command(&autosave, command);
}

static inline void walk(int steps)
{
    for (; steps > 0; steps--)
        give(nth_command(autosave.run.commands));
}

static inline void give_up(void)
{
    give((sw_command){.type = SW_COMMAND_ABANDON, .confirmed = true});
    sw_autosave_end(&autosave, strdup("the last screen\n"));
    sw_autosave_dismiss(&autosave);
}

static inline sw_resume_result resume(void)
{
    sw_errors errors = {0};
    open_slot("Ada");
    const sw_resume_result found = sw_resume(&autosave.slot, NULL, &resumed, &errors);
    if (found == SW_FOUND_RUN)
        sw_autosave_resume(&autosave, &resumed);
    return found;
}

/* Resumes, and returns the turn, having checked that the game is the one that was played. */
static inline int resumed_turn(void)
{
    assert_int_equal(resume(), SW_FOUND_RUN);
    sw_game *twin = fresh_game();
    for (uint64_t i = 0; i < autosave.run.commands; i++)
        sw_game_submit(twin, nth_command(i));
    const char *expected = at_end(free, sw_game_save(twin, NULL, 0));
    sw_game_free(twin);
    assert_string_equal(at_end(free, sw_game_save(autosave.run.game, NULL, 0)), expected);
    return sw_run_status(&autosave.run)->turn;
}

static inline size_t scores_kept(void)
{
    sw_errors errors = {0};
    sw_score_index scores = sw_scores_read(in_folder("state"), &errors);
    const size_t count = scores.count;
    sw_score_index_free(&scores);
    assert_int_equal(errors.count, 0);
    return count;
}

static inline size_t runs_logged(void)
{
    return (size_t)count_in(run("cat state/xlogfile").out, "\n");
}

#define FOLDER "state/runs/Ada/"

#endif
