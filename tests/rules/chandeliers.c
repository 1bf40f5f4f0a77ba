/* In drawings, * is a chandelier and | its rope. K is one on another circuit. */
#include "support/scene.h"

static void given_rope(const char *drawing)
{
    given(format("%s\nplace = * terrain chandelier name=a\nplace = | terrain rope name=a\nplace = "
                 "K terrain chandelier name=b\nplace = w terrain fire",
                 drawing));
}

static const sw_command east = {.type = SW_COMMAND_STEP, .direction = SW_EAST};

TEST(the_rope_drops_its_chandelier_on_all_round_it_for_favour)
{
    given_rope("@|.p..\n..p.*.\n.....K");
    SW_EACH_OF (monster, &world()->objects, SW_MONSTER)
        monster->body.health = 6;
    assert_string_equal(sw_view_forecast(view(), east).effect, "kills 2");
    play("east");
    assert_map(".@....\n....w.\n.....*");
    assert_has(heard(), "double-kill");
    assert_int_equal(status()->body.health, status()->body.limit);
}

TEST(a_monster_backed_onto_the_rope_drops_it_too_but_will_not_walk_onto_it)
{
    given_rope("@..S|*");
    play("east");
    assert_said("The sack treads on the rope");
    assert_said("The chandelier lands on the sack");
    given_rope("@..|S*");
    play("9 wait");
    assert_map("@..|S*");
}

TEST(over_her_it_sways_for_a_turn_and_is_then_forecast)
{
    given_rope("@|*..");
    assert_string_equal(sw_view_forecast(view(), east).cost, "safe");
    play("east");
    assert_true(thing_at(2, 0)->trembling);
    assert_has(sw_view_describe(view(), thing_at(2, 0)).text, "about to fall");
    assert_string_equal(sw_view_forecast(view(), east).cost, "6-9");
    assert_string_equal(
        sw_view_forecast(view(), (sw_command){.type = SW_COMMAND_STEP, .direction = SW_WEST}).cost,
        "safe");
    play("wait");
    assert_in_range(status()->body.limit - status()->body.health, 6, 9);
}

TEST(a_rope_works_once)
{
    given_rope("@|..*");
    play("east");
    play("west, east");
    assert_lacks(heard(), "tugged");
}

TEST(a_save_keeps_which_rope_holds_which_and_what_is_swaying)
{
    given_rope("@|*.K");
    reload();
    play("east");
    reload();
    play("west");
    assert_map("@|w.*");
}
