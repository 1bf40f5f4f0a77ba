/* Whole runs. tests/README has the table of wins, which takes too long to be a test. */
#include "bots/bot.h"
#include "softwind/hindsight.h"
#include "support/scene.h"

static void free_hindsight(void *hindsight)
{
    sw_hindsight_free(hindsight);
}

static sw_hindsight *play_out(sw_skill skill, uint64_t seed, int depth)
{
    sw_game *game = start((sw_setup){.seed = seed, .depth = depth});
    sw_bot *bot = hire(skill, seed);
    sw_hindsight *hindsight = at_end(free_hindsight, sw_hindsight_new(game));
    for (int commands = 1; status()->fate == SW_PLAYING; commands++) {
        const sw_command command = sw_bot_choose(bot, view());
        assert_int_equal(sw_game_submit(game, command).outcome, SW_DONE);
        sw_hindsight_note(hindsight, game, command);
        assert_in_range(commands, 1, 10000);
        if (commands % 50 == 0)
            assert_sound();
    }
    return hindsight;
}

TEST(every_run_ends_and_no_bot_is_ever_refused)
{
    static const sw_skill skills[] = {SW_RANDOM, SW_RECKLESS, SW_RUSHER};
    EACH_SEED (seed, (uint64_t)quick_or_soak(6, 150))
        play_out(skills[seed % 3], seed, 1);
}

TEST(most_careful_deaths_could_have_been_avoided_in_the_last_five_turns)
{
    int deaths = 0;
    int avoidable = 0;
    EACH_SEED (seed, (uint64_t)quick_or_soak(5, 200)) {
        /* It starts deep and with nothing, so that a few runs are enough to have a death. */
        const sw_hindsight *hindsight = play_out(SW_CAREFUL, seed, 7);
        if (status()->fate != SW_DEAD)
            continue;
        deaths++;
        avoidable += sw_hindsight_search(hindsight).turns_back > 0;
    }
    print_message("avoidable deaths: %d of %d\n", avoidable, deaths);
    /* A handful of deaths cannot show a majority, so that is left to the soak. */
    assert_true(2 * avoidable > quick_or_soak(0, deaths));
}
