/* The officers of state, each in a drawing that has only what fells him. levels/arenas has their
 * real rooms. */
#include "support/scene.h"

static sw_object *meet(const char *id, const char *drawing)
{
    given(format("%s\nplace = X monster %s", drawing, id));
    SW_EACH_OF (monster, &world()->objects, SW_MONSTER)
        if (monster->kind == kind_of(SW_MONSTER, id))
            return monster;
    FAIL("no %s is drawn", id);
    return NULL;
}

static void wait_for_marks(const sw_object *officer)
{
    for (int turns = 0; !officer->mind.count_expired; turns++) {
        assert_true(turns < 9);
        play("wait");
    }
}

#define CHANDLERY "\nplace = r terrain rope\nplace = c terrain state-chandelier"

TEST(the_chandler_falls_if_he_is_under_his_chandelier_as_she_treads_on_the_rope)
{
    const sw_object *chandler = meet("lord-chandler", "@r.Xc.\n......" CHANDLERY);
    const sw_forecast east =
        sw_view_forecast(view(), (sw_command){SW_COMMAND_STEP, .direction = SW_EAST});
    assert_string_equal(east.effect, "downs Chandler");
    assert_int_equal(east.falls, 1);
    play("east");
    assert_int_equal(chandler->body.health, 2);
    assert_said("2 more falls");
}

TEST(a_fall_is_forecast_before_any_kill)
{
    meet("lord-chandler", "@r.Xc.\n.....s" CHANDLERY);
    object_at(5, 1)->mind.stuck = true;
    object_at(5, 1)->body.health = 1;
    carry("fan"); /* only to bring the view up to date */
    const sw_forecast east =
        sw_view_forecast(view(), (sw_command){SW_COMMAND_STEP, .direction = SW_EAST});
    assert_int_equal(east.kills, 2);
    assert_string_equal(east.effect, "downs Chandler");
}

TEST(the_chandler_escapes_if_he_is_on_another_bearing)
{
    const sw_object *chandler = meet("lord-chandler", "@r..c\n.....\n.....\nX...." CHANDLERY);
    play("east");
    assert_has(heard(), "crashed");
    assert_int_equal(chandler->body.health, 3);
}

TEST(the_equerry_falls_by_charging_a_fence_and_not_by_backing_into_one)
{
    const sw_object *equerry = meet("crown-equerry", "f.@..Xf\n##.####\nplace = f block fence");
    play("east, west");
    assert_int_equal(equerry->body.health, 3);
    wait_for_marks(equerry);
    play("south");
    assert_has(heard(), "charged");
    assert_int_equal(equerry->body.health, 2);
    assert_int_equal(her()->body.health, her()->body.limit);
}

TEST(a_charge_into_anything_else_costs_him_nothing)
{
    const sw_object *equerry = meet("crown-equerry", "f.@..X\n##.###\nplace = f block railing");
    wait_for_marks(equerry);
    play("south");
    assert_at(where(equerry), 1, 0);
    assert_int_equal(equerry->body.health, 3);
}

TEST(the_chancellor_stamps_a_seal_where_she_stood_and_can_be_backed_onto_it)
{
    const sw_object *chancellor = meet("lord-chancellor", "....@..X\n####.###");
    wait_for_marks(chancellor);
    play("south");
    assert_ptr_equal(object_at(4, 0)->kind, kind_of(SW_SPIKES, "hot-seal"));
    sw_put(world(), her(), (sw_point){0, 0});
    sw_put(world(), chancellor, (sw_point){3, 0});
    play("east");
    assert_int_equal(chancellor->body.health, 2);
}

TEST(the_gunner_falls_when_the_fuse_has_burnt_to_the_powder)
{
    sw_object *gunner = meet("master-gunner", "@.....\niuuX..\nplace = i terrain slow-match\n"
                                              "place = u terrain fuse\nplace = X terrain powder");
    static const char *const moves[] = {"south", "north", "wait", "wait"};
    for (int i = 0; i < SW_COUNT(moves); i++) {
        assert_int_equal(gunner->body.health, gunner->body.limit);
        gunner->mind.stuck = gunner->mind.paused = true;
        play(moves[i]);
    }
    assert_int_equal(gunner->body.health, gunner->body.limit - 1);
}

TEST(nothing_else_hurts_an_officer)
{
    sw_object *chancellor = meet("lord-chancellor", "@..Xx\nplace = x spikes strewn-caltrops");
    chancellor->mind.stuck = true;
    carry("sceptre");
    carry("peashooter");
    play("use peashooter 3 0, 4 east");
    assert_has(heard(), "parried");
    assert_at(where(chancellor), 4, 0);
    assert_int_equal(chancellor->body.health, 3);
    assert_false(chancellor->mind.angry);
}

TEST(an_officer_climbs_out_of_a_pit_that_is_not_meant_for_him)
{
    const sw_object *chandler = meet("lord-chandler", "@..Xy.\nplace = y pit oubliette");
    play("east");
    assert_int_equal(chandler->body.health, 3);
    assert_null(sw_resident(world(), where(chandler), SW_PIT));
}

TEST(no_chain_costs_him_two_falls_in_a_turn)
{
    const sw_object *chancellor = meet("lord-chancellor", "@..Xxxx.xx\nplace = x spikes hot-seal");
    carry("fine-sash");
    carry("fine-chatelaine");
    play("east");
    assert_int_equal(chancellor->body.health, 2);
}

TEST(his_last_fall_unbars_the_way_down_and_pays)
{
    meet("lord-chandler", "@r.Xc.\n>.....\nway-down = barred" CHANDLERY)->body.health = 1;
    play("east");
    assert_int_equal(count_of(SW_MONSTER), 0);
    assert_int_equal(the(SW_WAY_DOWN)->state, SW_RESTING);
    assert_true(status()->favour >= 25);
}

TEST(an_officers_last_fall_is_told_by_his_errands_closing_line)
{
    given("@r.Xc.\n.....>" CHANDLERY
          "\nway-down = barred\nplace = X monster lord-chandler health=1\n"
          "[room Hall]\narea = 0,0 to 5,1\nerrand = lord-chandler");
    play("east");
    assert_said("carried off with the candle ends");
    assert_lacks(said(), "dies");
}
