#include "support/scene.h"

static void carrying(const char *id, const char *drawing)
{
    given(drawing);
    carry(id);
}

static int carried(const char *id)
{
    return sw_view_carried(view(), kind_of(SW_LOOT, id));
}

TEST(a_fan_makes_all_nearby_flinch_and_is_refilled_on_descending)
{
    carrying("fan", "OS..@..SO\n####>####");
    play("use fan");
    assert_int_equal(count_of(SW_MONSTER), 0);
    play("use fan");
    assert_has(submit("use fan").reason, "spent");
    play("south, descend");
    assert_int_equal(sw_view_charges(view(), kind_of(SW_LOOT, "fan")), 2);
}

TEST(a_hook_drags_one_blind_and_needs_a_target)
{
    carrying("hook", "@O.S");
    assert_has(submit("use hook 2 0").reason, "nothing in sight");
    play("use hook 3 0");
    assert_map("@...");
}

TEST(a_glove_makes_a_ring_one_but_not_the_hosts)
{
    carrying("glove", "@..S#K\n######\nplace = K monster host");
    play("use glove 3 0, wait");
    assert_at(where(object_at(1, 0)), 1, 0);
    carrying("glove", "@..K\nplace = K monster host");
    assert_int_equal(submit("use glove 3 0").outcome, SW_REFUSED);
}

TEST(a_mirror_swaps_places_but_never_across_a_gap)
{
    carrying("mirror", "@..S");
    play("use mirror 3 0");
    assert_map("S..@");
    carrying("mirror", "@O.S");
    assert_int_equal(submit("use mirror 3 0").outcome, SW_REFUSED);
}

TEST(a_baton_advances_the_spikes)
{
    carrying("baton", "@^");
    play("use baton");
    assert_int_equal(the(SW_SPIKES)->state, SW_RAISED);
}

TEST(a_dress_form_draws_their_aim)
{
    carrying("dress-form", "......@.....p");
    world()->run.heading = SW_WEST;
    play("use dress form, 4 west, 3 wait");
    assert_at(where(the(SW_MONSTER)), 10, 0);
    assert_int_equal(status()->body.health, 20);
}

TEST(a_folding_screen_is_an_instant_corner)
{
    carrying("folding-screen", ".....\n@..S.\n.....");
    play("use folding screen 3 1, 2 east");
    assert_said("You hit the sack");
}

TEST(a_bell_pull_works_a_lever_in_sight)
{
    carrying("bell-pull", "@^../");
    play("use bell pull 4 0");
    assert_int_equal(the(SW_SPIKES)->state, SW_HELD);
}

TEST(a_hoop_skirt_widens_rings_and_a_veil_slows_first_counts)
{
    carrying("hoop-skirt", "@..S..");
    play("2 wait");
    assert_map("@...S.");
    carrying("veil", "@..p");
    assert_int_equal(thing_at(3, 0)->count, 5);
    play("6 wait");
    assert_int_equal(thing_at(3, 0)->count, 2);
}

TEST(iron_shoes_spare_her_but_not_monsters_and_cost_a_leap)
{
    carrying("iron-shoes", "@x.Sx\nplace = x spikes offset=2");
    play("east");
    assert_int_equal(count_in(heard(), "spiked"), 1);
    assert_int_equal(status()->body.health, 20);
    assert_int_equal(status()->leaps, 1);
}

TEST(slippers_leap_over_things_but_not_into_a_trap_for_good)
{
    carrying("slippers", "@=.O.");
    play("leap east");
    assert_map(".=@O.");
    assert_int_equal(submit("leap east").outcome, SW_REFUSED);
}

TEST(a_train_makes_the_tile_just_left_solid)
{
    carrying("train", "B@..");
    play("east");
    assert_map("B~@.");
    play("wait");
    assert_map("B.@.");
}

TEST(a_tiara_makes_sideways_flinches_blind_and_a_sceptre_makes_walls_hurt)
{
    carrying("tiara", "@..S\n...O");
    play("east");
    assert_int_equal(count_of(SW_MONSTER), 0);
    carrying("sceptre", "@..S");
    play("east");
    assert_int_equal(the(SW_MONSTER)->body.health, 496);
}

TEST(opera_glasses_show_mimics_and_curses)
{
    static const char drawing[] = "@=Mx\nplace = x decor pot curse=weakness";
    carrying("opera-glasses", drawing);
    assert_true(!thing_at(1, 0)->holds && thing_at(2, 0)->holds && thing_at(3, 0)->cursed);
    given(drawing);
    assert_true(!thing_at(2, 0)->holds && !thing_at(3, 0)->cursed);
}

TEST(what_is_used_once_works_and_is_gone)
{
    carrying("tonic", "@");
    play("use tonic");
    assert_true(status()->body.health >= 28 && !carried("tonic"));
    carrying("caltrops", "@..s.");
    play("use caltrops 3 0, east");
    assert_int_equal(count_of(SW_MONSTER), 0);
    carrying("snuff", "@..p");
    play("2 wait, use snuff");
    assert_int_equal(thing_at(3, 0)->count, 3);
    carrying("skeleton-key", "@>x\nway-down = barred\nplace = x way-down garden-door");
    play("use skeleton key");
    assert_true(thing_at(1, 0)->state == SW_RESTING && thing_at(2, 0)->state == SW_BARRED);
    given("@x\nplace = x loot locket");
    play("east");
    assert_int_equal(status()->body.limit, 23);
}

#define FOUR_TOOLS \
    "@1234=\nplace = 1 loot fan\nplace = 2 loot hook\nplace = 3 loot baton\nplace = 4 loot glove"

TEST(a_fourth_tool_stays_until_she_drops_one_which_swaps_them)
{
    given(FOUR_TOOLS);
    play("4 east");
    assert_true(!carried("glove") && strstr(heard(), "no-slot"));
    play("drop hook");
    assert_true(carried("glove") && !carried("hook"));
    assert_ptr_equal(the(SW_LOOT)->kind, kind_of(SW_LOOT, "hook"));
}

TEST(a_chest_offers_one_of_two_and_what_does_not_fit_lands_at_her_feet)
{
    given(FOUR_TOOLS);
    sw_object *chest = the(SW_CHEST);
    chest->offers[0] = kind_of(SW_LOOT, "mirror");
    chest->offers[1] = kind_of(SW_LOOT, "veil");
    world()->run.keys = 1;
    play("5 east");
    assert_null(thing_at(5, 0)->offers[0]);
    assert_int_equal(submit("choose veil").outcome, SW_REFUSED);
    play("east");
    assert_said("a mirror and a veil");
    assert_int_equal(submit("choose fan").outcome, SW_REFUSED);
    play("choose mirror");
    assert_int_equal(count_of(SW_LOOT), 2);
    assert_int_equal(submit("choose veil").outcome, SW_REFUSED);
}
