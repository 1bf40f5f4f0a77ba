/* Resuming after a crash, when the rules, the data or the files are not as they were. */
#include <inttypes.h>

#include "files/digest.h"
#include "files/saving.h"

static void mend_disk(void)
{
}

#define JOURNAL FOLDER "journal"

/* She walks east along a corridor, and the fourth step is onto a toadstool with this effect. */
static void set_toadstool(const char *effect, const char *more)
{
    write_text("mod/a.ini", format("[player princess]\nhealth = 3\nrecovery = 0\n"
                                   "[loot test-toadstool]\nglyph = !\neffect = %s\n%s",
                                   effect, more));
}

static void walk_the_corridor(int steps)
{
    sw_errors errors = {0};
    const sw_source level =
        source_of("[level]\nwind = 0\nrow = @...t.........\nplace = t loot test-toadstool\n");
    set_toadstool("heal 1", "");
    open_slot("Ada");
    assert_true(sw_assets_load(&assets, (const char *[]){in_folder("mod"), NULL}, NULL, &errors));
    sw_autosave_begin(&autosave, sw_game_new(assets.content, (sw_setup){.level = &level}, &errors),
                      &assets);
    for (; steps > 0; steps--)
        give((sw_command){.type = SW_COMMAND_STEP, .direction = SW_EAST});
}

static const char *sealed(const char *line)
{
    return format("%s %08" PRIx32 "\n", line, (uint32_t)sw_checksum(0, line, strlen(line)));
}

/* Replaces the journal with one as release 0.1 wrote them: some steps east, and then `last`. */
static const char *write_format_1(int steps, const char *last)
{
    const char *text = sealed(format("softwind-journal 1 %s 1234", autosave.run.id.text));
    for (int i = 1; i <= steps + 1; i++)
        text = format("%s%s", text, sealed(format("%d %s", i, i <= steps ? "east" : last)));
    write_text(JOURNAL, text);
    return text;
}

static void assert_resumes(int turn, int lost)
{
    assert_int_equal(resume(), SW_FOUND_RUN);
    assert_int_equal(sw_run_status(&autosave.run)->turn, turn);
    assert_int_equal(resumed.lost, lost);
}

/* The journal is kept as it was, and play goes on without its dropped lines coming back. */
static void assert_set_aside(const char *journal)
{
    const int turn = sw_run_status(&autosave.run)->turn;
    assert_string_equal(read_text(autosave.journal_kept_as.text), journal);
    give((sw_command){.type = SW_COMMAND_WAIT, .confirmed = true});
    assert_resumes(turn + 1, 0);
    assert_string_equal(autosave.journal_kept_as.text, "");
}

TEST(a_change_of_wording_or_of_unseen_kinds_loses_no_turn)
{
    walk_the_corridor(9);
    set_toadstool("heal 1", "name = puffball\ndescription = New.\n[loot test-bun]\nglyph = !\n"
                            "effect = heal 2\n");
    assert_resumes(9, 0);
    assert_string_equal(autosave.journal_kept_as.text, "");
}

TEST(random_play_in_a_generated_level_is_replayed_whole)
{
    EACH_SEED (seed, (uint64_t)quick_or_soak(10, 300)) {
        sw_errors errors = {0};
        sw_random random = {seed};
        open_slot("Ada");
        assert_true(sw_assets_load(&assets, NULL, NULL, &errors));
        sw_game *game = sw_game_new(
            assets.content, (sw_setup){.seed = seed, .depth = 1 + (int)(seed % 5)}, &errors);
        sw_autosave_begin(&autosave, game, &assets);
        for (int left = 250; left > 0 && sw_run_status(&autosave.run)->fate == SW_PLAYING; left--) {
            sw_command step = nth_command((uint64_t)sw_roll(&random, 1, SW_DIRECTIONS));
            step.confirmed = true;
            if (sw_game_submit(game, step).outcome == SW_DONE)
                sw_autosave_log_command(&autosave, step);
        }
        assert_resumes(sw_run_status(&autosave.run)->turn, 0);
    }
}

TEST(a_replay_stops_before_the_first_turn_that_would_look_different)
{
    walk_the_corridor(9);
    const char *journal = read_text(in_folder(JOURNAL));
    set_toadstool("poison 1", "");
    assert_resumes(3, 6);
    assert_true(resumed.disagreed);
    assert_int_equal(sw_run_status(&autosave.run)->body.health, 3);
    assert_set_aside(journal);
}

TEST(a_journal_of_format_1_is_played_as_far_as_it_is_accepted)
{
    walk_the_corridor(0);
    const char *whole = write_format_1(8, "wait");
    assert_resumes(9, 0);
    assert_set_aside(whole);
    walk_the_corridor(0);
    const char *refused = write_format_1(8, "descend");
    assert_resumes(8, 1);
    assert_set_aside(refused);
}

TEST(a_journal_of_format_1_never_kills_her_unless_she_gave_up)
{
    walk_the_corridor(0);
    const char *journal = write_format_1(8, "wait");
    set_toadstool("poison 9", "");
    assert_resumes(6, 3);
    assert_int_equal(sw_run_status(&autosave.run)->fate, SW_PLAYING);
    assert_set_aside(journal);
    walk_the_corridor(0);
    write_format_1(2, "abandon");
    assert_resumes(2, 0);
    assert_int_equal(sw_run_status(&autosave.run)->fate, SW_DEAD);
}

TEST(any_one_damaged_byte_is_counted_and_the_journal_kept_whole)
{
    for (size_t at = 0, size = 1; at < size; at++) {
        begin_as("Ada");
        walk(4);
        char *text = read_text(in_folder(JOURNAL));
        const int line = count_in(format("%.*s", (int)at, text), "\n");
        const bool joins_heading = line == 0 && text[at] == '\n';
        const bool joins_last_two = line == 3 && text[at] == '\n';
        const int turns = line ? line - 1 : joins_heading ? 0 : 4;
        size = strlen(text);
        text[at] ^= 0x40;
        write_text(JOURNAL, text);
        assert_resumes(turns, 4 - turns - joins_last_two);
        assert_false(resumed.disagreed);
        assert_set_aside(text);
    }
}

TEST(damage_to_lines_that_a_draft_has_overtaken_costs_nothing)
{
    for (int drafted = 1; drafted <= 3; drafted++) {
        begin_as("Ada");
        walk(drafted);
        sw_autosave_draft(&autosave);
        walk(drafted - 1);
        char *text = read_text(in_folder(JOURNAL));
        *strstr(text, "north") = 'w';
        write_text(JOURNAL, text);
        assert_resumes(2 * drafted - 1, 0);
        assert_set_aside(text);
    }
}

TEST(a_newer_journal_is_refused_and_untouched)
{
    begin_as("Ada");
    write_text(JOURNAL, sealed("softwind-journal 99"));
    assert_int_equal(resume(), SW_FOUND_UNREADABLE);
    assert_string_equal(read_text(in_folder(JOURNAL)), sealed("softwind-journal 99"));
}

TEST(a_journal_left_with_no_snapshot_is_set_aside)
{
    begin_as("Ada");
    walk(3);
    const char *journal = read_text(in_folder(JOURNAL));
    write_text(FOLDER "draft", "rubbish");
    assert_int_equal(resume(), SW_FOUND_NOTHING);
    sw_autosave_begin(&autosave, fresh_game(), &assets);
    assert_string_equal(read_text(in_folder(JOURNAL ".aside-1")), journal);
}

static uint32_t digest_after_a_step(const char *level)
{
    const sw_source source = source_of(level);
    sw_game *game = sw_game_new(assets.content, (sw_setup){.level = &source}, &(sw_errors){0});
    assert_non_null(game);
    sw_game_submit(game, (sw_command){.type = SW_COMMAND_STEP, .direction = SW_EAST});
    const uint32_t digest = sw_view_digest(sw_game_view(game));
    sw_game_free(game);
    return digest;
}

TEST(the_digest_takes_in_what_is_where_and_not_the_words)
{
    begin_as("Ada");
    const uint32_t plain = digest_after_a_step("[level]\nname = A\nrow = @..k.\n");
    assert_int_equal(digest_after_a_step("[level]\nname = B\nrow = @..k.\n"), plain);
    assert_int_not_equal(digest_after_a_step("[level]\nname = A\nrow = @.k..\n"), plain);
    assert_int_not_equal(digest_after_a_step("[level]\nname = A\nrow = @..>.\n"), plain);
}

/* The snapshot of a run on a full disk cannot be replaced, so its journal must stay where it is. */
TEST(a_journal_stays_in_place_until_a_snapshot_has_its_turns)
{
    walk_the_corridor(0);
    const char *journal = write_format_1(8, "wait");
    run("mkdir " FOLDER "unfinished");
    assert_resumes(9, 0);
    assert_true(sw_autosave_at_risk(&autosave));
    assert_string_equal(read_text(in_folder(JOURNAL)), journal);
    run("rmdir " FOLDER "unfinished");
    assert_true(sw_autosave_flush(&autosave));
    assert_set_aside(journal);
}
