#include "files/score_index.h"
#include "support/shell.h"

static void write_score(const char *name, int format_number, int points, int turns)
{
    write_text(format("state/scores/%s.ini", name),
               format("[score]\nformat = %d\nname = %s\ncause = fell\npoints = %d\ndepth = "
                      "2\nturns = %d\nseed = 7\ndate = 2026-01-02\nrun = 1\n",
                      format_number, name, points, turns));
}

#define SCORES "softwind --scores --state-dir state"

TEST(with_no_scores_it_says_so_and_makes_no_folder)
{
    assert_string_equal(run(SCORES "; ls").out, "No run has been scored yet.\n");
}

TEST(the_best_come_first_and_then_the_quickest)
{
    write_score("a", 1, 90, 10);
    write_score("b", 1, 200, 50);
    write_score("c", 1, 200, 40);
    assert_string_equal(run(SCORES).out, "  # Score Depth Turns Ended           Seed  Who\n"
                                         "  1   200     2    40 2026-01-02         7  c, fell\n"
                                         "  2   200     2    50 2026-01-02         7  b, fell\n"
                                         "  3    90     2    10 2026-01-02         7  a, fell\n");
}

TEST(a_bad_or_newer_score_is_named_and_hides_no_other)
{
    write_score("a", 1, 90, 10);
    write_score("b", 9, 90, 10);
    write_text("state/scores/c.ini", "");
    write_score("d\033[31m", 1, 90, 10);
    const outcome result = run(SCORES);
    assert_int_equal(result.status, 1);
    assert_int_equal(count_in(result.out, "fell"), 1);
    assert_has(result.err, "b.ini:1: this score is in format 9");
}

/* `more` goes first, since the first of two equal keys counts. */
static void write_run(const char *id, const char *name, int points, const char *more)
{
    write_text(format("state/scores/%s.ini", id),
               format("[score]\n%s\nformat = 1\nname = %s\ncause = fell\nstate = dead\npoints = "
                      "%d\ndepth = 2\nturns = 5\nseed = 7\ndate = 2026-01-02\nrun = %s\n",
                      more, name, points, id));
}

/* The rank and points of each row. */
static const char *rows(const char *flags)
{
    return run(format(SCORES " %s | awk 'NR > 1 { printf \"%%s:%%s \", $1, $2 }'", flags)).out;
}

TEST(edicts_outrank_points_and_a_row_still_ends_with_its_cause)
{
    write_run("1", "Ada", 900, "");
    write_run("2", "Bea", 10, "edicts = 2\nprincess = dowager");
    write_run("3", "Cat", 20, "edicts = 1");
    assert_string_equal(run(SCORES " | cut -c 45-").out,
                        "Who\nBea, as the dowager, under 2 edicts, fell\n"
                        "Cat, under 1 edict, fell\nAda, fell\n");
}

TEST(each_table_chooses_and_orders_its_runs)
{
    write_run("20260102-090000-1", "Ada", 50, "");
    write_run("20260102-100000-1", "Bea", 40, "");
    write_run("3", "Ada", 30,
              "date = 2026-01-03\nended = 1767434400000\ndaily = 2026-01-03\nattempt = first");
    write_run("4", "Ada", 99,
              "date = 2026-01-03\nended = 1767434400001\ndaily = 2026-01-03\nattempt = retry");
    write_run("5", "Cat", 35,
              "date = 2026-01-04\nended = 1767520800000\ndaily = 2026-01-03\nattempt = first");
    write_run("20260102-080000-1", "Cat", 10, "daily = 2026-01-02\nattempt = first");
    assert_string_equal(rows(""), "1:50 2:40 3:35 4:30 5:10 -:99 ");
    assert_string_equal(rows("--table recent"), "3:35 -:99 4:30 2:40 1:50 5:10 ");
    assert_string_equal(rows("--table players"), "1:50 2:40 3:35 ");
    assert_string_equal(rows("--table days"), "3:35 4:30 1:50 ");
    assert_string_equal(rows("--table daily"), "1:35 2:30 -:99 1:10 ");
    assert_string_equal(rows("--table daily --day 2026-01-03 --name Ada"), "2:30 -:99 ");
    assert_string_equal(rows("--day 2026-01-02"), "1:50 2:40 5:10 ");
    assert_string_equal(rows("--name Cat"), "3:35 5:10 ");
    assert_has(run(SCORES).out, "Ada, daily retry, fell\n");
    assert_string_equal(run(SCORES " --name Ad").out, "No such run has been scored.\n");
}

TEST(json_is_a_line_for_each_run_and_nothing_else)
{
    assert_string_equal(run(SCORES " --json").out, "");
    write_run("1", "A\"\\da", 9, "seed = 18446744073709551615");
    write_run("2", "Bea", 8, "daily = 2026-01-02\nattempt = secret");
    assert_string_equal(
        run(SCORES " --json --name 'A\"\\da'").out,
        "{\"rank\":1,\"name\":\"A\\\"\\\\da\",\"princess\":\"princess\",\"edicts\":0,\"score\":9,"
        "\"depth\":2,\"turns\":5,\"state\":\"dead\",\"cause\":\"fell\",\"date\":\"2026-01-02\","
        "\"seed\":18446744073709551615,\"seed_text\":\"18446744073709551615\",\"daily\":\"\","
        "\"retry\":false,\"run\":\"1\"}\n");
    assert_int_equal(count_in(run(SCORES " --json").out, "\n"), 2);
    assert_lacks(run(SCORES " --json --name Bea").out, "seed");
}

TEST(a_wrong_table_or_day_is_refused)
{
    assert_refused(SCORES " --table worst", 2, "best, recent, players, days or daily");
    assert_refused(SCORES " --day 2026-02-30", 2, "needs a date");
    assert_refused(SCORES " --day 20260203", 2, "needs a date");
    assert_refused("softwind --json", 2, "need --scores");
}

TEST(every_day_of_two_centuries_reads_back)
{
    for (uint64_t time = 0; time < UINT64_C(86400000) * 365 * 200; time += 86400000) {
        sw_date date;
        assert_true(sw_parse_date(sw_date_at(time).text, &date));
        assert_int_equal(sw_midnight(date.digits), time);
    }
}

static void write_enough_for_an_index(void)
{
    for (int i = 0; i < SW_SCORE_INDEX_SLACK; i++)
        write_run(format("%d", 1000 + i), "Zoë", i, "");
    write_run("old/1", "Ada", 7, "edicts = 3\ndaily = 2026-01-02\nattempt = secret");
}

static void assert_index_changes_nothing(void)
{
    const char *with = run(SCORES " --json").out;
    assert_string_equal(with, run("rm state/score-index && " SCORES " --json").out);
}

TEST(the_index_follows_files_that_are_added_replaced_or_deleted)
{
    write_enough_for_an_index();
    assert_int_equal(count_in(run(SCORES).out, "fell\n"), SW_SCORE_INDEX_SLACK + 1);
    assert_index_changes_nothing();
    write_run("1", "Bea", 1000, "");
    run("cd state/scores; sed s/Zo/Cat/ 1400.ini >new; mv new 1400.ini; rm 1499.ini");
    assert_has(run(SCORES).out, "Catë, fell");
    assert_has(rows(""), "1:7 2:1000 3:498 ");
    assert_index_changes_nothing();
}

TEST(a_file_that_the_index_knows_is_not_read_again)
{
    write_enough_for_an_index();
    run(SCORES);
    assert_int_equal(run(": >state/scores/1000.ini; " SCORES).status, 0);
    assert_int_equal(run("rm state/score-index; " SCORES).status, 1);
}

TEST(a_damaged_index_costs_only_time)
{
    static const char *const damages[] = {"head -c 9000", "sed 's/dead//; s/\t\t/\t/'", "sed p",
                                          "tr a '\\000'", "sed '1s/1/2/; s/Zo/No/'"};
    write_enough_for_an_index();
    const char *whole = run(SCORES "; cp state/score-index whole").out;
    for (int i = 0; i < SW_COUNT(damages); i++)
        assert_string_equal(run(format("%s <whole >state/score-index; " SCORES, damages[i])).out,
                            whole);
}

TEST(the_folder_follows_xdg_and_then_home)
{
    write_score("a", 1, 90, 10);
    assert_has(run("mv state softwind; XDG_STATE_HOME=$PWD softwind --scores").out, "a, fell");
    assert_has(run("mkdir -p .local/state; mv softwind .local/state; XDG_STATE_HOME=relative "
                   "softwind --scores")
                   .out,
               "a, fell");
}

TEST(a_name_that_will_not_do_is_refused_at_once)
{
    assert_refused("softwind --name \"$(printf 'a\\033[2J')\"", 2, "control characters");
    assert_refused("softwind --name \"$(printf 'a\\377')\"", 2, "UTF-8");
    assert_refused("softwind --name \"$(printf 'a\\342\\200\\256b')\"", 2, "control characters");
    assert_refused("softwind --name ' '", 2, "blank");
    assert_refused(format("softwind --name %065d", 0), 2, "at most 64 bytes");
    assert_refused("softwind --daily --seed 1", 2, "give only one");
}
