/* The bots that think ahead buy things and use tools, though they know none by name. */
#include "bots/room.h"
#include "support/scene.h"

static bool planner_uses(const sw_kind *tool)
{
    enum { MOST_ROOMS = 300 };
    const sw_kind *const pack[] = {tool, NULL};
    bool used = false;
    for (uint64_t seed = 1; seed <= MOST_ROOMS && !used; seed++) {
        sw_errors errors = {0};
        sw_bot bot;
        sw_game *game = sw_game_new(
            content(),
            (sw_setup){seed, .depth = 4 + (int)(seed % 5), .one_fight = true, .pack = pack},
            &errors);
        assert_true(sw_bot_open(&bot, SW_PLANNER, content(), seed) && game);
        used = sw_bot_play_room(&bot, game).uses > 0;
        sw_bot_close(&bot);
        sw_game_free(game);
    }
    return used;
}

TEST(planner_finds_a_use_for_every_tool)
{
    const sw_kind *tool;
    for (int i = 0; (tool = sw_content_kind(content(), i)) != NULL; i++)
        if (tool->slot == SW_TOOL_SLOT && !tool->improves && !planner_uses(tool))
            FAIL("%s was never used", sw_kind_id(tool));
}

/* Returns the Favour that it spent in its first turns. */
static int shop(sw_skill skill, int health)
{
    sw_game *game = given("@..d\nplace = d dressmaker");
    sw_bot *bot = hire(skill, 1);
    world()->run.favour = 100;
    her()->body.health = health;
    play("wait");
    for (int i = 0; i < 8; i++)
        assert_int_equal(sw_game_submit(game, sw_bot_choose(bot, view())).outcome, SW_DONE);
    return world()->run.spent;
}

TEST(planner_and_expert_buy_and_mend_only_when_hurt)
{
    const int mending = kind_of(SW_LOOT, "mending")->index;
    assert_int_equal(shop(SW_CAREFUL, 20), 0);
    assert_true(shop(SW_EXPERT, 20) > 0);
    assert_true(shop(SW_PLANNER, 20) > 0);
    assert_int_equal(world()->run.bought[mending], 0);
    shop(SW_PLANNER, 8);
    assert_true(world()->run.bought[mending] > 0);
}
