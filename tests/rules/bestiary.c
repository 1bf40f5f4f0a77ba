/* The one idea of each kind. Those of the first markers, the fly, the porter, the mimic, the frog
 * and the biter are with the rules that they show. */
#include "rules/counts.h"
#include "support/scene.h"

/* X is the monster in question. */
static sw_object *meet(const char *id, const char *drawing)
{
    given(format("place = X monster %s\n%s", id, drawing));
    SW_EACH_OBJECT (object, &world()->objects)
        if (object->kind == kind_of(SW_MONSTER, id))
            return object;
    FAIL("there is no X");
}

static void wait_until(const char *event)
{
    for (int turns = 0; turns == 0 || !strstr(heard(), event); turns++) {
        assert_in_range(turns, 0, 12);
        play("wait");
    }
}

TEST(any_spike_kills_a_slime)
{
    EACH_SEED (seed, 10) {
        given_with((sw_setup){.seed = seed}, "@..sx\nplace = x spikes offset=2");
        play("east");
        assert_int_equal(count_of(SW_MONSTER), 0);
    }
}

TEST(a_turnkey_keeps_five_off_stays_in_his_room_and_has_the_key)
{
    sw_object *turnkey =
        meet("turnkey", ">@....X.+..\nway-down = barred\n[room A]\narea = 0,0 to 7,0");
    play("west");
    assert_int_equal(submit("descend").outcome, SW_REFUSED);
    play("4 east");
    assert_at(where(turnkey), 7, 0);
    turnkey->body.health = 1;
    play("3 east");
    assert_said("The way down is unbarred.");
    play("7 west, descend");
}

TEST(his_keyring_rolls_clear_of_the_spikes_that_kill_him)
{
    meet("turnkey", "@....Xx\nplace = x spikes offset=2")->body.health = 1;
    play("east");
    assert_map(".@...k^");
}

TEST(a_boar_holds_still_and_then_charges_blind)
{
    meet("boar", "O.@..X\n##.###");
    wait_until("marked");
    play("south");
    assert_has(heard(), "charged");
    assert_map("......\n##@###");
}

TEST(a_crab_flinches_sideways)
{
    meet("crab", "@..X.\n...O.");
    play("east");
    assert_map(".@...\n.....");
}

TEST(a_magpie_takes_a_prize_and_then_leaves_with_it_unless_it_is_stopped)
{
    meet("magpie", "@..X.!");
    wait_until("stole");
    assert_map("@..m..");
    wait_until("vanished");
    assert_map("@.....");
    meet("magpie", "@..XO!");
    wait_until("stole");
    play("east");
    assert_map(".@..!.");
    meet("magpie", "@..X.y\nplace = y loot keyring");
    play("12 wait");
    assert_map("@..m.k");
}

TEST(an_imp_throws_a_lever_from_afar)
{
    meet("imp", "^@..X../");
    wait_until("pulled");
    assert_int_equal(the(SW_SPIKES)->state, SW_HELD);
}

TEST(a_puffball_is_harmless_until_hurt_and_then_bursts_on_its_neighbours)
{
    meet("puffball", "@..Xx.y\nplace = x spikes offset=2\nplace = y monster bear habit=stays");
    play("8 wait");
    assert_lacks(heard(), "marked");
    play("east");
    wait_until("died");
    assert_said("The puffball's mark strikes the bear");
    assert_int_equal(status()->body.health, 20);
}

TEST(an_anglers_mark_drags_her_toward_it)
{
    meet("angler", "#@...X");
    wait_until("dragged");
    assert_map("..@.A");
}

TEST(a_spider_leaves_a_web_and_the_webbed_are_cornered)
{
    meet("spider", "@..X....");
    play("east");
    assert_map(".@.%S...");
    play("2 east");
    assert_true(her()->mind.cornered);
    given("@..Sx...\nplace = x web");
    play("3 east");
    assert_said("You hit the sack");
}

TEST(spikes_stay_down_under_a_tortoise)
{
    const sw_object *tortoise = meet("tortoise", "@..Xx\nplace = x spikes offset=2");
    play("east, 4 wait");
    assert_at(where(tortoise), 4, 0);
    assert_lacks(heard(), "spiked");
}

TEST(a_bear_is_peaceful_until_anyone_hurts_it)
{
    meet("bear", "X@");
    play("9 wait");
    assert_string_equal(said(), "");
    const sw_object *bear = meet("bear", "#.###\nX@..p");
    world()->run.heading = SW_WEST;
    wait_until("struck");
    assert_true(bear->mind.angry);
}

TEST(a_drummer_sets_every_other_count_to_one)
{
    meet("drummer", "p..@..X");
    object_at(6, 0)->mind.counted = 2;
    play("wait");
    object_at(0, 0)->mind.counted = 0;
    play("wait");
    assert_int_equal(thing_at(0, 0)->count, 1);
}

TEST(each_zero_shrinks_a_vipers_ring)
{
    const sw_object *viper = meet("viper", "@...X");
    her()->body.health = 200;
    for (int ring = 3; ring >= 1; ring--) {
        wait_until("tightened");
        play("wait");
        assert_at(where(viper), ring, 0);
    }
}

TEST(a_statue_moves_only_when_she_does_not)
{
    meet("statue", "@....X");
    play("east, west, east");
    assert_map(".@...H");
    play("2 wait");
    assert_map(".@.H..");
}

TEST(a_masons_marks_become_blocks_for_a_while)
{
    sw_object *mason = meet("mason", "X..@..");
    world()->run.heading = SW_EAST;
    wait_until("marked");
    play("west");
    assert_int_equal(count_of(SW_BLOCK), 2);
    sw_remove(world(), mason);
    assert_int_equal(submit("wait").outcome, SW_DONE);
    assert_int_equal(submit("east").outcome, SW_REFUSED);
    play("7 wait, east");
}

TEST(an_echo_marks_the_last_three_tiles_that_she_left)
{
    sw_object *echo = meet("echo", "X..@....");
    play("east");
    echo->mind.counted = 0;
    play("east");
    echo->mind.counted = 0;
    play("2 east");
    for (int x = 3; x < 8; x++)
        assert_int_equal(sw_marks_cover(world(), echo, (sw_point){x, 0}), x >= 4 && x <= 6);
}

TEST(a_cornered_tumbler_vaults_blind)
{
    meet("tumbler", "O@..X");
    play("east");
    assert_has(heard(), "vaulted");
    assert_map("..@..");
}

static void push_host(sw_object *host, int from, const char *way)
{
    sw_put(world(), her(), (sw_point){4, from});
    sw_put(world(), host, (sw_point){*way == 'e' ? 7 : 1, from});
    sw_restart_count(host);
    play(way);
}

TEST(the_host_ignores_blades_and_must_fall_three_ways_and_then_the_gale_comes)
{
    sw_object *host = meet("host", "x...@X..y\n#########\np..>.....\nway-down = barred\nplace = y "
                                   "pit oubliette\nplace = x spikes strewn-caltrops");
    play("east");
    assert_has(heard(), "parried");
    assert_false(host->mind.angry);
    push_host(host, 0, "east");
    assert_said("2 more ways");
    push_host(host, 0, "east");
    assert_has(heard(), "rallied");
    push_host(host, 0, "west");
    assert_said("1 more way ");
    assert_int_equal(the(SW_WAY_DOWN)->state, SW_BARRED);
    sw_object *page =
        the(SW_MONSTER) == host ? sw_objects_from(&world()->objects, the(SW_PIT) + 1) : NULL;
    assert_non_null(page);
    host->body.health = 1;
    host->mind.stuck = true;
    page->mind.count_expired = true;
    page->mind.marks = (sw_marks){.count = 1, .points = {sw_small(where(host))}};
    play("wait");
    assert_said("The Host dies.");
    assert_int_equal(status()->wind, SW_WIND_GALE);
    assert_int_equal(the(SW_WAY_DOWN)->state, SW_RESTING);
}

TEST(the_host_calls_a_court_so_that_there_are_always_marks)
{
    meet("host", "@..X..");
    wait_until("appeared");
    assert_true(count_of(SW_MONSTER) > 1);
}

TEST(a_monster_that_perishes_is_said_to_do_it_itself)
{
    given("@..o#\nplace = o monster puffball");
    the(SW_MONSTER)->mind.hurt = true;
    for (int turn = 0; turn < 9 && count_of(SW_MONSTER); turn++)
        play("wait");
    assert_said("The puffball goes off, and dies of it.");
}
