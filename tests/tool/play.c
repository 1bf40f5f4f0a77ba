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

TEST(an_unknown_command_that_is_near_none_gets_the_list)
{
    const char *out = play("row = @.", "help\nlok\n");
    assert_has(line_of(out, 1), "unknown command 'help'; there are north, east, ");
    assert_has(line_of(out, 1), ", explore, ");
    assert_has(line_of(out, 2), "the nearest is 'look'");
}

TEST(look_has_the_tiles_that_she_has_seen_and_no_others)
{
    const char *out = play("row = #######\nrow = #@.+.k#\nrow = #######", "look\neast\neast\nlook");
    assert_lacks(line_of(out, 0), "\"rows\"");
    assert_has(line_of(out, 1), "{\"turn\":0,");
    assert_has(line_of(out, 1), "\"rows\":[\"####   \",\"#...   \",\"####   \"]");
    assert_has(line_of(out, 1), "\"lit\":[\"****   \",");
    assert_lacks(line_of(out, 1), "\"class\":\"key\"");
    assert_has(line_of(out, 4), "\"rows\":[\"#######\",\"#.....#\",\"#######\"]");
}

TEST(look_has_things_that_she_remembers_but_not_monsters)
{
    const char *out =
        play("light = 3\nrow = m=@......\nplace = m monster death-fly", "east\neast\neast\nlook");
    assert_has(line_of(out, 0), "death-fly");
    assert_has(line_of(out, 4), "\"objects\":[]");
    assert_has(line_of(out, 4), "\"remembered\":[{\"id\":2,\"class\":\"chest\"");
    assert_lacks(line_of(out, 4), "death-fly");
}

TEST(look_has_the_tiles_that_terrain_reaches)
{
    const char *out = play("row = v..\nrow = @..\nplace = v terrain east-draught", "look");
    assert_has(line_of(out, 0), "\"beat\":4,\"way\":\"east\"");
    assert_has(line_of(out, 1),
               "{\"x\":2,\"y\":0,\"how\":\"draught\",\"by\":1,\"way\":\"east\",\"turns\":4}");
}

TEST(look_at_a_tile_describes_only_what_she_knows)
{
    const char *out =
        play("row = @m#k\nplace = m monster mimic", "look 1 0\nlook 3,0\nlook 1\nlook 85 0\n");
    assert_has(line_of(out, 1), "\"descriptions\":[{\"id\":2,\"name\":\"chest\",\"text\":\"");
    assert_has(line_of(out, 2), "\"descriptions\":[]");
    assert_int_equal(count_in(out, "\"error\":\"look takes nothing, or an X from 0 to 84"), 2);
    assert_string_equal(
        play("row = @m#k\nplace = m chest", "look 1 0\nlook 3,0\nlook 1\nlook 85 0\n"), out);
}

#define FIGHT "row = @.......\nrow = ....m...\nrow = ........\nplace = m monster death-fly"
#define MOVES "east\nwait\nsouth\nwait\nwait\nlook\n"

TEST(a_loaded_game_goes_on_as_the_saved_one_did)
{
    const char *out = play(FIGHT, "wait\nsave a\n" MOVES "load a\n" MOVES "load a\n");
    assert_string_equal(line_of(out, 9), line_of(out, 2));
    assert_string_equal(line_of(out, 15), line_of(out, 8));
    assert_string_equal(line_of(out, 16), line_of(out, 2));
    assert_string_not_equal(line_of(out, 14), line_of(out, 2));
}

TEST(a_game_saved_in_a_folder_is_loaded_by_a_later_process)
{
    const char *whole = play(FIGHT, "wait\nsave a\n" MOVES);
    run("softwind-tool play --level level.ini --saves s <commands");
    write_text("commands", "load a\n" MOVES);
    const char *later = run("softwind-tool play --saves s <commands").out;
    for (int i = 1; i < 8; i++)
        assert_string_equal(line_of(later, i), line_of(whole, i + 1));
}

TEST(a_name_is_never_a_path)
{
    write_text(
        "commands",
        "save ../x\nsave\nload /x\nsave a b\nsave 12345678901234567890123456789012345678901\n");
    assert_int_equal(count_in(run("softwind-tool play --saves s <commands").out, "\"error\":"), 5);
    assert_string_equal(run("find . -name '*.save'").out, "");
}

TEST(a_save_or_load_that_fails_says_why_and_leaves_the_game_as_it_was)
{
    write_text("s/torn.save", "[snapshot]\nformat = 2\n");
    write_text("commands", "wait\nload none\nload torn\n");
    const char *out = run("softwind-tool play --saves s <commands").out;
    assert_has(line_of(out, 2), "\"refused\":\"cannot load none.save from s: ");
    assert_has(line_of(out, 3), "\"refused\":\"s/torn.save");
    assert_int_equal(count_in(out, "{\"turn\":1,"), 3);
    assert_has(run("softwind-tool play <commands").out, "no game has been saved as 'none'");
    assert_has(run("echo save a | softwind-tool play --saves commands").out,
               "\"refused\":\"cannot save in commands: ");
}

TEST(memory_holds_256_games_whose_names_can_be_used_again)
{
    write_text("level.ini", "[level]\nrow = @.");
    const char *out = run("awk 'BEGIN { while (i++ < 257) print \"save\", i; print \"save 1\" }' | "
                          "softwind-tool play --level level.ini | grep -n refused | cut -c -90")
                          .out;
    assert_int_equal(count_in(out, "\n"), 1);
    assert_has(out, "258:");
    assert_has(out, "at most 256 games");
}

TEST(a_saved_game_is_not_loaded_without_its_mods)
{
    write_text("a/a.ini", "[depth 2]\nwind = 9");
    write_text("b c/b.ini", "[depth 3]\nwind = 9");
    run("echo save x | softwind-tool play --saves s --data a --data 'b c'");
    assert_has(run("echo load x | softwind-tool play --saves s --data a").out, "/b%20c\"");
    assert_lacks(run("echo load x | softwind-tool play --saves s --data a --data 'b c'").out,
                 "refused");
}

TEST(every_seed_also_comes_as_a_string)
{
    static const char *const commands[] = {"play", "map --json",
                                           "bot --json --skill reckless --level level.ini",
                                           "bot --json --rooms"};
    write_text("level.ini", "[level]\nway-down = wins\nrow = @>");
    for (size_t i = 0; i < sizeof commands / sizeof *commands; i++)
        assert_has(run(format("softwind-tool %s --seed 18446744073709551615", commands[i])).out,
                   "\"seed\":18446744073709551615,\"seed_text\":\"18446744073709551615\"");
}

TEST(a_bot_is_told_when_a_move_is_sure_to_kill)
{
    const char *out = play("row = @..p\nplace = p monster page count=1", "");
    assert_has(out, "\"lethal\":false,\"fatal\":false");
    assert_has(run("yes wait | head -n 60 | softwind-tool play --level level.ini").out,
               "\"lethal\":true,\"fatal\":true");
}

TEST(a_bot_is_told_when_the_fight_is_in_another_room)
{
    const char *out = play("row = @.....pp\nplace = p monster page habit=stays\n"
                           "[room Porch]\narea = 0,0 to 2,0\n"
                           "[room Hall]\narea = 3,0 to 7,0\nbrisk = 9",
                           "east\neast\neast\nwest\n");
    assert_has(line_of(out, 3), "\"elsewhere\":false");
    assert_has(line_of(out, 4), "\"elsewhere\":true");
}

TEST(a_bot_is_told_which_way_a_monster_circles)
{
    assert_lacks(play("row = @..s\nplace = s monster pink-slime", ""), "circles");
    assert_has(play("row = @..s\nplace = s monster elder-twin", ""), "\"circles\":\"clockwise\"");
    assert_has(play("row = @..s\nplace = s monster younger-twin", ""),
               "\"circles\":\"anticlockwise\"");
}

TEST(commands_that_cannot_be_read_are_not_taken_for_an_empty_script)
{
    assert_refused("softwind-tool play <. >/dev/null", 1,
                   "cannot read the commands: Is a directory");
}
