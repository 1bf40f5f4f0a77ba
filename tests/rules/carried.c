#include "bots/moves.h"
#include "rules/action.h"
#include "rules/listeners.h"
#include "support/scene.h"

#define POLE                                                                               \
    "[monster pole]\nglyph = h\nhealth = 5\nstrength = 1\ntemperament = calm\ncount = 2\n" \
    "damage = 3\nmarks = -2,0 -1,0 0,0 1,0\ncarried = yes\n"

/* Waits until the pole's marks are laid. */
static void face_pole(const char *drawing)
{
    with_data(POLE);
    given(format("%s\nplace = h monster pole", drawing));
    while (!strstr(said(), "takes aim")) {
        assert_in_range(status()->turn, 0, 4);
        play("wait");
    }
}

static int harm_of(const char *command)
{
    const int before = her()->body.health;
    play(command);
    return before - her()->body.health;
}

static const char open_floor[] = ".........\n.........\n.........\n.........\n"
                                 "....@..h.\n"
                                 ".........\n.........\n.........\n.........";

TEST(no_step_leaves_carried_marks_behind_in_the_open)
{
    static const char *const steps[] = {"north", "east", "south", "west"};
    for (int i = 0; i < SW_COUNT(steps); i++) {
        face_pole(open_floor);
        assert_int_equal(harm_of(steps[i]), 3);
    }
}

TEST(a_wait_lets_the_carrier_circle_off_her)
{
    face_pole(open_floor);
    assert_non_null(sw_view_marker(view(), status()->at, 0));
    assert_true(sw_view_marker(view(), status()->at, 0)->carries_marks);
    assert_int_equal(harm_of("wait"), 0);
}

TEST(a_carrier_that_cannot_follow_leaves_its_marks_where_they_were)
{
    face_pole("....###\n"
              "..@..h#\n"
              "....###");
    assert_int_equal(harm_of("north"), 0);
}

TEST(a_carrier_that_dies_first_does_no_harm)
{
    face_pole("####.####\n"
              "####@..hO\n"
              "#########");
    assert_int_equal(harm_of("east"), 0);
    assert_int_equal(count_of(SW_MONSTER), 0);
}

/* By the truth, since the forecast may be in doubt about a tile behind a pillar. */
static bool has_free_move(void)
{
    sw_bus bus = {0};
    sw_world *trial = sw_world_new(NULL, NULL, NULL);
    bool any = false;
    assert_non_null(trial);
    sw_bus_subscribe(&bus, SW_EVENT_ANY, sw_rules_listen, trial);
    for (int move = 0; move < SW_FIRST_LEAP; move++) {
        sw_world_copy(trial, world());
        trial->bus = &bus;
        if (sw_refusal(trial, sw_move(move)))
            continue;
        sw_play_turn(trial, sw_move(move));
        any |= !sw_is_over(trial) && sw_player(trial)->body.health >= her()->body.health;
    }
    sw_bus_close(&bus);
    sw_world_free(trial);
    return any;
}

static bool is_in_melee(void)
{
    SW_EACH_OF (monster, &world()->objects, SW_MONSTER)
        if (monster->mind.angry || sw_distance(where(her()), where(monster)) == 1)
            return true;
    return false;
}

static const char lone[] = ".......\n..#....\n.@..h..\n....#..\n.......";
static const char crowd[] = "...S...\n..#..S.\n.@..h..\n...S#..\n..S....";

TEST(one_carried_shape_always_leaves_a_way_out_even_in_a_crowd)
{
    int aims = 0;
    for (int i = 0; i < content()->kind_count; i++) {
        const sw_kind *kind = &content()->kinds[i];
        if (!kind->carries)
            continue;
        EACH_SEED (seed, (uint64_t)quick_or_soak(10, 100)) {
            sw_random random = sw_random_stream(seed, 0);
            given(format("%s\nplace = h monster %s", seed % 2 ? lone : crowd, sw_kind_id(kind)));
            for (int turn = 0; turn < 40 && status()->fate == SW_PLAYING; turn++) {
                if (is_in_melee())
                    break;
                aims += strstr(said(), "takes aim") != NULL;
                if (!has_free_move())
                    FAIL("no way out from a %s in\n%s", sw_kind_id(kind), map_now());
                submit(sw_command_format(sw_move(sw_roll(&random, 0, SW_FIRST_LEAP - 1))).text);
            }
        }
    }
    assert_true(aims > 0);
}

TEST(at_least_six_kinds_carry_and_some_come_at_depth_one)
{
    int carriers = 0;
    int early = 0;
    for (int i = 0; i < content()->kind_count; i++) {
        carriers += content()->kinds[i].carries;
        early += content()->kinds[i].carries && content()->kinds[i].depths.low == 1;
    }
    assert_true(carriers >= 6 && early >= 1);
}
