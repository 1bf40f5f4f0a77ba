/* A decree that changes no decision is only something more to read. */
#include <limits.h>

#include "dungeon/traits.h"
#include "player/observe.h"
#include "support/scene.h"

enum { MOST_TURNS = 20, LEAST_PERCENT = 4 };

/* Totals mean nothing if SEED asks for one seed alone. */
static bool is_one_seed(void)
{
    const char *seed = getenv("SEED");
    return seed && *seed;
}

static void proclaim(sw_game *game, const sw_kind *decree)
{
    sw_builder_decree(game->builder, 1, decree);
    sw_refresh_traits(world());
    sw_view_observe(&game->view, world());
}

/* The planner plays fights under the decree. On each turn in the room a copy of it, with the same
 * dice, also chooses as if there were none. Returns how often they differ, in percent. The quick
 * run stops once it has seen enough. */
static int percent_changed(const sw_kind *decree)
{
    int turns = 0;
    int changed = 0;
    EACH_SEED (seed, (uint64_t)quick_or_soak(30, 100)) {
        if (changed >= quick_or_soak(10, INT_MAX))
            continue;
        sw_game *game = start((sw_setup){seed, .depth = 1 + (int)(seed % 8), .one_fight = true});
        sw_bot *bot = hire(SW_PLANNER, seed);
        while (status()->turn < MOST_TURNS && status()->fate == SW_PLAYING &&
               world()->progress.fights[1].stage != SW_FIGHT_CLEARED) {
            sw_bot unaware = *bot;
            proclaim(game, NULL);
            const sw_command without = sw_bot_choose(&unaware, view());
            proclaim(game, decree);
            const sw_command with = sw_bot_choose(bot, view());
            turns += *status()->decree != '\0';
            changed += with.type != without.type || with.direction != without.direction;
            assert_int_equal(sw_game_submit(game, with).outcome, SW_DONE);
        }
    }
    print_message("%s changes %d of %d moves\n", decree->id.text, changed, turns);
    return 100 * changed / sw_max(1, turns);
}

TEST(fourteen_decrees_are_generated_and_each_changes_the_planners_moves)
{
    const sw_kind *kind;
    int decrees = 0;
    int least = 100;
    for (int i = 0; (kind = sw_content_kind(content(), i)) != NULL; i++) {
        if (kind->class_ != SW_ANNOUNCER || !kind->depths.high)
            continue;
        assert_int_equal(kind->depths.low, 1);
        least = sw_min(least, percent_changed(kind));
        decrees++;
    }
    assert_int_equal(decrees, 14);
    assert_true(least >= LEAST_PERCENT || is_one_seed());
}
