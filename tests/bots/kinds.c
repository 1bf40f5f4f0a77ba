/* Each member of a household must change how a good player walks. */
#include "bots/bot.h"
#include "bots/moves.h"
#include "support/scene.h"

/* Two markers and the monster in question, with spikes to use. */
static const char room[] = "place = H monster halberdier\n"
                           "...........\n"
                           ".^^....X...\n"
                           "...........\n"
                           ".../@..H..^\n"
                           "..........^\n"
                           "..!..X.p...\n"
                           "...........";

static const char *walk_among(const char *id, uint64_t seed)
{
    const char *walk = "";
    sw_game *game =
        given_with((sw_setup){.seed = seed}, format("place = X monster %s\n%s", id, room));
    sw_bot *bot = hire(SW_PLANNER, seed);
    sw_random random = sw_random_stream(seed, 0);
    for (int turn = 0; turn < 3; turn++) /* so that each seed is a different position */
        sw_game_submit(game, sw_move(sw_roll(&random, 0, SW_WAIT_MOVE)));
    for (int turn = 0; turn < 20 && count_of(SW_MONSTER) > 1 && status()->fate == SW_PLAYING;
         turn++) {
        const sw_command command = sw_bot_choose(bot, view());
        walk = format("%s%s,", walk, sw_command_format(command).text);
        sw_game_submit(game, command);
    }
    return walk;
}

TEST(the_planner_walks_differently_among_each_kind_than_among_harmless_twins_of_it)
{
    enum { SEEDS = 8 };
    for (int i = 0; i < content()->kind_count; i++) {
        const sw_kind kind = content()->kinds[i];
        bool changed = false;
        if (!kind.household)
            continue;
        with_data(format("[monster halberdier]\nhealth = 20\n[monster page]\nhealth = 20\n"
                         "[monster twin]\nglyph = x\ntemperament = calm\nhealth = %d\nstrength = "
                         "%d\nspeed = %d\nrecovery = %d\n",
                         kind.health, kind.strength, kind.speed, kind.recovery));
        for (uint64_t seed = 0; seed < SEEDS && !changed; seed++)
            changed = strcmp(walk_among(kind.id.text, seed), walk_among("twin", seed)) != 0;
        if (!changed)
            FAIL("the %s changes nothing", kind.name);
    }
}
