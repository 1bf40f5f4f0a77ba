/* What the fights are for: thinking ahead must pay, in Health and in Favour. */
#include "bots/moves.h"
#include "bots/room.h"
#include "rules/action.h"
#include "support/scene.h"

typedef struct totals {
    int rooms, harm, favour, unhurt;
} totals;

static const int depths[] = {1, 4, 8};

static totals play_rooms(sw_skill skill)
{
    totals sum = {0};
    for (int i = 0; i < SW_COUNT(depths); i++) {
        EACH_SEED (seed, (uint64_t)quick_or_soak(8, 300)) {
            sw_game *game = start((sw_setup){seed, .depth = depths[i], .one_fight = true});
            const sw_room_result result = sw_bot_play_room(hire(skill, seed), game);
            sum.rooms++;
            sum.harm += result.harm;
            sum.favour += result.favour;
            sum.unhurt += result.harm == 0;
        }
    }
    print_message("%s: %d harm and %d Favour in %d rooms, %d of them unhurt\n",
                  sw_skill_names[skill], sum.harm, sum.favour, sum.rooms, sum.unhurt);
    return sum;
}

/* The margins are loose because the sample is small. tests/README has the measured ratios. */
TEST(looking_ahead_costs_less_and_earns_more)
{
    const totals expert = play_rooms(SW_EXPERT);
    const totals careful = play_rooms(SW_CAREFUL);
    assert_true(2 * expert.unhurt > expert.rooms);
    assert_true(2 * careful.harm > 3 * expert.harm);
    assert_true(3 * careful.favour < 2 * expert.favour);
    assert_true(3 * play_rooms(SW_STABBER).favour < expert.favour);
    assert_true(3 * play_rooms(SW_RUSHER).favour < expert.favour);
}

enum {
    KEYS = SW_FIRST_LEAP,
    LOOPS = KEYS + KEYS * KEYS + KEYS * KEYS * KEYS + KEYS * KEYS * KEYS * KEYS,
    LOOP_TURNS = 40
};

/* Loops are numbered from 1 in bijective base five. A key that is refused counts as a wait. */
static void play_loop(int loop, const sw_world *start, totals *sum)
{
    int keys = loop;
    sw_world_copy(world(), start);
    for (int turn = 0; turn < LOOP_TURNS && !sw_is_over(world()); turn++) {
        const sw_command command = sw_move((keys - 1) % KEYS);
        keys = (keys - 1) / KEYS ? (keys - 1) / KEYS : loop;
        sw_play_turn(world(), sw_refusal(world(), command) ? sw_move(SW_WAIT_MOVE) : command);
    }
    sum->rooms++;
    sum->harm += sw_player(start)->body.health - her()->body.health;
    sum->favour += world()->run.favour - start->run.favour;
}

/* Has a bot walk her in, so that the loop starts where the fight does. */
static void enter_fight(uint64_t seed)
{
    sw_game *game = start((sw_setup){seed, .depth = depths[seed % 3], .one_fight = true});
    sw_bot *bot = hire(SW_CAREFUL, seed);
    while (!status()->fight.on && status()->turn < 50 && status()->fate == SW_PLAYING)
        sw_game_submit(game, sw_bot_choose(bot, view()));
    game->bus.subscription_count = 1; /* the levers alone: nobody is reading the crawl */
}

TEST(every_loop_of_up_to_four_keys_costs_more_health_than_it_earns_favour)
{
    static totals loops[LOOPS + 1];
    EACH_SEED (seed, (uint64_t)quick_or_soak(9, 300)) {
        enter_fight(seed);
        sw_world *start = scratch(sizeof *start);
        sw_world_copy(start, world());
        for (int loop = 1; loop <= LOOPS; loop++)
            play_loop(loop, start, &loops[loop]);
    }
    totals best = loops[1];
    for (int loop = 1; loop <= LOOPS; loop++)
        if (loops[loop].favour - loops[loop].harm > best.favour - best.harm)
            best = loops[loop];
    print_message("the best of %d loops loses %d Health for %d Favour in %d rooms\n", LOOPS,
                  best.harm, best.favour, best.rooms);
    assert_true(best.harm > best.favour);
}
