/* Reserves, titles, and what depth adds to a household's members. */
#include "dungeon/traits.h"
#include "rules/room_fight.h"
#include "support/scene.h"

/* A fight with two pages, of whom one step east kills the first. */
static sw_fight *fight_with_reserves(int count)
{
    given("..@..pO....\n"
          "....p......\n"
          "...........\n"
          "[room A]\narea = 0,0 to 10,2");
    sw_fight *fight = &world()->progress.fights[0];
    sw_create_fight(world(), 0, 20);
    fight->reserves = (sw_reserves){.count = count, .threat = 2, .entrance = {10, 2}};
    for (int i = 0; i < count; i++)
        fight->reserves.kinds[i] = kind_of(SW_MONSTER, "sweeper");
    reload();
    return &world()->progress.fights[0];
}

TEST(a_reserve_takes_the_place_of_a_marker_that_falls_from_the_way_onward)
{
    const sw_fight *fight = fight_with_reserves(2);
    play("east");
    assert_said("Enter a sweeper");
    assert_int_equal(fight->stage, SW_FIGHT_ON);
    assert_int_equal(status()->fight.reserves, 1);
    assert_map("...@......w\n"
               ".....p.....\n"
               "...........");
}

TEST(nobody_comes_while_the_fight_is_full)
{
    fight_with_reserves(2);
    play("west");
    assert_int_equal(count_of(SW_MONSTER), 2);
    assert_int_equal(status()->fight.reserves, 2);
}

TEST(the_forecast_pays_for_the_room_only_if_nobody_is_to_come)
{
    for (int waiting = 0; waiting < 2; waiting++) {
        fight_with_reserves(waiting);
        play("west");
        const sw_command east = {.type = SW_COMMAND_STEP, .direction = SW_EAST};
        play("east");
        const int promised = sw_view_forecast(view(), east).favour;
        play("east");
        assert_int_equal(status()->favour, promised);
        assert_int_equal(promised > 1, waiting == 0);
    }
}

TEST(a_title_gives_its_trait_is_announced_once_and_is_saved)
{
    given("@..p.....");
    the(SW_MONSTER)->title = sw_find_title(&content()->court, "gliding");
    reload();
    play("east");
    assert_map(".@....p..");
    assert_said("Presenting the Gliding page, who flinches three tiles.");
    assert_string_equal(thing_at(6, 0)->title, "Gliding");
    assert_has(sw_view_describe(view(), thing_at(6, 0)).text, "who flinches three tiles");
    reload();
    play("wait");
    assert_null(strstr(said(), "Presenting"));
}

TEST(depth_adds_to_the_members_of_households_and_to_nobody_else)
{
    with_data(
        "[depth 1]\nextra-damage = 5\nextra-health = 7\n[monster sweeper]\nhousehold = none\n");
    start((sw_setup){.seed = 1});
    reload();
    int members = 0;
    SW_EACH_OF (monster, &world()->objects, SW_MONSTER) {
        members += monster->kind->household != NULL;
        assert_int_equal(monster->body.limit,
                         monster->kind->health + (monster->kind->household ? 7 : 0));
    }
    assert_true(members > 0);
    assert_int_equal(sw_mark_damage(world(), kind_of(SW_MONSTER, "page")).low, 7);
    assert_int_equal(sw_mark_damage(world(), kind_of(SW_MONSTER, "sweeper")).low, 2);
}
