/* The officers and the Host in the rooms that are generated for them. */
#include "bots/moves.h"
#include "dungeon/room.h"
#include "levels/errand_room.h"
#include "player/observe.h"
#include "support/scene.h"
#include "support/truth.h"

static const char *const keepers[] = {"lord-chandler", "crown-equerry", "lord-chancellor",
                                      "master-gunner", "host"};
static const char *const princesses[] = {"princess", "dowager", "ballerina", "debutante"};

/* NULL once it is beaten. */
static sw_object *keeper(void)
{
    SW_EACH_OF (monster, &world()->objects, SW_MONSTER)
        if (monster->staging.in_arena)
            return monster;
    return NULL;
}

static int arena(void)
{
    return sw_room_at(world()->plan, keeper()->mind.post);
}

static int count_in_arena(sw_class class_, const char *id)
{
    int count = 0;
    SW_EACH_OF (object, &world()->objects, class_)
        count += (!id || object->kind == kind_of(class_, id)) &&
                 sw_room_at(world()->plan, where(object)) == arena();
    return count;
}

/* Puts her just inside the arena, with no monsters left outside it. */
static void enter(const char *id, const char *princess, uint64_t seed)
{
    sw_point thresholds[SW_MAX_LINKS];
    with_data(format("[depth 4]\nerrand = %s", id));
    sw_game *game =
        start((sw_setup){.seed = seed, .depth = 4, .princess = kind_of(SW_PLAYER, princess)});
    SW_EACH_OF (monster, &world()->objects, SW_MONSTER)
        if (sw_room_at(world()->plan, where(monster)) != arena())
            sw_remove(world(), monster);
    sw_room_thresholds(world()->plan, arena(), thresholds);
    sw_put(world(), her(), thresholds[0]);
    sw_view_observe(&game->view, world());
}

TEST(depths_4_and_7_have_two_different_officers_and_all_four_come)
{
    bool seen[SW_MAX_ERRANDS] = {false};
    int officers = 0;
    for (uint64_t seed = 0; seed < 100; seed++) {
        const sw_errand_kind *first = sw_errand_at(content(), seed, 4);
        assert_ptr_not_equal(first, sw_errand_at(content(), seed, 7));
        for (int depth = 2; depth <= 10; depth++)
            assert_int_equal(sw_errand_at(content(), seed, depth)->officer,
                             depth == 4 || depth == 7);
        officers += !seen[first - content()->errands];
        seen[first - content()->errands] = true;
    }
    assert_int_equal(officers, 4);
}

TEST(an_arena_holds_only_what_is_drawn_for_it)
{
    EACH_SEED (seed, (uint64_t)quick_or_soak(60, 3000)) {
        start((sw_setup){.seed = seed, .depth = 4 + 3 * (int)(seed % 3)});
        const sw_room_shape *shape = keeper()->kind->arena.items[0];
        assert_string_equal(world()->plan->rooms[arena()].shape, shape->id.text);
        assert_string_equal(status()->errand, keeper()->kind->id.text);
        assert_null(world()->plan->decrees[arena()]);
        SW_EACH_OBJECT (object, &world()->objects) {
            bool drawn = object == keeper() || sw_is_invisible(object->kind);
            for (int i = 0; i < shape->legend.count; i++)
                drawn |= shape->legend.letters[i].kind == object->kind;
            assert_true(drawn || sw_room_at(world()->plan, where(object)) != arena());
        }
    }
}

TEST(the_status_says_what_is_wanted_and_in_the_arena_how)
{
    start((sw_setup){.seed = 1, .depth = 10});
    assert_string_equal(status()->errand_wants, "Outdance the Host");
    enter("crown-equerry", "princess", 1);
    assert_string_equal(status()->errand_wants, "Make him charge a fence");
}

TEST(what_is_used_up_or_killed_is_replaced)
{
    enter("lord-chandler", "princess", 1);
    her()->body.health = SW_MAX_STAT;
    SW_EACH_OBJECT (object, &world()->objects) {
        if (sw_room_at(world()->plan, where(object)) != arena())
            continue;
        if (object->kind == kind_of(SW_TERRAIN, "rope"))
            object->state = SW_EMPTY;
        else if (object->kind == keeper()->kind->felled_by || object->mind.summoned)
            sw_remove(world(), object);
    }
    play("12 wait");
    assert_int_equal(count_in_arena(SW_TERRAIN, "state-chandelier"), 1);
    assert_int_equal(count_in_arena(SW_MONSTER, "usher"), 1);
    SW_EACH_OF (terrain, &world()->objects, SW_TERRAIN)
        assert_int_not_equal(terrain->state, SW_EMPTY);
}

TEST(a_mod_that_names_a_keeper_or_none_has_no_officer)
{
    with_data("[depth 4]\nkeeper = nothing\n[depth 7]\nkeeper = turnkey");
    start((sw_setup){.seed = 1, .depth = 4});
    assert_int_equal(the(SW_WAY_DOWN)->state, SW_RESTING);
    start((sw_setup){.seed = 1, .depth = 7});
    assert_null(keeper());
}

TEST(data_that_would_make_an_arena_impossible_is_refused)
{
    static const char *const cases[][2] = {
        {"[monster host]\narena = ballroom-lancers, manege-1", "needs the size, walls and bare"},
        {"[monster lord-chandler]\narena = chandlery-2", "has no m for"},
        {"[monster lord-chandler]\nfelled-by = nothing", "but no felled-by"},
        {"[monster lord-chandler]\nfelled-by = loot tonic", "must name a monster, spikes"},
        {"[monster host-leading]\nfollowed-by = host", "round in a circle"},
    };
    for (int i = 0; i < SW_COUNT(cases); i++) {
        sw_errors errors = {0};
        assert_null(sw_content_load((sw_source[]){source_of(cases[i][0])}, 1, &errors));
        assert_has(errors.lines[0], cases[i][1]);
    }
}

/* Plays to the end, holding every forecast against the truth and loading a save now and then.
 * Returns how many turns it took. */
static int fight(sw_skill skill, uint64_t seed)
{
    sw_bot *bot = hire(skill, seed);
    while (keeper() && status()->fate == SW_PLAYING) {
        if (status()->turn == 200)
            FAIL("stuck against %s in\n%s", keeper()->kind->id.text, map_now());
        for (int i = 0; i < SW_MOVES; i++)
            assert_forecast_holds(sw_move(i));
        play(sw_command_format(sw_bot_choose(bot, view())).text);
        if (status()->turn % 9 == 0)
            reload();
    }
    return status()->turn;
}

static void enter_by_seed(uint64_t seed)
{
    enter(keepers[seed % SW_COUNT(keepers)], princesses[seed % SW_COUNT(princesses)], seed);
}

TEST(the_planner_beats_each_with_each_princess)
{
    EACH_SEED (seed, (uint64_t)quick_or_soak(20, 200)) {
        enter_by_seed(seed);
        fight(SW_PLANNER, seed);
        assert_int_equal(status()->fate, SW_PLAYING);
        assert_int_equal(the(SW_WAY_DOWN)->state, SW_RESTING);
    }
}

TEST(no_kit_spoils_a_fight_or_skips_it)
{
    EACH_SEED (seed, (uint64_t)quick_or_soak(5, 400)) {
        sw_random random = sw_random_stream(seed, 0);
        enter_by_seed(seed);
        equip_at_random(&random);
        her()->body.health = SW_MAX_STAT;
        const int falls = keeper()->body.limit;
        assert_true(fight(SW_PLANNER, seed) > 2 * falls);
        assert_null(keeper());
    }
}
