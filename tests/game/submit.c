#include "softwind/save.h"
#include "support/scene.h"

static void assert_changes_nothing(sw_game *game, sw_command command, sw_outcome expected)
{
    sw_game *before = memcpy(scratch(sizeof *game), game, sizeof *game);
    const sw_answer answer = sw_game_submit(game, command);
    assert_int_equal(answer.outcome, expected);
    assert_true(*answer.reason);
    assert_memory_equal(before, game, sizeof *game);
}

TEST(a_refusal_or_a_question_changes_nothing)
{
    sw_game *game = given("@..f");
    assert_changes_nothing(game, (sw_command){.type = SW_COMMAND_STEP}, SW_REFUSED);
    assert_changes_nothing(game, (sw_command){.type = SW_COMMAND_DESCEND}, SW_REFUSED);
    assert_changes_nothing(game, (sw_command){.type = SW_COMMAND_USE}, SW_REFUSED);
    assert_changes_nothing(game, (sw_command){.type = SW_COMMAND_JUMP, .depth = 2}, SW_REFUSED);
    assert_changes_nothing(game, (sw_command){.type = (sw_command_type)99}, SW_REFUSED);
    assert_changes_nothing(game, (sw_command){.type = SW_COMMAND_ABANDON}, SW_NEEDS_CONFIRMATION);
}

TEST(a_command_reads_back_from_its_words)
{
    static const char *const commands[] = {"north",
                                           "wait",
                                           "descend",
                                           "use antidote",
                                           "use folding-screen 3 4",
                                           "drop veil",
                                           "choose fan",
                                           "leap west",
                                           "abandon",
                                           "jump 3",
                                           "place monster death-fly 3 4"};
    for (int i = 0; i < SW_COUNT(commands); i++) {
        sw_errors errors = {0};
        sw_command command;
        assert_true(sw_command_parse(content(), commands[i], &command, &errors));
        const sw_command_text words = sw_command_format(command);
        assert_string_equal(words.text, commands[i]);
    }
}

TEST(a_random_player_never_breaks_an_invariant)
{
    EACH_SEED (seed, (uint64_t)quick_or_soak(30, 1000)) {
        sw_random random = sw_random_stream(seed, 99);
        sw_game *game = start((sw_setup){.seed = seed, .depth = 1 + (int)(seed % 10)});
        equip_at_random(&random);
        for (int i = 0; i < 500 && status()->fate == SW_PLAYING; i++) {
            sw_game_submit(game, random_command(&random));
            assert_sound();
        }
        assert_true(status()->turn > 0);
    }
}

TEST(nor_does_a_developer_who_places_anything_anywhere)
{
    EACH_SEED (seed, (uint64_t)quick_or_soak(40, 2000)) {
        sw_random random = sw_random_stream(seed, 99);
        sw_game *game = given_with((sw_setup){.seed = seed, .developer = true, .practice = true},
                                   ".....\n..@..\n.....\n.....");
        equip_at_random(&random);
        for (int i = 0; i < 200; i++) {
            sw_command placing = {.type = SW_COMMAND_PLACE};
            placing.kind =
                sw_content_kind(content(), sw_roll(&random, 0, content()->kind_count - 1));
            placing.at.x = sw_roll(&random, -1, 5);
            placing.at.y = sw_roll(&random, -1, 4);
            sw_game_submit(game, i % 4 ? random_command(&random) : placing);
            assert_sound();
        }
    }
}

TEST(the_checker_notices_a_broken_game)
{
    sw_errors errors = {0};
    sw_game *game = given("@=S");
    sw_put(world(), the(SW_MONSTER), (sw_point){1, 0});
    assert_false(sw_game_check(game, &errors));
    assert_has(errors.lines[0], "two solid things share a tile");
}

TEST(two_games_run_side_by_side_and_a_seed_is_one_game)
{
    sw_game *first = start((sw_setup){.seed = 4});
    sw_game *other = start((sw_setup){.seed = 5});
    sw_game *twin = start((sw_setup){.seed = 4});
    sw_random random = sw_random_stream(1, 1);
    for (int i = 0; i < 300; i++) {
        const sw_command command = random_command(&random);
        sw_game_submit(first, command);
        sw_game_submit(other, command);
        sw_game_submit(twin, command);
    }
    assert_string_equal(at_end(free, sw_game_save(first, NULL, 0)),
                        at_end(free, sw_game_save(twin, NULL, 0)));
}

TEST(a_developer_sees_everything)
{
    given_with((sw_setup){.developer = true}, "@#xM\nplace = x announcer Boo.");
    assert_int_equal(sw_kind_class(thing_at(2, 0)->kind), SW_ANNOUNCER);
    assert_ptr_equal(thing_at(3, 0)->kind, kind_of(SW_MONSTER, "mimic"));
    play("jump 4");
    assert_non_null(sw_view_link(view(), 0));
    start((sw_setup){0});
    assert_null(sw_view_link(view(), 0));
}

TEST(in_practice_a_defeat_only_restarts_the_room)
{
    given_with((sw_setup){.practice = true},
               "@k+.k^\n[room A]\narea = 0,0 to 1,0\n[room B]\narea = 3,0 to 5,0");
    play("4 east");
    her()->body.health = 1;
    play("east");
    assert_int_equal(status()->fate, SW_PLAYING);
    assert_map("..+@k^");
    assert_int_equal(status()->keys, 1);
    assert_int_equal(status()->body.health, 20);
}
