#include "dungeon/traits.h"
#include "support/scene.h"

/* A dart marks her tile and the two behind it, and a statue never takes aim in a test's time. */
static const char cast[] =
    "[monster dart]\nglyph = d\nhealth = 1\nstrength = 1\ntemperament = calm\ncount = 1\n"
    "damage = 3\nmarks = 0,0 1,0 2,0\n"
    "[monster statue]\nglyph = t\nhealth = 1\nstrength = 1\ntemperament = calm\ncount = 9\n"
    "damage = 1\nmarks = 0,0\ntraits = slow-start\n"
    "[decor vase]\nworth = 2\n[monster footman]\nworth = 4\n[monster lady-in-waiting]\nworth = 4\n"
    "[loot flambe]\nworth = 4\nlasts = 3\n";

/* One room, whose monsters are a company with so many turns in which to be brisk. */
static void fight(const char *drawing, int brisk)
{
    with_data(cast);
    given(format("%s\nplace = d monster dart\nplace = t monster statue\nplace = V decor vase\n"
                 "place = b monster footman\nplace = D monster lady-in-waiting\n"
                 "place = u loot flambe\nplace = T monster turnkey\n[room Hall]\narea = 0,0 to "
                 "%d,%d\nbrisk = %d",
                 drawing, (int)strcspn(drawing, "\n") - 1,
                 (int)((strlen(drawing) + 1) / (strcspn(drawing, "\n") + 1)) - 1, brisk));
}

TEST(a_kill_by_a_hazard_pays_and_the_blade_does_not)
{
    given("@..sO");
    const int score = status()->score;
    play("east");
    assert_int_equal(status()->favour, 1);
    assert_true(status()->score > score);
    given("@..s#");
    play("leap east");
    assert_int_equal(count_of(SW_MONSTER), 0);
    assert_int_equal(status()->favour, 0);
}

TEST(two_and_three_at_one_step_pay_far_more)
{
    given("..sO.\n"
          "@....\n"
          "..sO.");
    play("east");
    assert_int_equal(status()->favour, 6);
    assert_has(heard(), "double-kill");
    given("..sO.\n"
          "@..sO\n"
          "..sO.");
    play("east");
    assert_int_equal(status()->favour, 15);
    assert_has(heard(), "triple-kill");
}

TEST(the_summoned_pay_nothing)
{
    given("@..sO");
    the(SW_MONSTER)->mind.summoned = true;
    play("east");
    assert_int_equal(count_of(SW_MONSTER), 0);
    assert_int_equal(status()->favour, 0);
}

static void lopsided_fight(const char *top, int brisk)
{
    fight(format("%s\n@..tO....", top), brisk);
}

TEST(the_last_harmless_monster_bows_out_and_the_room_pays)
{
    lopsided_fight("....t....", 5);
    assert_true(status()->fight.on);
    assert_int_equal(status()->fight.brisk_turns, 5);
    play("east");
    assert_said("The room is yours. Brisk, +5. Unhurt, +3. Flawless, +15!");
    assert_int_equal(count_of(SW_MONSTER), 0);
    assert_int_equal(status()->favour, 24);
    assert_false(status()->fight.on);
}

TEST(a_keeper_never_bows_out_but_closes_in)
{
    lopsided_fight("....t...T", 5);
    play("east");
    assert_said("The room is yours.");
    assert_int_equal(count_of(SW_MONSTER), 1);
    assert_string_equal(sw_kind_id(the(SW_MONSTER)->kind), "turnkey");
    assert_int_equal(sw_ring(world(), the(SW_MONSTER)), 1);
}

TEST(a_slow_or_painful_fight_pays_less)
{
    fight("#####t#\n"
          "^@..tO#",
          1);
    play("west, east");
    assert_false(status()->fight.unhurt);
    assert_int_equal(status()->fight.brisk_turns, 0);
    play("east");
    assert_said("The room is yours.");
    assert_int_equal(status()->favour, 1);
}

TEST(the_blades_share_of_a_room_is_not_paid)
{
    fight("####t\n"
          "@..t#",
          5);
    play("leap east");
    assert_said("Less 8 for kills by the blade.");
    assert_int_equal(status()->favour, 0);
}

TEST(each_stake_kept_pays_its_worth)
{
    lopsided_fight("V.V.t....", 5);
    assert_int_equal(status()->fight.stakes_kept, 2);
    play("east");
    assert_said("Stakes kept, +4.");
    assert_int_equal(status()->favour, 28);
}

static void assert_loses(const char *command, const char *words)
{
    sw_errors errors = {0};
    sw_command parsed;
    assert_true(sw_command_parse(content(), command, &parsed, &errors));
    const sw_forecast forecast = sw_view_forecast(view(), parsed);
    assert_int_equal(forecast.loses, 1);
    assert_string_equal(forecast.loss, words);
    assert_int_equal(status()->fight.stakes_lost, 0);
    play(command);
    assert_int_equal(status()->fight.stakes_lost, 1);
}

TEST(a_flinch_breaks_porcelain)
{
    fight("####t#\n"
          "@..tV.",
          5);
    assert_loses("east", "breaks vase");
}

TEST(a_mark_breaks_porcelain)
{
    fight("#.###t\n"
          "V@..d#",
          5);
    play("wait");
    assert_loses("north", "breaks vase");
}

TEST(a_lady_in_waiting_must_not_be_marked)
{
    fight("##.###t\n"
          "D.@..d#",
          5);
    play("wait");
    assert_loses("north", "hurts lady-in-waiting");
}

TEST(walking_into_a_lady_in_waiting_changes_places)
{
    fight("#####t\n"
          "D@...t",
          5);
    assert_int_equal(
        sw_view_forecast(view(), (sw_command){SW_COMMAND_STEP, .direction = SW_WEST}).loses, 0);
    assert_has(sw_view_describe(view(), thing_at(0, 1)).text, "to change places");
    play("west");
    assert_int_equal(where(her()).x, 0);
    assert_int_equal(status()->fight.stakes_kept, 1);
}

/* She starts in a porch, from which she can see the statues in the hall. */
static void look_into_hall(void)
{
    with_data(cast);
    given("#######t#\n@.....t.t\nplace = t monster statue\n[room Porch]\narea = 0,1 to 1,1\n"
          "[room Hall]\narea = 3,0 to 8,1\nbrisk = 5");
}

TEST(a_glimpse_from_another_room_does_not_start_the_clock)
{
    look_into_hall();
    play("8 wait, east");
    assert_false(status()->fight.on);
    play("east");
    assert_int_equal(status()->fight.brisk_turns, 5);
}

TEST(hurting_a_monster_from_another_room_starts_the_clock)
{
    look_into_hall();
    object_at(6, 1)->mind.hurt = true;
    play("wait");
    assert_int_equal(status()->fight.brisk_turns, 5);
    assert_true(status()->fight.elsewhere);
    play("3 east");
    assert_false(status()->fight.elsewhere);
}

TEST(a_loss_that_a_lucky_blow_would_prevent_reads_may)
{
    fight("##.##t\n"
          "V.@.d#",
          5);
    object_at(4, 1)->body.health = object_at(4, 1)->body.limit = 3;
    play("wait");
    const sw_command east = {.type = SW_COMMAND_STEP, .direction = SW_EAST};
    assert_string_equal(sw_view_forecast(view(), east).loss, "may lose vase");
}

TEST(a_burning_prize_is_lost_unless_she_takes_it)
{
    static const char drawing[] = "t#t###\n"
                                  "#.#...\n"
                                  ".@.u..";
    fight(drawing, 5);
    play("2 east, 2 wait");
    assert_int_equal(status()->fight.stakes_kept, 1);
    fight(drawing, 5);
    while (object_at(3, 2)->timer > 1)
        play("wait");
    assert_loses("wait", "burns pudding");
}

TEST(a_footman_leaves_by_the_door_with_the_prize)
{
    with_data(cast);
    given("t#t#####\n"
          "#.######\n"
          ".@..b...\n"
          "place = t monster statue\nplace = b monster footman\n"
          "[room Hall]\narea = 0,0 to 6,2\nbrisk = 5");
    for (int turns = 0; !status()->fight.stakes_lost; turns++) {
        assert_in_range(turns, 0, 8);
        play("wait");
    }
    assert_int_equal(count_of(SW_MONSTER), 2);
    assert_int_equal(count_of(SW_LOOT), 0);
}

TEST(the_stairs_lift_a_curse)
{
    given("c@>\nplace = c decor skeleton curse=weakness\nway-down = descends");
    play("west");
    assert_true(her()->body.weakness > 0);
    play("east, descend");
    assert_int_equal(her()->body.weakness, 0);
    assert_said("The curse stays upstairs.");
}

TEST(only_decor_that_holds_something_glints)
{
    given("c@&\nplace = c decor skeleton holds=key");
    assert_true(thing_at(0, 0)->glints);
    assert_false(thing_at(2, 0)->glints);
    play("west");
    assert_false(thing_at(0, 0)->glints);
}
