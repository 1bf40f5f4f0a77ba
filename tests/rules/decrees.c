#include "support/scene.h"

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
