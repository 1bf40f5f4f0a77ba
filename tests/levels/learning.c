/* A pupil who does as each announcer says. */
#include "dungeon/path.h"
#include "softwind/journey.h"
#include "support/scene.h"

static bool has_live_spikes(const sw_world *level, sw_point at)
{
    const sw_object *spikes = sw_resident(level, at, SW_SPIKES);
    return spikes && spikes->state != SW_HELD && !sw_same_point(at, status()->at);
}

static void step_toward(sw_point goal)
{
    sw_distances distances;
    sw_point step;
    sw_flood(&distances, world(),
             (sw_traveller){{her(), SW_AS_PLAYER, sw_overlook_creatures}, has_live_spikes}, goal);
    const int here = sw_turns_to(&distances, status()->at);
    for (sw_direction way = 0; way <= SW_WEST; way++)
        if (sw_turns_to(&distances, step = sw_step(status()->at, way)) == here - 1)
            break;
    if (here <= 0)
        FAIL("there is no way to %d,%d in\n%s", goal.x, goal.y, map_now());
    assert_in_range(status()->turn, 0, 600);
    for (sw_direction way = 0; way <= SW_WEST; way++)
        if (sw_same_point(sw_step(status()->at, way), step)) {
            play(sw_direction_name(way));
            return;
        }
}

static void walk_to(int x, int y)
{
    while (!sw_same_point(status()->at, (sw_point){x, y}))
        step_toward((sw_point){x, y});
}

static void bump_until(int x, int y, const char *event)
{
    do
        step_toward((sw_point){x, y});
    while (!strstr(heard(), event));
}

static void defeat_whoever_is_in(int room)
{
    SW_EACH_OBJECT (monster, &world()->objects)
        if (sw_is(monster, SW_MONSTER) && sw_room_at(world()->plan, monster->mind.post) == room)
            while (monster->kind)
                step_toward(where(monster));
}

static void learn_about_things(void)
{
    walk_to(16, 4);
    bump_until(20, 1, "healed");
    bump_until(27, 1, "weakened");
    bump_until(33, 1, "packed");
    play("use antidote");
    walk_to(33, 5);
}

static void learn_about_monsters(void)
{
    walk_to(42, 7);
    defeat_whoever_is_in(4);
    walk_to(44, 13);
    bump_until(46, 13, "pulled");
    walk_to(36, 15);
    play("5 west");
    assert_said("backs into the pit");
    walk_to(24, 15);
    play("2 west, wait, 4 west");
    assert_said("backs into the pit");
    walk_to(11, 15);
    while (!strstr(heard(), "marked"))
        play("wait");
    play("north");
    assert_lacks(heard(), "struck");
    defeat_whoever_is_in(8);
    walk_to(6, 11);
    play("leap north");
    assert_said("The pink slime dies.");
    walk_to(3, 8);
    bump_until(20, 7, "unmasked");
    defeat_whoever_is_in(10);
}

static int announcements(void)
{
    int count = 0;
    for (int room = 0; room < world()->plan->room_count; room++)
        count += world()->progress.spoken[room + 1];
    return count;
}

TEST(a_pupil_plays_it_through)
{
    const sw_source lessons = sw_learning_level();
    EACH_SEED (seed, 10) {
        start((sw_setup){.seed = seed, .level = &lessons, .practice = true});
        learn_about_things();
        learn_about_monsters();
        walk_to(26, 8);
        play("use pathfinder");
        walk_to(32, 9);
        play("descend");
        assert_int_equal(status()->fate, SW_WON);
        assert_int_equal(announcements(), 12);
    }
}

TEST(it_is_twelve_rooms_on_one_route)
{
    const sw_source lessons = sw_learning_level();
    start((sw_setup){.level = &lessons});
    const sw_plan *plan = world()->plan;
    assert_int_equal(plan->room_count, 12);
    assert_int_equal(plan->link_count, 11);
    for (int i = 0; i < plan->link_count; i++)
        assert_int_equal(plan->links[i].rooms[1], plan->links[i].rooms[0] + 1);
}

TEST(exploring_stops_for_each_lesson_and_never_turns_back)
{
    const sw_source lessons = sw_learning_level();
    const char *why = "";
    start((sw_setup){.seed = 1, .level = &lessons, .practice = true});
    for (int presses = 0; presses < 12; presses++) {
        sw_journey journey = {.goal = {.errand = SW_EXPLORE}};
        sw_command command;
        const int before = announcements();
        while (sw_journey_next(&journey, view(), &command, &why)) {
            assert_int_equal(announcements(), before);
            play(sw_command_format(command).text);
        }
        why = format("%s", why);
    }
    assert_string_equal(why, "The rest is cut off by the spikes.");
    assert_int_equal(sw_room_at(world()->plan, status()->at), 5);
}
