#include "dungeon/room.h"
#include "dungeon/terrain.h"
#include "support/scene.h"

/* Shares no code with the paths and sites that made the level. */
static void fill(bool *reached, sw_point start)
{
    sw_point *stack = scratch(sizeof *stack * 4 * SW_GRID_SIZE);
    int count = 0;
    for (stack[count++] = start; count > 0;) {
        const sw_point at = stack[--count];
        bool open = sw_is_floor(world()->plan, at) && !reached[sw_grid_index(at)];
        SW_EACH_RESIDENT (object, world(), at)
            open &= !sw_is(object, SW_CHEST) && !sw_is(object, SW_DECOR) &&
                    !sw_is(object, SW_LEVER) && !sw_is(object, SW_SPIKES) &&
                    !sw_is(object, SW_PIT) && !sw_is(object, SW_BLOCK);
        if (!open)
            continue;
        reached[sw_grid_index(at)] = true;
        for (sw_direction way = 0; way <= SW_WEST; way++)
            stack[count++] = sw_step(at, way);
    }
}

static bool is_within_reach(const bool *reached, sw_point at)
{
    bool beside = false;
    for (sw_direction way = 0; way <= SW_WEST; way++)
        beside |= reached[sw_grid_index(sw_step(at, way))];
    return beside;
}

/* Without a step on spikes, she can walk to each way down, every key, and beside all furniture. */
static void assert_all_reachable(void)
{
    bool *reached = scratch(SW_GRID_SIZE);
    fill(reached, status()->at);
    SW_EACH_OBJECT (object, &world()->objects)
        if (!sw_is(object, SW_SPIKES) && !sw_is(object, SW_ANNOUNCER) && !sw_is(object, SW_PIT) &&
            !sw_is(object, SW_BLOCK) && !object->piece && !sw_coming_burn(object) &&
            !is_within_reach(reached, where(object)))
            FAIL("the %s is out of reach in\n%s", object->kind->name, map_now());
    assert_in_range(count_of(SW_WAY_DOWN), 1, 2);
    SW_EACH_OF (way, &world()->objects, SW_WAY_DOWN) {
        assert_true(reached[sw_grid_index(where(way))]);
        assert_int_equal(sw_room_at(world()->plan, where(way)), world()->plan->room_count - 1);
    }
}

static void assert_doors_once_each(const sw_plan *plan)
{
    int listed = 0;
    for (int room = 0; room < plan->room_count; room++) {
        sw_point thresholds[SW_MAX_LINKS];
        const int count = sw_room_thresholds(plan, room, thresholds);
        for (int i = 0; i < count; i++) {
            assert_true(sw_rect_edge_holds(plan->rooms[room].area, thresholds[i]));
            assert_non_null(
                sw_resident(world(), sw_doorway(plan->rooms[room].area, thresholds[i]), SW_DOOR));
            for (int j = 0; j < i; j++)
                assert_false(sw_same_point(thresholds[i], thresholds[j]));
        }
        listed += count;
    }
    assert_int_equal(listed, 2 * plan->link_count);
}

static void assert_tree_and_loop(const sw_plan *plan)
{
    unsigned joined = 1;
    int primary = 0;
    for (int pass = 0; pass < plan->room_count; pass++) {
        for (int i = 0; i < plan->link_count; i++) {
            const unsigned ends = 1U << plan->links[i].rooms[0] | 1U << plan->links[i].rooms[1];
            joined |= plan->links[i].primary && (joined & ends) ? ends : 0;
            primary += pass == 0 && plan->links[i].primary;
        }
    }
    assert_int_equal(joined, (1U << plan->room_count) - 1);
    assert_int_equal(primary, plan->room_count - 1);
    assert_true(plan->link_count > primary);
}

static const sw_plan *generate(uint64_t seed, sw_generator generator)
{
    int wing = (int)(seed % (uint64_t)content()->wing_count);
    while (content()->wings[wing].place.generator != generator)
        wing = (wing + 1) % content()->wing_count;
    start((sw_setup){.seed = seed, .wing = content()->wings[wing].id.text});
    const sw_plan *plan = world()->plan;
    assert_in_range(plan->room_count, 5, 7);
    assert_true(plan->width <= 66 && plan->height <= 44);
    for (int a = 0; a < plan->room_count; a++)
        for (int b = 0; b < a; b++)
            assert_false(
                sw_rects_overlap(sw_rect_grown(plan->rooms[a].area, 1), plan->rooms[b].area));
    assert_true(sw_same_point(status()->at, sw_rect_centre(plan->rooms[0].area)));
    for (int i = 0; i < plan->link_count; i++) /* a link never skips more than one room */
        assert_in_range(plan->links[i].rooms[1] - plan->links[i].rooms[0], 1, 2);
    assert_all_reachable();
    assert_doors_once_each(plan);
    assert_tree_and_loop(plan);
    return plan;
}

TEST(chambers_are_joined_wall_to_wall_by_one_door)
{
    EACH_SEED (seed, 400) {
        const sw_plan *plan = generate(seed, SW_CHAMBERS);
        assert_int_equal(count_of(SW_DOOR), plan->link_count);
        int neighbours = 0;
        sw_point ends[2];
        for (int a = 0; a < plan->room_count; a++) {
            for (int b = 0; b < a; b++) {
                if (!sw_are_neighbours(plan->rooms[a].area, plan->rooms[b].area, ends))
                    continue;
                assert_int_equal(sw_room_at(plan, ends[0]), a);
                assert_int_equal(sw_room_at(plan, ends[1]), b);
                assert_non_null(
                    sw_resident(world(), sw_doorway(plan->rooms[a].area, ends[0]), SW_DOOR));
                neighbours++;
            }
        }
        assert_int_equal(neighbours, plan->link_count);
    }
}

TEST(halls_are_short_and_bent_and_have_a_door_at_each_end)
{
    EACH_SEED (seed, 400) {
        const sw_plan *plan = generate(seed, SW_HALLS);
        assert_int_equal(count_of(SW_DOOR), 2 * plan->link_count);
        for (int i = 0; i < plan->link_count; i++)
            assert_in_range(sw_distance(plan->links[i].thresholds[0], plan->links[i].thresholds[1]),
                            5, 6);
    }
}

TEST(a_level_depends_on_seed_and_depth_alone)
{
    EACH_SEED (seed, 20) {
        start((sw_setup){.seed = seed, .depth = 3});
        const char *direct = map_now();
        start((sw_setup){.seed = seed, .developer = true});
        play("9 wait, jump 5, wait, jump 3");
        assert_map(direct);
        start((sw_setup){.seed = seed + 1, .depth = 3});
        assert_string_not_equal(map_now(), direct);
    }
}

TEST(half_of_decor_is_harmless_and_spikes_lie_in_halls_and_rooms)
{
    int curses[3] = {0};
    int spikes[2] = {0};
    for (uint64_t seed = 0; seed < 400; seed++) {
        start((sw_setup){.seed = seed, .wing = "cellars"});
        SW_EACH_OBJECT (object, &world()->objects) {
            curses[object->curse] +=
                sw_is(object, SW_DECOR) && !sw_kind_has(object->kind, SW_STAKE);
            spikes[sw_room_at(world()->plan, where(object)) == SW_NO_ROOM] +=
                sw_is(object, SW_SPIKES);
        }
    }
    const int total = curses[SW_HARMLESS] + curses[SW_LETHARGY] + curses[SW_WEAKNESS];
    assert_in_range(100 * curses[SW_LETHARGY] / total, 21, 28);
    assert_in_range(100 * curses[SW_WEAKNESS] / total, 21, 28);
    assert_true(spikes[0] > 100 && spikes[1] > 100);
}
