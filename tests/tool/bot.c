#include "support/shell.h"

#define YARD \
    "[level]\nway-down = wins\nrow = @..sO..>\nplace = s monster pink-slime\nplace = O pit\n"

TEST(each_run_is_one_line_and_a_seed_is_one_run)
{
    const outcome result = run("softwind-tool bot --skill reckless --seed 3 --count 2 --json");
    assert_int_equal(count_in(result.out, "\n"), 2);
    assert_has(result.out, "{\"seed\":3,\"seed_text\":\"3\",\"state\":\"dead\",\"depth\":");
    assert_has(result.out, ",\"cause\":\"killed by ");
    assert_int_equal(count_in(result.out, "\"avoidable\":"), 2);
    assert_string_equal(result.err, "");
    assert_string_equal(strchr(result.out, '\n') + 1,
                        run("softwind-tool bot --skill reckless --seed 4 --json").out);
}

TEST(the_report_adds_up_wins_kills_and_deaths)
{
    write_text("yard.ini", YARD);
    const char *report = run("softwind-tool bot --skill expert --count 3 --level yard.ini").out;
    assert_has(report, "Wins    3 (100%)");
    assert_has(report, "Kills   3: 100% by hazards");
    write_text("cell.ini", "[level]\nwind = 4\nrow = @\n");
    for (const char *skills = "random reckless careful expert rusher planner stabber"; *skills;) {
        report = run(format("softwind-tool bot --skill %s --count 2 --level cell.ini",
                            sw_take_word(&skills).text))
                     .out;
        assert_has(report, "Deaths  2: 0% avoidable");
        assert_has(report, "     2  at depth 1\n");
        assert_has(report, "     2  killed by the gale\n");
    }
}

TEST(it_counts_the_turns_with_no_monster_in_sight)
{
    /* Her first step backs the slime into the pit. Six more reach the way down, and one takes it.
     */
    write_text("yard.ini", YARD);
    assert_has(run("softwind-tool bot --level yard.ini --json").out, "\"quiet_turns\":7,");
    assert_has(run("softwind-tool bot --level yard.ini").out, "8 turns on average, 88% of them");
}

TEST(it_reports_a_death_on_the_deepest_level_that_there_can_be)
{
    const char *data = "";
    for (int depth = 11; depth <= 100; depth++)
        data = format("%s[depth %d]\nwing = cellars\nwind = 4\n", data, depth);
    write_text("deep/depths.ini", data);
    assert_has(run("softwind-tool bot --skill random --data deep --depth 100").out,
               "     1  at depth 100\n");
}

TEST(an_unknown_skill_is_a_wrong_call)
{
    assert_refused("softwind-tool bot --skill genius", 2, "unknown skill 'genius'");
}

TEST(play_takes_journeys_and_leaps_and_gives_marks_and_the_forecast)
{
    write_text("hall.ini", "[level]\nrow = @.k.k+.>\n");
    const char *out = run("printf 'explore\\ntravel 0 0\\nleap east\\ntravel\\nrest x\\n' | "
                          "softwind-tool play --level hall.ini")
                          .out;
    assert_int_equal(count_in(out, "\n"), 6);
    assert_has(out, "now have 1 key.\",\"You take a key, and now have 2 keys.\"]");
    assert_has(out, "\"stopped\":\"There is nothing left");
    assert_has(out, "\"x\":7,\"y\":0,\"health\":20");
    assert_has(out, "\"leaps\":1");
    assert_has(out, "\"error\":\"'x' makes no sense after rest\"");
    write_text("duel.ini", "[level]\nrow = @..p\nplace = p monster page\n");
    out =
        run("printf 'wait\\nwait\\nwait\\n' | softwind-tool play --level duel.ini | tail -n 1").out;
    assert_has(out, "\"marks\":[{\"x\":0,\"y\":0,\"by\":2,\"carried\":false}]");
    assert_has(out, "\"wait\":{\"least\":2,\"most\":3,");
}

TEST(a_preview_takes_no_turn_and_says_what_will_be_gone)
{
    write_text("yard.ini", YARD);
    const char *out =
        run("echo preview east | softwind-tool play --level yard.ini | tail -n 1").out;
    assert_has(out, "{\"turn\":0,");
    assert_has(out, "\"favour\":1,\"loses\":0,\"damage\":3,\"kills\":1,\"angers\":0,\"heals\":0,"
                    "\"x\":1,\"y\":0,\"moves\":[],\"marks\":[],");
    assert_has(out, "\"x\":4,\"y\":0,\"sure\":true,\"how\":\"dies\"}]");
    assert_has(run("echo preview west | softwind-tool play --level yard.ini").out, "\"refused\":");
    assert_has(run("echo preview explore | softwind-tool play --level yard.ini").out,
               "\"error\":\"preview takes one move");
    assert_has(run("echo preview | softwind-tool play --level yard.ini").out, "\"error\":");
}

TEST(single_rooms_are_reported_by_harm_turns_favour_and_stakes)
{
    const char *report = run("softwind-tool bot --rooms --depth 4 --count 3").out;
    for (const char *words = "Rooms Harm Turns Favour Stakes"; *words;)
        assert_has(report, sw_take_word(&words).text);
    const char *lines = run("softwind-tool bot --rooms --depth 4 --count 3 --json").out;
    assert_int_equal(count_in(lines, "\"depth\":4,"), 3);
    assert_int_equal(count_in(lines, "\"stakes_lost\":"), 3);
    assert_refused("softwind-tool bot --rooms --depth 99", 1, "99");
    assert_refused("softwind-tool bot --rooms --level yard.ini", 2, "--level");
}

TEST(rooms_can_be_played_in_one_shape)
{
    assert_has(run("softwind-tool bot --rooms --shape bridge --count 2").out, "Rooms   2");
    assert_has(run("softwind-tool bot --rooms --shape brige").err, "the nearest is 'bridge'");
    assert_has(run("softwind-tool bot --shape bridge").err, "--shape needs --rooms");
}
