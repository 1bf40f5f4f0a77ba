#include "support/shell.h"

TEST(map_draws_each_seed)
{
    const char *json = run("softwind-tool map --seed 7 --depth 2 --count 3 --json").out;
    assert_int_equal(count_in(json, "\n"), 3);
    assert_has(json, "{\"seed\":9,\"seed_text\":\"9\",\"depth\":2,");
    assert_int_equal(count_in(json, "\"rows\":[\"###"), 3);
    assert_int_equal(count_in(json, "\"rooms\":[{"), 3);
    assert_int_equal(count_in(json, "\"class\":\"player\""), 3);
    assert_int_equal(count_in(json, "\"class\":\"way-down\""), 6);
    assert_int_equal(count_in(run("softwind-tool map --count 2").out, "@"), 2);
}

TEST(check_lists_every_mistake_in_a_folder)
{
    write_text("mod/a.ini", "[monster mimic]\nhelth = 1\nspeed = -1\n");
    write_text("mod/notes.txt", "not data");
    const outcome result = run("softwind-tool check mod");
    assert_int_equal(result.status, 1);
    assert_int_equal(count_in(result.err, "\n"), 2);
    assert_has(result.err, "mod/a.ini:2: unknown key");
    assert_has(result.err, "mod/a.ini:3: speed must be");
}

TEST(check_passes_the_games_own_data)
{
    const outcome result =
        run(format("softwind-tool check '%s'", (char *)at_end(free, realpath("data", NULL))));
    assert_string_equal(result.err, "");
    assert_int_equal(result.status, 0);
}

TEST(a_wrong_call_exits_two_with_one_line)
{
    assert_refused("softwind --sede 3", 2, "unknown flag '--sede'");
    assert_refused("softwind --seed", 2, "--seed needs a value");
    assert_refused("softwind --seed -1", 2, "--seed needs a whole number");
    assert_refused("softwind --new=yes", 2, "--new takes no value");
    assert_refused("softwind stray", 2, "unexpected argument 'stray'");
    assert_refused("softwind-tool", 2, "a command is needed");
    assert_refused("softwind-tool dance", 2, "unknown command 'dance'");
    assert_refused("softwind-tool check", 2, "check needs a folder or a file");
    assert_refused("softwind-tool map --depth 11", 2, "there is no depth 11");
}

TEST(a_bad_file_exits_one_with_one_line)
{
    write_text("bad.ini", "[level]\nrow = @z\n");
    write_text("mod/bad.ini", "[monster]\n");
    assert_refused("softwind --level bad.ini", 1, "bad.ini:2: no place line");
    assert_refused("softwind --level missing.ini", 1, "missing.ini: No such file");
    assert_refused("softwind --data mod", 1, "mod/bad.ini:1: this heading needs a name");
    assert_refused("softwind-tool play --level bad.ini", 1, "bad.ini:2: no place line");
    assert_refused("softwind-tool play --level mod", 1, "mod: Is a directory");
    assert_refused("softwind", 1, "the game needs a terminal");
    assert_refused("softwind-tool map >&-", 1, "cannot write the output");
}

TEST(help_and_version_need_no_terminal)
{
    assert_has(run("softwind --help").out, "--seed N");
    assert_has(run("softwind --version").out, "softwind 0.");
    assert_has(run("softwind-tool --help").out, "play");
    assert_has(run("softwind-tool map --help").out, "--json");
    assert_int_equal(run("softwind --help && softwind --version").status, 0);
}
