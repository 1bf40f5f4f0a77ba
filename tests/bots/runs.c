/* Whole runs. tests/README has the table of wins, which takes too long to be a test. */
#include "bots/bot.h"
#include "bots/moves.h"
#include "rules/action.h"
#include "support/scene.h"

enum { HINDSIGHT = 3, LINES = SW_MOVES * SW_MOVES * SW_MOVES * SW_MOVES };

static sw_world *before[HINDSIGHT];

/* Leaves the worlds of its last turns in `before`, and returns which is the oldest. */
static int play_out(sw_skill skill, uint64_t seed, int depth)
{
    sw_game *game = start((sw_setup){.seed = seed, .depth = depth});
    sw_bot *bot = hire(skill, seed);
    int commands = 0;
    for (int i = 0; i < HINDSIGHT; i++)
        before[i] = scratch(sizeof(sw_world));
    while (status()->fate == SW_PLAYING) {
        sw_world_copy(before[commands++ % HINDSIGHT], world());
        assert_int_equal(sw_game_submit(game, sw_bot_choose(bot, view())).outcome, SW_DONE);
        assert_in_range(commands, 1, 10000);
        if (commands % 50 == 0)
            assert_sound();
    }
    game->bus.subscription_count = 1; /* the levers alone */
    return commands % HINDSIGHT;
}

TEST(every_run_ends_and_no_bot_is_ever_refused)
{
    static const sw_skill skills[] = {SW_RANDOM, SW_RECKLESS, SW_RUSHER};
    EACH_SEED (seed, (uint64_t)quick_or_soak(6, 150))
        play_out(skills[seed % 3], seed, 1);
}

/* With the same dice, some other three moves would have left her alive, and alive a turn later. */
static bool could_have_lived(const sw_world *then)
{
    for (int line = 0; line < LINES; line++) {
        int moves = line;
        int turns = 0;
        sw_world_copy(world(), then);
        for (; turns <= HINDSIGHT && !sw_is_over(world()) &&
               !sw_refusal(world(), sw_move(moves % SW_MOVES));
             turns++, moves /= SW_MOVES)
            sw_play_turn(world(), sw_move(moves % SW_MOVES));
        if (turns > HINDSIGHT && !sw_is_over(world()))
            return true;
    }
    return false;
}

TEST(most_careful_deaths_could_have_been_avoided_in_the_last_three_turns)
{
    int deaths = 0;
    int avoidable = 0;
    EACH_SEED (seed, (uint64_t)quick_or_soak(5, 200)) {
        /* It starts deep and with nothing, so that a few runs are enough to have a death. */
        const int oldest = play_out(SW_CAREFUL, seed, 7);
        if (status()->fate != SW_DEAD || before[oldest]->run.depth != status()->depth)
            continue;
        deaths++;
        avoidable += could_have_lived(before[oldest]);
    }
    print_message("avoidable deaths: %d of %d\n", avoidable, deaths);
    /* A handful of deaths cannot show a majority, so that is left to the soak. */
    assert_true(2 * avoidable > quick_or_soak(0, deaths));
}
