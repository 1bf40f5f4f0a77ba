#include "softwind/preview.h"
#include "bots/moves.h"
#include "support/scene.h"

static const sw_preview *preview_of(sw_command command)
{
    static sw_preview preview;
    sw_view_preview(view(), command, &preview);
    return &preview;
}

static sw_command command_for(const char *words)
{
    sw_errors errors = {0};
    sw_command command;
    assert_true(sw_command_parse(content(), words, &command, &errors));
    return command;
}

TEST(it_shows_where_monsters_will_stand_and_what_will_die)
{
    given("@..sO\n"
          "..S..");
    const sw_preview *preview = preview_of(command_for("east"));
    assert_int_equal(preview->forecast.favour, 1);
    assert_int_equal(preview->loss_count, 1);
    assert_int_equal(preview->losses[0].id, thing_at(3, 0)->id);
    assert_int_equal(preview->losses[0].at.x, 4);
    assert_true(preview->losses[0].loss == SW_DIES && preview->losses[0].sure);
    assert_int_equal(preview->move_count, 1);
    assert_int_equal(status()->turn, 0);
    play("east");
    assert_true(sw_same_point(preview->moves[0].to, where(the(SW_MONSTER))));
}

TEST(a_move_that_cannot_be_made_shows_nothing)
{
    given("@..s");
    const sw_preview *preview = preview_of(command_for("west"));
    assert_false(preview->forecast.possible);
    assert_int_equal(preview->move_count + preview->mark_count + preview->loss_count, 0);
}

TEST(a_tool_has_a_forecast_and_a_preview)
{
    with_data("[loot crook]\nglyph = ?\nslot = tool\ncharges = 1\neffect = hook 2");
    given("@.OS");
    carry("crook");
    const sw_preview *preview = preview_of(command_for("use crook 3 0"));
    assert_string_equal(preview->forecast.effect, "kills sack");
    assert_int_equal(preview->loss_count, 1);
}

TEST(a_push_that_only_a_memory_stops_is_not_sure)
{
    given("........\n.@.S.b..\n........\nlight = 4\nplace = b block railing");
    the(SW_MONSTER)->mind.stuck = true;
    carry("sash");
    play("west");
    const sw_preview *preview = preview_of(command_for("east"));
    assert_at(preview->moves[0].to, 4, 1);
    assert_false(preview->moves[0].sure);
}

TEST(nor_is_a_ride_to_where_the_ground_may_bring_an_unseen_monster)
{
    for (int light = 4; light <= 7; light += 3) {
        given(format(".......\n@.S....\n.......\nlight = %d\n"
                     "place = S monster sack\nplace = S terrain east-belt",
                     light));
        the(SW_MONSTER)->mind.stuck = true;
        carry("fan"); /* only to bring the view up to date */
        const sw_preview *preview = preview_of(command_for("wait"));
        assert_at(preview->moves[0].to, 3, 1);
        assert_int_equal(preview->moves[0].sure, light == 7);
    }
}

static bool marks_her(const sw_preview *preview)
{
    for (int i = 0; i < preview->mark_count; i++)
        if (sw_same_point(preview->marks[i].at, preview->forecast.at))
            return true;
    return false;
}

static int in_sight(void)
{
    int count = 0;
    SW_EACH_OF (monster, &world()->objects, SW_MONSTER)
        count += sw_view_tile(view(), where(monster)).lit;
    return count;
}

/* A monster that she has not seen may get in the way, so only whole companies in sight count. */
TEST(what_it_is_sure_of_comes_true)
{
    int moves = 0;
    int struck = 0;
    EACH_SEED (seed, (uint64_t)quick_or_soak(40, 2000)) {
        sw_game *game = start((sw_setup){seed, .depth = 1 + (int)(seed % 9), .one_fight = true});
        sw_bot *bot = hire(SW_RECKLESS, seed);
        for (int turn = 0; turn < 30 && status()->fate == SW_PLAYING; turn++) {
            const sw_command command = sw_bot_choose(bot, view());
            const sw_preview *preview = preview_of(command);
            const bool known = in_sight() == count_of(SW_MONSTER) && !preview->forecast.unknown;
            const int health = her()->body.health;
            sw_game_submit(game, command);
            if (!known || status()->fate != SW_PLAYING || status()->depth != 1 + (int)(seed % 9))
                continue;
            for (int i = 0; i < preview->move_count; i++) {
                const sw_object *monster = sw_find(world(), preview->moves[i].id);
                if (!monster || !preview->moves[i].sure)
                    continue;
                if (!sw_same_point(where(monster), preview->moves[i].to))
                    FAIL("%s %d,%d -> %d,%d but %d,%d %s her %d,%d\n%s %s %s",
                         sw_kind_id(monster->kind), preview->moves[i].from.x,
                         preview->moves[i].from.y, preview->moves[i].to.x, preview->moves[i].to.y,
                         where(monster).x, where(monster).y, sw_command_format(command).text,
                         status()->at.x, status()->at.y, map_now(), heard(),
                         sw_view_line(view(), 0)->text);
                moves++;
            }
            for (int i = 0; i < preview->loss_count; i++)
                assert_true(!preview->losses[i].sure || !sw_find(world(), preview->losses[i].id));
            if (marks_her(preview) && preview->forecast.least > 0)
                struck += her()->body.health < health;
        }
    }
    assert_true(moves > 100 && struck > 0);
}
