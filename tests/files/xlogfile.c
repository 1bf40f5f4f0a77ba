/* What a finished run leaves for scoreboards and readers. */
#include "files/saving.h"
#include "softwind/feats.h"

static void mend_disk(void)
{
}

static const char *finish(void)
{
    give_up();
    assert_true(sw_autosave_flush(&autosave));
    return run("cat state/xlogfile").out;
}

static const char *field(const char *line, const char *key)
{
    const char *found = strstr(format("\t%s", line), format("\t%s=", key));
    assert_non_null(found);
    found += strlen(key) + 2;
    return format("%.*s", (int)strcspn(found, "\t\n"), found);
}

TEST(a_line_has_what_scoreboards_read)
{
    static const char *const expected[][2] = {
        {"name", "Ada"}, {"role", "princess"}, {"points", "0"},      {"deathlev", "1"},
        {"maxlvl", "1"}, {"hp", "20"},         {"maxhp", "20"},      {"turns", "3"},
        {"ranked", "1"}, {"realtime", "61"},   {"death", "gave up"}, {"achieveX", ""}};
    const uint64_t before = sw_now() / 1000;
    begin_as("Ada");
    walk(3);
    autosave.run.played = 61000;
    assert_true(sw_autosave_flush(&autosave));
    assert_int_equal(resume(), SW_FOUND_RUN);
    autosave.counted_until = UINT64_MAX; /* so that a slow test adds no time */
    const char *line = finish();
    for (int i = 0; i < SW_COUNT(expected); i++)
        assert_string_equal(field(line, expected[i][0]), expected[i][1]);
    const uint64_t start = strtoull(field(line, "starttime"), NULL, 10);
    const uint64_t end = strtoull(field(line, "endtime"), NULL, 10);
    assert_in_range(start, before, end);
    assert_in_range(end, start, sw_now() / 1000);
    assert_string_equal(field(line, "birthdate"), format("%d", sw_date_at(1000 * start).digits));
    assert_string_equal(field(line, "deathdate"), format("%d", sw_date_at(1000 * end).digits));
}

TEST(time_between_commands_is_time_played)
{
    begin_as("Ada");
    autosave.counted_until -= 5000;
    walk(2);
    assert_in_range(autosave.run.played, 5000, 1000000);
}

TEST(no_name_adds_a_field_or_a_line)
{
    static const char *const names[] = {"a\tpoints=9", "a\nb\rc", "a\342\200\250b\302\205", "%s=:"};
    begin_as("Ada");
    walk(1);
    const int tabs = count_in(finish(), "\t");
    for (int i = 0; i < SW_COUNT(names); i++) {
        run("rm state/xlogfile");
        begin_as(names[i]);
        walk(1);
        const char *line = finish();
        assert_int_equal(count_in(line, "\t"), tabs);
        assert_int_equal(strcspn(line, "\r\n\342\302"), strlen(line) - 1);
    }
}

TEST(a_line_waits_until_the_xlogfile_can_be_written_and_never_joins_a_torn_one)
{
    run("mkdir -p state/xlogfile");
    begin_as("Ada");
    walk(1);
    finish();
    assert_true(autosave.results_pending);
    run("rmdir state/xlogfile; printf torn >state/xlogfile");
    begin_as("Ada");
    sw_autosave_settle(&autosave);
    assert_false(autosave.results_pending);
    assert_has(run("cat state/xlogfile").out, "torn\nversion=");
    assert_int_equal(runs_logged(), 2);
}

static void begin_in(const char *level_text)
{
    sw_errors errors = {0};
    const sw_source level = source_of(level_text);
    open_slot("Ada");
    assert_true(sw_assets_load(&assets, NULL, NULL, &errors));
    sw_autosave_begin(&autosave, sw_game_new(assets.content, (sw_setup){.level = &level}, &errors),
                      &assets);
}

TEST(achievements_are_the_win_the_depths_and_the_feats)
{
    begin_in("[level]\nrow = @>\n");
    give((sw_command){.type = SW_COMMAND_STEP, .direction = SW_EAST});
    give((sw_command){.type = SW_COMMAND_DESCEND});
    const char *expected = "reached_depth_2";
    for (int i = 0; sw_view_feat(sw_game_view(autosave.run.game), i).id; i++)
        expected = format("%s,%s", expected, sw_view_feat(sw_game_view(autosave.run.game), i).id);
    assert_string_equal(field(finish(), "achieveX"), expected);
    run("rm state/xlogfile");
    begin_in("[level]\nway-down = wins\nrow = @>\n");
    give((sw_command){.type = SW_COMMAND_STEP, .direction = SW_EAST});
    give((sw_command){.type = SW_COMMAND_DESCEND});
    sw_autosave_end(&autosave, NULL);
    assert_true(sw_autosave_flush(&autosave));
    assert_int_equal(strncmp(field(run("cat state/xlogfile").out, "achieveX"), "won", 3), 0);
}

TEST(the_record_lists_the_pack_and_the_kills_of_every_sitting)
{
    begin_in("[level]\nrow = @!!k.sO\nplace = ! loot tonic\nplace = k key key\nplace = s monster "
             "pink-slime\nplace = O pit pit\n");
    for (int i = 0; i < 4; i++)
        give((sw_command){.type = SW_COMMAND_STEP, .direction = SW_EAST});
    assert_true(sw_autosave_flush(&autosave));
    assert_int_equal(resume(), SW_FOUND_RUN);
    finish();
    assert_has(run("cat state/records/*").out,
               "\nPack\n     2  tonics\n     1  key\n\nKills\n     1  pink slime\n\n");
}
