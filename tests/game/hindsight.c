#include "softwind/hindsight.h"

#include "player/observe.h"
#include "softwind/forecast.h"
#include "support/scene.h"

static void free_hindsight(void *hindsight)
{
    sw_hindsight_free(hindsight);
}

static sw_hindsight *wait_for_death(sw_game *game, int health)
{
    const sw_command wait = {.type = SW_COMMAND_WAIT, .confirmed = true};
    her()->body.health = her()->body.limit = health;
    sw_view_observe(&game->view, world());
    sw_hindsight *hindsight = at_end(free_hindsight, sw_hindsight_new(game));
    while (status()->fate == SW_PLAYING) {
        assert_in_range(status()->turn, 0, 200);
        sw_game_submit(game, wait);
        sw_hindsight_note(hindsight, game, wait);
    }
    return hindsight;
}

/* A game that asks nothing has found no move lethal. */
static void assert_they_save_her(const sw_hindsight *hindsight, sw_saving_moves found)
{
    const int died = status()->turn;
    sw_game *game = adopt(sw_hindsight_rewind(hindsight, found.turns_back));
    assert_int_equal(status()->turn, died - found.turns_back);
    for (int i = 0; i < found.count; i++)
        assert_int_equal(sw_game_submit(game, found.moves[i]).outcome, SW_DONE);
    assert_int_not_equal(status()->fate, SW_DEAD);
    if (found.moves[found.count - 1].type != SW_COMMAND_DESCEND)
        assert_int_equal(status()->turn, died + SW_HINDSIGHT_MARGIN);
}

TEST(a_step_off_the_mark_would_have_saved_her)
{
    const sw_hindsight *hindsight = wait_for_death(given(".......\n.@..p..\n......."), 1);
    const sw_saving_moves found = sw_hindsight_search(hindsight);
    assert_int_equal(found.turns_back, 1);
    assert_int_equal(found.instead_of.type, SW_COMMAND_WAIT);
    assert_they_save_her(hindsight, found);
}

TEST(nothing_saves_her_from_poison_but_an_antidote)
{
    for (int cure = 0; cure <= 1; cure++) {
        sw_game *game = given("@....");
        if (cure)
            carry("antidote");
        her()->body.poison = 99;
        const sw_saving_moves found = sw_hindsight_search(wait_for_death(game, 40));
        assert_int_equal(found.turns_searched, cure ? 1 : SW_HINDSIGHT_TURNS);
        assert_int_equal(found.turns_back, cure);
        assert_ptr_equal(found.moves[0].kind, cure ? kind_of(SW_LOOT, "antidote") : NULL);
    }
}

TEST(the_stairs_would_have_saved_her)
{
    sw_game *game = given("@>B");
    play("east");
    const sw_saving_moves found = sw_hindsight_search(wait_for_death(game, 1));
    assert_int_equal(found.moves[0].type, SW_COMMAND_DESCEND);
}

/* The brute misses now and then, and the real dice would show when. */
TEST(it_does_not_count_on_luck)
{
    EACH_SEED (seed, 10) {
        sw_game *game = given_with((sw_setup){.seed = seed}, "@B");
        assert_int_equal(sw_hindsight_search(wait_for_death(game, 1)).turns_back, 0);
    }
}

TEST(giving_up_is_not_searched)
{
    sw_game *game = given("@..");
    const sw_command abandon = {.type = SW_COMMAND_ABANDON, .confirmed = true};
    sw_hindsight *hindsight = at_end(free_hindsight, sw_hindsight_new(game));
    sw_game_submit(game, abandon);
    sw_hindsight_note(hindsight, game, abandon);
    assert_int_equal(sw_hindsight_search(hindsight).turns_searched, 0);
    assert_null(sw_hindsight_rewind(hindsight, 2));
}

TEST(whatever_it_finds_in_a_real_run_saves_her)
{
    int avoidable = 0;
    EACH_SEED (seed, (uint64_t)quick_or_soak(8, 200)) {
        sw_game *game = start((sw_setup){.seed = seed, .depth = 7, .edicts = (int)(seed % 13)});
        sw_bot *bot = hire(SW_RECKLESS, seed);
        sw_hindsight *hindsight = at_end(free_hindsight, sw_hindsight_new(game));
        while (status()->fate == SW_PLAYING) {
            const sw_command command = sw_bot_choose(bot, view());
            assert_int_equal(sw_game_submit(game, command).outcome, SW_DONE);
            sw_hindsight_note(hindsight, game, command);
        }
        const sw_saving_moves found = sw_hindsight_search(hindsight);
        avoidable += found.turns_back > 0;
        if (found.turns_back)
            assert_they_save_her(hindsight, found);
    }
    assert_true(avoidable > 0);
}
