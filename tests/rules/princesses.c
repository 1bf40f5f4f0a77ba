#include "softwind/wares.h"
#include "support/scene.h"

static void as(const char *id, const char *drawing)
{
    given_with((sw_setup){.princess = kind_of(SW_PLAYER, id)}, drawing);
}

TEST(the_first_goes_down_unless_another_is_named_and_stays_herself_below)
{
    given("@>");
    assert_string_equal(sw_kind_id(status()->princess), "princess");
    as("ballerina", "@>");
    play("east, descend");
    assert_string_equal(sw_kind_id(status()->princess), "ballerina");
    assert_int_equal(status()->body.limit, kind_of(SW_PLAYER, "ballerina")->health);
}

TEST(a_setup_that_names_no_princess_or_overfills_her_pack_is_refused)
{
    sw_errors errors = {0};
    const sw_kind *fan = kind_of(SW_LOOT, "fan");
    assert_null(sw_game_new(content(), (sw_setup){.princess = fan}, &errors));
    assert_has(errors.lines[0], "'fan' is not a princess");
    assert_null(
        sw_game_new(content(), (sw_setup){.pack = (const sw_kind *[]){fan, fan, NULL}}, &errors));
    assert_has(errors.lines[1], "no place in her pack for 'fan'");
}

TEST(the_dowager_never_leaps_but_raps_the_whole_ring_back)
{
    as("dowager", "Os..@..S.");
    carry("slippers");
    assert_has(submit("leap east").reason, "do not leap");
    play("use cane");
    assert_map("....@...S");
}

TEST(a_rap_puts_off_their_marks_and_a_kill_wins_it_back)
{
    const sw_kind *cane = kind_of(SW_LOOT, "cane");
    as("dowager", "@..p.");
    play("3 wait");
    assert_non_null(sw_view_marker(view(), status()->at, 0));
    play("use cane");
    assert_int_equal(status()->body.health, status()->body.limit);
    assert_int_equal(sw_view_charges(view(), cane), cane->charges - 1);
    as("dowager", "@..sO");
    play("use cane");
    assert_int_equal(sw_view_charges(view(), cane), cane->charges);
}

TEST(the_dowager_is_offered_nothing_that_needs_a_leap)
{
    EACH_SEED (seed, 100) {
        given_with((sw_setup){seed, .princess = kind_of(SW_PLAYER, "dowager")}, "@");
        for (int i = 0; i < SW_STOCK_SIZE; i++) {
            const sw_description rules =
                sw_view_describe_effect(view(), world()->run.stock.kinds[i]);
            assert_null(strstr(rules.text, "a leap"));
        }
    }
}

TEST(the_ballerina_leaps_over_one_monster_and_lands_another_in_a_pit)
{
    as("ballerina", "@S..sO");
    play("leap east");
    assert_int_equal(count_of(SW_MONSTER), 1);
    assert_at(status()->at, 2, 0);
    assert_int_equal(status()->leaps, status()->leap_limit);
}

TEST(the_debutante_leads_them_in_and_cannot_back_them_in)
{
    as("debutante", "sO.@.");
    play("east");
    assert_map("....@");
    as("debutante", "Os..@");
    play("west");
    assert_map("Os.@.");
}

TEST(the_debutante_pushes_or_slaps_but_never_stabs)
{
    as("debutante", "@BO");
    play("east");
    assert_map("@..");
    as("debutante", "@B");
    her()->body.strength = 50;
    play("east");
    assert_int_equal(the(SW_MONSTER)->body.health, 499);
}

TEST(the_debutante_can_push_her_way_out_of_a_dead_end)
{
    as("debutante", "@B...");
    play("east");
    assert_map("@.B..");
    play("2 east");
    assert_map(".@.B.");
}

TEST(regalia_that_she_starts_with_are_described_too)
{
    with_data("[player princess]\nstarts-with = coronet");
    assert_has(sw_content_describe_rules(content(), kind_of(SW_PLAYER, "princess")).text,
               "You start with a coronet: all marks go off twice");
}
