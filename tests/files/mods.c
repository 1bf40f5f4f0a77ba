/* A saved run finds its stacked mods, its campaign and its level file's kinds again. */
#include "files/saving.h"

#define NEWT_LEVEL                                                                       \
    "[loot test-newt]\nglyph = n\neffect = heal 1\n[level]\nrow = @..n\nplace = n loot " \
    "test-newt\n"

static sw_errors refusal;

static void mend_disk(void)
{
}

static void begin_with(const char *const *mods, const char *level)
{
    sw_errors errors = {0};
    open_slot("Ada");
    assert_true(sw_assets_load(&assets, mods, level, &errors));
    const sw_setup setup = {.level = sw_assets_level(&assets)};
    sw_autosave_begin(&autosave, sw_game_new(assets.content, setup, &errors), &assets);
    give((sw_command){.type = SW_COMMAND_STEP, .direction = SW_EAST});
}

/* As the game does when it is started with these flags. */
static sw_resume_result resume_with(const char *const *mods, const char *level)
{
    open_slot("Ada");
    refusal = (sw_errors){0};
    assert_true(sw_assets_load(&assets, mods, level, &refusal));
    const sw_resume_result found = sw_resume(&autosave.slot, &assets, &resumed, &refusal);
    if (found == SW_FOUND_RUN) {
        sw_autosave_resume(&autosave, &resumed);
        assert_true(sw_autosave_flush(&autosave));
    }
    return found;
}

static void begin_stacked_campaign(void)
{
    write_text("z 100%/a.ini",
               "[dungeon]\ndepths = 2\n[depth 1]\nlevel = one.ini\n[depth 2]\nlevel = one.ini\n");
    write_text("z 100%/one.ini", "[level]\nrow = @>\n");
    write_text("a/a.ini", "[depth 2]\nlevel = two.ini\n");
    write_text("a/two.ini", "[level]\nname = Second\nrow = @>\n");
    begin_with((const char *[]){in_folder("z 100%"), in_folder("a"), NULL}, NULL);
}

static void assert_campaign_goes_on(void)
{
    give((sw_command){.type = SW_COMMAND_DESCEND});
    assert_string_equal(sw_run_status(&autosave.run)->level_name, "Second");
    assert_int_equal(sw_content_depths(autosave.run.assets->content), 2);
    assert_false(sw_run_is_scored(&autosave.run));
}

TEST(a_stack_of_mods_is_loaded_again_in_its_order_without_any_flag)
{
    begin_stacked_campaign();
    assert_int_equal(resume_with(NULL, NULL), SW_FOUND_RUN);
    assert_campaign_goes_on();
}

TEST(a_stack_with_a_moved_mod_must_be_named_whole_and_is_then_remembered)
{
    begin_stacked_campaign();
    run("mv a b");
    assert_int_equal(resume_with((const char *[]){in_folder("b"), NULL}, NULL),
                     SW_FOUND_INCOMPATIBLE);
    assert_has(refusal.lines[0], "if any of its 2 mods has moved, give each again with --data");
    assert_int_equal(resume_with((const char *[]){in_folder("z 100%"), in_folder("b"), NULL}, NULL),
                     SW_FOUND_RUN);
    assert_int_equal(resume_with(NULL, NULL), SW_FOUND_RUN);
    assert_campaign_goes_on();
}

TEST(a_level_file_with_kinds_is_read_again_and_may_move)
{
    write_text("a.ini", NEWT_LEVEL);
    begin_with(NULL, in_folder("a.ini"));
    assert_int_equal(resume_with(NULL, NULL), SW_FOUND_RUN);
    run("mv a.ini b.ini");
    assert_int_equal(resume_with(NULL, NULL), SW_FOUND_INCOMPATIBLE);
    assert_has(refusal.lines[0], "--level names the new place");
    assert_int_equal(resume_with(NULL, in_folder("b.ini")), SW_FOUND_RUN);
    assert_int_equal(resume_with(NULL, NULL), SW_FOUND_RUN);
    assert_int_equal(sw_run_status(&autosave.run)->turn, 1);
}

TEST(another_level_files_kinds_never_reach_a_saved_run)
{
    write_text("plain.ini", "[level]\nrow = @..\n");
    write_text("newt.ini", NEWT_LEVEL);
    begin_with(NULL, in_folder("plain.ini"));
    run("rm plain.ini");
    assert_int_equal(resume_with(NULL, in_folder("newt.ini")), SW_FOUND_RUN);
    assert_null(sw_content_find(autosave.run.assets->content, SW_LOOT, "test-newt"));
}

TEST(a_stack_refuses_a_path_that_a_save_could_not_hold)
{
    sw_mod_stack stack = {""};
    assert_true(sw_mod_stack_push(&stack, format("%0*d", SW_MAX_MOD_STACK_SIZE - 4, 0)));
    assert_false(sw_mod_stack_push(&stack, "a b"));
    assert_true(sw_mod_stack_push(&stack, " "));
    assert_false(sw_mod_stack_push(&stack, "a"));
    assert_int_equal(sw_mod_stack_count(&stack), 2);
}
