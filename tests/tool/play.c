#include "support/shell.h"

static const char *play(const char *level, const char *commands)
{
    write_text("level.ini", format("[level]\n%s", level));
    write_text("commands", commands);
    const outcome result = run("softwind-tool play --level level.ini <commands");
    assert_string_equal(result.err, "");
    assert_int_equal(result.status, 0);
    return result.out;
}

static const char *line_of(const char *text, int number)
{
    for (; number > 0; number--)
        text += strcspn(text, "\n") + 1;
    return format("%.*s", (int)strcspn(text, "\n"), text);
}

TEST(there_is_one_line_at_the_start_and_one_for_each_command)
{
    const char *out = play("row = @k=", "east\n EAST \r\nwait");
    assert_int_equal(count_in(out, "\n"), 4);
    assert_has(line_of(out, 0), "{\"turn\":0,\"depth\":1,\"state\":\"playing\",");
    assert_has(line_of(out, 0), "\"player\":{\"x\":0,\"y\":0,\"health\":20,");
    assert_has(line_of(out, 0), "{\"id\":2,\"class\":\"key\",\"kind\":\"key\",\"x\":1,\"y\":0");
    assert_has(line_of(out, 1), "\"keys\":1");
    assert_has(line_of(out, 2), "\"messages\":[\"Your key opens the chest.");
    assert_has(line_of(out, 3), "\"messages\":[]");
}

TEST(a_bad_command_gets_an_error_and_costs_no_turn)
{
    const char *out = play("row = @.", "eats\n\nuse\nnorth\n\xff\"\033\n");
    assert_has(line_of(out, 1), "\"error\":\"unknown command 'eats'; the nearest is 'east'\"");
    assert_has(line_of(out, 4), "\"refused\":\"There is a wall in the way.\"");
    assert_int_equal(count_in(out, "\"error\":"), 4);
    assert_int_equal(count_in(out, "\"turn\":0,"), 6);
}

TEST(text_is_escaped)
{
    assert_has(play("row = @a\nplace = a announcer Say \"%s\\n\" é", "east"),
               "[\"Say \\\"%s\\\\n\\\" é\"]");
}

TEST(json_cannot_tell_a_mimic_from_a_chest)
{
    const char *honest = play("row = @.m\nplace = m chest", "wait\neast\n");
    assert_string_equal(play("row = @.m\nplace = m monster mimic", "wait\neast\n"), honest);
}

TEST(only_a_developer_is_told_of_what_is_not_lit)
{
    assert_lacks(play("row = @#k", ""), "\"class\":\"key\"");
    assert_has(run("softwind-tool play --developer --level level.ini").out, "\"class\":\"key\"");
}

TEST(each_line_is_flushed_before_the_next_command_is_read)
{
    const outcome result = run("mkfifo in out; softwind-tool play <in >out &\n"
                               "exec 3>in 4<out; read -r line <&4; echo wait >&3; read -r line "
                               "<&4; echo \"$line\"; exec 3>&-; wait");
    assert_has(result.out, "{\"turn\":1,");
}
