#include "dungeon/traits.h"
#include "support/scene.h"
#include "support/truth.h"

static void under(const char *decree, const char *area, const char *drawing)
{
    given(format("%s\n[room Court]\narea = 0,0 to %s\ndecree = %s", drawing, area, decree));
    assert_said("By decree: ");
    assert_true(*status()->decree);
}

TEST(circling_runs_the_other_way)
{
    under("widdershins", "3,2", "....\n@..S\n....");
    play("wait");
    assert_at(where(the(SW_MONSTER)), 2, 0);
}

TEST(rings_are_one_wider_but_only_while_she_is_in_the_room)
{
    under("wide-berth", "0,0", "@..S....");
    play("wait");
    assert_map("@...S...");
    play("east, 2 wait");
    assert_map(".@..S...");
}

TEST(flinches_slide)
{
    under("waxed-floor", "6,0", "@..S..O");
    play("east");
    assert_int_equal(count_of(SW_MONSTER), 0);
}

TEST(spikes_advance_only_when_she_waits)
{
    under("patient-spikes", "2,0", "@.^");
    play("east, west, east, west, east, wait");
    assert_int_equal(the(SW_SPIKES)->state, SW_RESTING);
    play("wait");
    assert_int_equal(the(SW_SPIKES)->state, SW_RAISED);
}

TEST(marks_go_off_twice)
{
    under("encore", "3,0", "@..p");
    play("4 wait");
    assert_int_equal(count_in(heard(), "struck"), 2);
}

TEST(no_counts_until_someone_is_hurt)
{
    under("truce", "8,0", "p..@..sO.");
    play("9 wait");
    assert_int_equal(thing_at(0, 0)->count, 3);
    play("east");
    assert_int_equal(thing_at(1, 0)->count, 2);
}

TEST(flinches_go_sideways)
{
    under("sidelong", "4,1", "@..S.\n.....");
    play("east");
    assert_at(where(the(SW_MONSTER)), 3, 1);
}

TEST(a_marker_stands_fast_once_it_has_aimed)
{
    under("stand-fast", "3,1", "@..p\n....");
    while (!the(SW_MONSTER)->mind.count_expired)
        play("wait");
    const sw_point aimed_from = where(the(SW_MONSTER));
    play("south");
    assert_at(where(the(SW_MONSTER)), aimed_from.x, aimed_from.y);
}

TEST(those_near_her_step_the_opposite_way)
{
    under("contredanse", "5,0", ".@..S.");
    play("west");
    assert_map("@....S");
}

TEST(monsters_follow_her_onto_spikes)
{
    under("blindfolds", "4,0", ".@.xS\nplace = x spikes offset=2");
    play("west");
    assert_true(the(SW_MONSTER)->body.health < 500);
}

TEST(one_that_is_backed_into_another_is_spiked)
{
    under("elbows", "4,0", "@..sS");
    play("east");
    assert_int_equal(count_of(SW_MONSTER), 1);
}

TEST(walls_hurt_those_who_flinch_into_them)
{
    under("hard-walls", "3,0", "@..S");
    play("east");
    assert_int_equal(the(SW_MONSTER)->body.health, 498);
}

TEST(a_flinch_runs_the_count_out)
{
    under("quick-tempers", "5,1", "@..p..\n......");
    play("east");
    assert_int_equal(thing_at(4, 0)->count, 0);
}

TEST(a_wait_runs_the_counts_out_but_only_in_that_room)
{
    under("no-loitering", "0,0", "@..p.");
    play("wait");
    assert_int_equal(thing_at(3, 0)->count, 0);
    under("no-loitering", "0,0", "@..p.");
    play("east, wait");
    assert_int_equal(thing_at(4, 0)->count, 2);
}

TEST(monsters_stumble_after_her_and_do_not_flinch_from_her)
{
    under("courtship", "5,0", ".@.OsO");
    play("east");
    assert_int_equal(count_of(SW_MONSTER), 1);
    under("courtship", "5,0", ".@.OsO");
    play("west");
    assert_int_equal(count_of(SW_MONSTER), 0);
}

TEST(one_that_is_a_pace_too_far_circles)
{
    under("whirl", "4,1", ".@..S\n.....");
    play("west");
    assert_at(where(the(SW_MONSTER)), 3, 1);
}

TEST(the_forecast_holds_under_every_decree)
{
    const sw_kind *decrees[64];
    const sw_kind *kind;
    uint64_t count = 0;
    for (int i = 0; (kind = sw_content_kind(content(), i)) != NULL; i++)
        if (kind->class_ == SW_ANNOUNCER && kind->depths.high)
            decrees[count++] = kind;
    assert_true(count > 0);
    EACH_SEED (seed, count * (uint64_t)quick_or_soak(3, 200)) {
        sw_random random = sw_random_stream(seed, 1);
        sw_game *game = start((sw_setup){seed, .depth = 1 + (int)(seed % 9), .one_fight = true});
        sw_bot *bot = hire(SW_RECKLESS, seed);
        sw_builder_decree(game->builder, 1, decrees[seed % count]);
        if (seed % 3 == 0)
            equip_at_random(&random);
        for (int turn = 0; turn < 30 && status()->fate == SW_PLAYING; turn++) {
            const sw_command command =
                *status()->decree ? random_command(&random) : sw_bot_choose(bot, view());
            assert_forecast_holds(command);
            sw_game_submit(game, command);
        }
    }
}

TEST(decrees_start_on_the_first_level)
{
    int rooms = 0;
    for (uint64_t seed = 1; seed <= 30; seed++) {
        start((sw_setup){.seed = seed});
        for (int room = 0; room < world()->plan->room_count; room++)
            rooms += world()->plan->decrees[room] != NULL;
    }
    assert_true(rooms >= 5);
}

TEST(a_generated_room_gives_a_true_head_count_mimics_and_all)
{
    sw_game *game = given("@.sM=\n[room Hall]\narea = 1,0 to 4,0\nsay = Hall.");
    sw_builder_set_rules(game->builder, (sw_level_rules){.announces_monsters = true});
    play("east");
    assert_said("In attendance: 2.");
}

TEST(cracked_floor_is_a_pit_once_left_unless_something_lies_on_it)
{
    given("@x.y\nplace = x plate cracked-floor\nplace = y plate cracked-floor");
    play("2 east");
    assert_int_equal(count_of(SW_PIT), 1);
    world()->run.pack[kind_of(SW_LOOT, "tonic")->index] = 1;
    play("east, drop tonic, west");
    assert_int_equal(count_of(SW_PIT), 1);
}

TEST(where_every_fight_has_a_decree_so_do_the_keepers_and_a_newcomers)
{
    with_data("[depth 9]\ndecrees = 100\n");
    EACH_SEED (seed, 30) {
        start((sw_setup){.seed = seed, .depth = 9});
        SW_EACH_OF (monster, &world()->objects, SW_MONSTER)
            if (!monster->piece && !monster->kind->temperament->leash)
                assert_non_null(world()->plan->decrees[sw_room_at(world()->plan, where(monster))]);
    }
}
