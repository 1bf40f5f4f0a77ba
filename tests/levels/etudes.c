#include "softwind/etude.h"
#include "softwind/forecast.h"
#include "support/scene.h"

/* The game's hint gives up after 30,000. */
enum { ETUDES = 40, HINT_POSITIONS = 15000 };

static sw_game *start_etude(int number, uint64_t seed, sw_etude *etude)
{
    assert_true(sw_builtin_etude((uint64_t)number, etude, &(sw_errors){0}));
    return start((sw_setup){.seed = seed, .level = &etude->level});
}

TEST(par_is_the_shortest_solution_and_wins_whatever_the_seed)
{
    assert_int_equal(sw_etude_count(), ETUDES);
    EACH_SEED (number, ETUDES) {
        sw_etude etude;
        const sw_solution solution =
            sw_game_solve(start_etude((int)number, 0, &etude), HINT_POSITIONS);
        if (solution.result != SW_SOLUTION_FOUND || solution.length != etude.par)
            FAIL("%s has par %d, but the solver found %d", etude.id, etude.par, solution.length);
        start_etude((int)number, number, &etude);
        const uint64_t dice = world()->run.dice.state;
        for (int i = 0; i < solution.length; i++) {
            assert_int_equal(status()->fate, SW_PLAYING);
            play(sw_command_format(solution.moves[i]).text);
        }
        assert_int_equal(status()->fate, SW_WON);
        assert_int_equal(status()->turn, status()->par);
        assert_int_equal(world()->run.favour, 0);
        assert_true(world()->run.dice.state == dice);
    }
}

TEST(they_grow_from_two_moves_to_fifteen_and_show_everything_at_the_start)
{
    sw_etude etude;
    int longest = 0;
    for (int number = 1; number <= ETUDES; number++) {
        start_etude(number, 0, &etude);
        assert_in_range(etude.par, number == 1 ? 2 : longest, number == 1 ? 2 : 15);
        assert_true(*etude.name && *etude.introduction);
        longest = etude.par;
        SW_EACH_OBJECT (object, &world()->objects)
            if (!sw_is_invisible(object->kind) && !sw_view_tile(view(), where(object)).lit)
                FAIL("%s hides %d,%d", etude.id, where(object).x, where(object).y);
    }
    assert_int_equal(longest, 15);
}

TEST(between_them_they_have_every_sort_of_terrain)
{
    static const sw_trait traits[] = {SW_SLIPPERY, SW_WET,      SW_BURNS, SW_FLAMMABLE, SW_TIPS,
                                      SW_REVOLVES, SW_REFLECTS, SW_HANGS, SW_RELEASES,  SW_JOINS};
    bool found[SW_COUNT(traits)] = {false};
    bool flows = false;
    bool blows = false;
    sw_etude etude;
    for (int number = 1; number <= ETUDES; number++) {
        start_etude(number, 0, &etude);
        SW_EACH_OF (terrain, &world()->objects, SW_TERRAIN) {
            flows |= terrain->kind->flow != SW_STILL;
            blows |= terrain->kind->blows != SW_STILL;
            for (int i = 0; i < SW_COUNT(traits); i++)
                found[i] |= sw_kind_has(terrain->kind, traits[i]);
        }
    }
    assert_true(flows && blows);
    for (int i = 0; i < SW_COUNT(traits); i++)
        assert_true(found[i]);
}

TEST(between_them_they_have_a_monster_of_every_household)
{
    sw_etude etude;
    const char *seen = " ";
    for (int number = 1; number <= ETUDES; number++) {
        start_etude(number, 0, &etude);
        SW_EACH_OF (monster, &world()->objects, SW_MONSTER)
            if (monster->kind->household)
                seen = format("%s%s ", seen, monster->kind->household->id.text);
    }
    for (int i = 0; i < content()->court.household_count; i++)
        assert_has(seen, format(" %s ", content()->court.households[i].id.text));
}

TEST(any_harm_or_a_lost_stake_ends_the_attempt)
{
    given("@^.s\ngoal = clear");
    play("east");
    assert_int_equal(status()->fate, SW_DEAD);
    given("@..zv\ngoal = clear\nplace = z monster pink-slime\nplace = v decor vase");
    assert_int_equal(
        sw_view_forecast(view(), (sw_command){SW_COMMAND_STEP, .direction = SW_EAST}).loses, 1);
    play("east");
    assert_string_equal(status()->ending, "lost a stake");
}

TEST(she_has_only_the_leaps_and_the_tool_that_it_gives_and_so_does_a_save)
{
    given("@...>\ngoal = leave");
    assert_int_equal(submit("leap east").outcome, SW_REFUSED);
    given("@...>\ngoal = leave\nleaps = 1\npack = fan\npar = 3");
    reload();
    assert_true(status()->par == 3 && sw_view_carried(view(), kind_of(SW_LOOT, "fan")));
    play("leap east");
    assert_int_equal(submit("leap east").outcome, SW_REFUSED);
    play("2 east");
    assert_string_equal(status()->ending, "solved the etude");
}

TEST(a_file_can_fix_a_monsters_health_and_count)
{
    given("@..z\nplace = z monster page health=9 count=5 first=2");
    reload();
    assert_true(thing_at(3, 0)->body.health == 9 && thing_at(3, 0)->count == 2);
    play("3 wait");
    assert_int_equal(thing_at(3, 0)->count, 4);
}

TEST(the_solver_goes_on_from_where_she_stands_and_changes_nothing)
{
    const sw_game *game = given(".@..z.O\ngoal = clear\nplace = z monster pink-slime");
    play("west");
    assert_int_equal(sw_game_solve(game, SW_MOST_POSITIONS).length, 3);
    assert_true(status()->turn == 1 && count_of(SW_MONSTER) == 1);
    assert_int_equal(sw_game_solve(game, 2).result, SW_SEARCH_TOO_LARGE);
}
