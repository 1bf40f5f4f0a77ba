#include "support/scene.h"

#define OPEN_ROWS ".........\n.........\n.........\n"

/* The floor, with an x on each marked tile. */
static const char *marks(void)
{
    char *drawing = format("%s", map_now());
    sw_point at = {0, 0};
    for (char *letter = drawing; *letter; letter++, at.x++) {
        if (*letter == '\n')
            at = (sw_point){-1, at.y + 1};
        else if (*letter != '#')
            *letter = sw_view_marker(view(), at, 0) ? 'x' : '.';
    }
    return drawing;
}

static void about_to_mark(const char *drawing)
{
    given(drawing);
    SW_EACH_OBJECT (monster, &world()->objects)
        monster->mind.counted = sw_is(monster, SW_MONSTER) ? 2 : 0;
}

TEST(a_count_drops_from_three_and_its_marks_go_off_a_turn_later)
{
    given("@..p\n.###");
    assert_int_equal(thing_at(3, 0)->count, 3);
    play("3 wait");
    assert_int_equal(thing_at(3, 0)->count, 0);
    assert_int_equal(status()->body.health, 20);
    play("wait");
    assert_in_range(20 - status()->body.health, 2, 4);
    assert_int_equal(thing_at(3, 0)->count, 2);
}

TEST(it_counts_only_within_its_ring_plus_one)
{
    given("@.....p");
    play("wait");
    assert_int_equal(thing_at(5, 0)->count, 3);
    play("wait");
    assert_int_equal(thing_at(4, 0)->count, 2);
}

TEST(pushing_pauses_a_count_but_cancels_no_mark)
{
    given("@..p....");
    play("wait, 2 east");
    assert_int_equal(the(SW_MONSTER)->mind.counted, 1);
    play("2 wait, east");
    assert_said("The page's mark strikes you");
}

TEST(death_cancels_a_mark)
{
    about_to_mark("@..p.O");
    play("east");
    the(SW_MONSTER)->mind.counted = 2;
    play("wait");
    assert_string_equal(marks(), ".xxxx.");
    play("east");
    assert_int_equal(status()->body.health, 20);
}

TEST(a_page_marks_her_tile_and_three_along_her_way)
{
    about_to_mark(OPEN_ROWS "p..@.....\n" OPEN_ROWS);
    play("east");
    assert_string_equal(marks(), OPEN_ROWS "....xxxx.\n.........\n.........\n.........");
}

TEST(a_sweeper_marks_seven_across_its_line)
{
    about_to_mark(OPEN_ROWS "w..@.....\n" OPEN_ROWS);
    play("east");
    assert_int_equal(count_in(marks(), "....x...."), 7);
}

TEST(a_lancer_marks_its_line_to_three_past_her_and_a_tie_is_horizontal)
{
    about_to_mark("L...@....\n.........");
    play("east");
    assert_string_equal(marks(), "..xxxxxxx\n.........");
    about_to_mark("L........\n.........\n..@......");
    play("east");
    assert_string_equal(marks(), ".........\n.........\n..xxxxx..");
}

TEST(a_juggler_marks_her_four_neighbours)
{
    about_to_mark("......\nj..@..\n......");
    play("east");
    assert_string_equal(marks(), "....x.\n...x.x\n....x.");
}

TEST(marks_hurt_other_monsters_and_anger_nobody)
{
    about_to_mark("p..@..S#\n########\n........");
    sw_put(world(), object_at(6, 0), (sw_point){5, 0});
    world()->run.heading = SW_EAST;
    play("wait, west");
    assert_said("The page's mark strikes the sack");
    assert_lacks(heard(), "angered");
}

TEST(one_shape_always_leaves_a_way_out)
{
    EACH_SEED (seed, 600) {
        sw_random random = {seed};
        char *drawing = format(".......\n.......\n.......\n...@...\n.......\n.......\n.......");
        for (int walls = sw_roll(&random, 0, 14); walls >= 0; walls--) {
            char *tile = &drawing[sw_roll(&random, 0, 54)];
            if (*tile == '.')
                *tile = (walls ? "####" : "pwLj")[seed % 4];
        }
        about_to_mark(drawing);
        play("wait");
        bool refuge = !sw_view_marker(view(), status()->at, 0);
        for (sw_direction way = 0; way <= SW_WEST; way++) {
            const sw_point beside = sw_step(status()->at, way);
            refuge |= sw_is_floor(world()->plan, beside) && !sw_view_thing_at(view(), beside, 0) &&
                      !sw_view_marker(view(), beside, 0);
        }
        assert_true(refuge);
    }
}

TEST(marks_go_off_after_monsters_move_and_before_spikes_rise)
{
    about_to_mark("x@..p\nplace = x spikes");
    world()->run.heading = SW_WEST;
    play("wait");
    play("west");
    assert_string_equal(heard(), "moved spiked moved struck spiked ");
}

TEST(all_marks_strike_before_any_marker_falls)
{
    given("p..@..p");
    world()->run.heading = SW_WEST;
    play("3 wait");
    object_at(0, 0)->body.health = 1;
    play("wait");
    assert_has(heard(), "struck struck struck died ");
}
