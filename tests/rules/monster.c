#include "rules/monster.h"
#include "rules/temperament.h"
#include "support/scene.h"

/* She stands at (30,30) on open floor, with one monster. */
static sw_object *in_the_open(uint64_t seed, const char *kind, sw_point at)
{
    enum { SIDE = 45 };
    char *drawing = scratch((size_t)SIDE * (SIDE + 1) + 1);
    for (int i = 0; i < SIDE * (SIDE + 1); i++)
        drawing[i] = i % (SIDE + 1) == SIDE ? '\n' : '.';
    drawing[30 * (SIDE + 1) + 30] = '@';
    given_with((sw_setup){.seed = seed}, drawing);
    return sw_spawn(world(), kind_of(SW_MONSTER, kind), at);
}

static const char *candidates(const sw_object *monster, sw_intent intent)
{
    const sw_candidates found = sw_candidates_for(world(), monster, intent);
    const char *text = "";
    SW_EACH_POINT (at, sw_plan_area(world()->plan))
        for (int i = 0; i < found.count; i++)
            if (sw_same_point(found.tiles[i], at))
                text = format("%s(%d,%d)", text, at.x, at.y);
    return text;
}

static int distance(void)
{
    return sw_distance(where(the(SW_MONSTER)), status()->at);
}

TEST(the_calm_table)
{
    static const sw_intent table[] = {[1] = SW_STRIKE, SW_FURTHER, SW_SAME,   SW_CLOSER,
                                      SW_CLOSER,       SW_CLOSER,  SW_CLOSER, SW_CLOSER,
                                      SW_CLOSER,       SW_CLOSER,  SW_WANDER};
    given("@f");
    for (int paces = 1; paces < SW_COUNT(table); paces++)
        assert_int_equal(sw_intent_at(world(), the(SW_MONSTER), paces), table[paces]);
}

TEST(the_candidates_at_distance_eight)
{
    const sw_object *fly = in_the_open(0, "death-fly", (sw_point){34, 34});
    assert_string_equal(candidates(fly, SW_CLOSER), "(34,33)(33,34)");
    assert_string_equal(candidates(fly, SW_FURTHER), "(35,34)(34,35)");
    assert_string_equal(candidates(fly, SW_SAME), "(35,33)(33,35)");
}

TEST(a_diagonal_never_squeezes_between_two_solids)
{
    given("@.#.\n"
          ".=f.\n"
          "....");
    assert_string_equal(candidates(the(SW_MONSTER), SW_SAME), "(3,0)(1,2)");
    given("@.#.\n"
          "..f=\n"
          "....");
    assert_string_equal(candidates(the(SW_MONSTER), SW_SAME), "(1,2)");
}

TEST(calm_monsters_gather_three_paces_off_and_stay_there)
{
    EACH_SEED (seed, 10) {
        in_the_open(seed, seed % 2 ? "death-fly" : "pink-slime", (sw_point){34, 36});
        for (int turn = 1; turn <= 30; turn++) {
            play("wait");
            assert_int_equal(distance(), sw_max(3, 10 - turn));
        }
        assert_int_equal(status()->body.health, 20);
    }
}

TEST(the_death_fly_picks_at_random)
{
    int west = 0;
    for (uint64_t seed = 0; seed < 60; seed++) {
        const sw_object *fly = in_the_open(seed, "death-fly", (sw_point){34, 34});
        play("wait");
        west += where(fly).x == 33;
    }
    assert_in_range(west, 18, 42);
}

TEST(beyond_ten_it_wanders_one_step_of_the_four)
{
    unsigned ways = 0;
    for (uint64_t seed = 0; seed < 30; seed++) {
        const sw_object *slime = in_the_open(seed, "pink-slime", (sw_point){19, 30});
        play("wait");
        assert_int_equal(sw_distance(where(slime), (sw_point){19, 30}), 1);
        for (sw_direction way = 0; way <= SW_WEST; way++)
            ways |= (unsigned)sw_same_point(where(slime), sw_step((sw_point){19, 30}, way)) << way;
    }
    assert_int_equal(ways, 0xf);
}

TEST(it_backs_away_and_follows)
{
    given(".@..s..");
    play("east");
    assert_map("..@..s.");
    play("2 west");
    assert_map("@..s...");
}

TEST(one_that_cannot_back_away_is_cornered_until_it_moves)
{
    given(".@..s");
    play("east");
    assert_true(thing_at(4, 0)->cornered);
    assert_said("The pink slime is cornered.");
    play("west");
    assert_true(thing_at(4, 0)->cornered);
    play("west");
    assert_false(thing_at(3, 0)->cornered);
}

TEST(one_that_she_strikes_turns_angry_and_closes_in)
{
    given("...@S");
    play("east");
    assert_true(thing_at(4, 0)->angry);
    play("2 west");
    assert_map(".@S..");
}

TEST(all_attack_at_distance_one)
{
    for (const char *letter = "sfaF"; *letter; letter++) {
        given(format("@%c...", *letter));
        play("wait");
        assert_true(strstr(said(), "hits you") || strstr(said(), "misses you"));
        assert_at(where(the(SW_MONSTER)), 1, 0);
    }
}

TEST(closing_in_takes_the_shortest_path_round_what_is_in_the_way)
{
    given("...&&.\n"
          "@..&B.\n"
          "...&&.\n"
          "......");
    play("9 wait");
    assert_int_equal(distance(), 1);
}

TEST(a_clear_line_is_enough_even_in_the_dark)
{
    given("@.........s");
    assert_null(sw_view_thing_at(view(), (sw_point){10, 0}, 0));
    play("2 wait");
    assert_map("@.......s..");
}

TEST(one_that_lost_sight_of_her_follows_for_a_while)
{
    given("@.....B\n"
          ".######\n"
          ".######");
    play("wait, 2 south");
    assert_at(where(the(SW_MONSTER)), 3, 0);
    assert_int_equal(the(SW_MONSTER)->mind.pursuit, SW_PURSUIT - 2);
    play("4 wait");
    assert_int_equal(distance(), 1);
}

TEST(one_that_never_saw_her_wanders)
{
    int closer = 0;
    for (uint64_t seed = 0; seed < 40; seed++) {
        given_with((sw_setup){.seed = seed}, "@+..B..");
        play("wait");
        closer += distance() == 3;
    }
    assert_in_range(closer, 3, 18);
}

TEST(a_guard_stays_near_its_post)
{
    EACH_SEED (seed, 10) {
        given_with((sw_setup){.seed = seed}, "@...F...");
        play("2 wait");
        assert_map("@.F.....");
        play("20 wait");
        assert_map("@.F.....");
    }
}

TEST(a_habit_keeps_a_monster_to_its_room)
{
    const char *rooms = "[room A]\narea = 2,0 to 3,0";
    given(format("@+.x\nplace = x monster brute habit=lingers\n%s", rooms));
    play("50 wait");
    assert_int_equal(the(SW_DOOR)->state, SW_RESTING);
    given(format("@..x\nplace = x monster brute habit=stays\n%s", rooms));
    play("9 wait");
    assert_map("@.B.");
}
