#include "support/scene.h"

static bool has_wall_inside(sw_rect area)
{
    SW_EACH_POINT (at, area)
        if (!sw_is_floor(world()->plan, at))
            return true;
    return false;
}

TEST(there_are_sixty_shapes_for_fights_and_each_states_its_problem)
{
    int count = 0;
    for (int i = 0; i < content()->shape_count; i++) {
        assert_true(*content()->shapes[i].description);
        count += content()->shapes[i].use == SW_FOR_FIGHT;
    }
    assert_in_range(count, 60, SW_MAX_SHAPES);
}

TEST(every_shape_comes_but_none_twice_on_a_level_and_most_fights_are_not_in_rectangles)
{
    bool seen[SW_MAX_SHAPES] = {false};
    int fights = 0;
    int shaped = 0;
    EACH_SEED (seed, 640) {
        const sw_wing *wing = &content()->wings[seed % (uint64_t)content()->wing_count];
        start((sw_setup){.seed = seed, .wing = wing->id.text});
        const sw_plan *plan = world()->plan;
        for (int room = 0; room < plan->room_count; room++) {
            const sw_room_shape *shape = sw_find_shape(content(), plan->rooms[room].shape);
            assert_non_null(shape);
            seen[shape - content()->shapes] = true;
            assert_true(!shape->wings.count || shape->wings.items[0] == wing);
            for (int other = 0; other < room; other++)
                assert_string_not_equal(plan->rooms[other].shape, shape->id.text);
            if (world()->progress.fights[room].stage == SW_NO_FIGHT)
                continue;
            fights++;
            shaped += has_wall_inside(plan->rooms[room].area);
        }
        assert_int_equal(world()->progress.fights[0].stage, SW_NO_FIGHT);
    }
    print_message("%d of %d fights are not in plain rectangles\n", shaped, fights);
    assert_true(2 * shaped > fights);
    for (int i = 0; i < content()->shape_count; i++)
        if (!seen[i] && content()->shapes[i].use != SW_FOR_PIECE &&
            content()->shapes[i].use != SW_FOR_ARENA)
            FAIL("%s never came", content()->shapes[i].id.text);
}

TEST(a_shape_comes_in_eight_orientations_and_its_current_turns_with_it)
{
    bool seen[SW_DIRECTIONS][2] = {{false}};
    with_data("[shape drain]\nrow = .......\nrow = ...#...\nrow = ..c.O..\nrow = .......\nrow = "
              ".^^....\nplace = c terrain east-current\n[depth 1]\nstrew = nothing\n");
    EACH_SEED (seed, 80) {
        start((sw_setup){.seed = seed, .one_fight = true, .shape = "drain"});
        const sw_point at = where(the(SW_TERRAIN));
        const sw_direction way = sw_flow_direction(the(SW_TERRAIN)->kind);
        assert_true(sw_same_point(sw_stride(at, way, 2), where(the(SW_PIT))));
        seen[way][sw_is_floor(world()->plan, sw_step(sw_step(at, way), sw_turn_right(way, 1)))] =
            true;
    }
    for (int i = 0; i < 2 * SW_DIRECTIONS; i++)
        assert_true(seen[i / 2][i % 2]);
}

TEST(a_draught_turns_with_it_too)
{
    EACH_SEED (seed, 20) {
        start((sw_setup){.seed = seed, .one_fight = true, .shape = "portcullis"});
        const sw_object *vent = the(SW_TERRAIN);
        assert_non_null(sw_resident(
            world(), sw_stride(where(vent), sw_draught_direction(vent->kind), 8), SW_PIT));
    }
}

TEST(a_room_without_monsters_has_none_of_its_shapes_hazards)
{
    with_data("[depth 3]\nfights = 0\nkeeper = nothing\ntraps = 0\npieces = 0\n");
    EACH_SEED (seed, 20) {
        start((sw_setup){.seed = seed, .depth = 3});
        assert_int_equal(count_of(SW_SPIKES) + count_of(SW_PIT) + count_of(SW_TERRAIN), 0);
    }
}

TEST(twelve_rooms_are_laid_out_by_either_generator)
{
    with_data(
        "[depth 2]\nsize = 12\ngenerator = halls\n[depth 3]\nsize = 12\ngenerator = chambers");
    EACH_SEED (seed, 10) {
        start((sw_setup){.seed = seed, .depth = 2 + (int)(seed % 2)});
        assert_int_equal(world()->plan->room_count, 12);
    }
}

TEST(a_saved_room_keeps_its_shape)
{
    start((sw_setup){.seed = 1, .depth = 4});
    const char *shape = world()->plan->rooms[2].shape;
    reload();
    assert_true(*shape);
    assert_string_equal(world()->plan->rooms[2].shape, shape);
}

TEST(a_mistake_in_a_shape_is_named)
{
    static const char *const cases[][2] = {
        {"row = ...\n", "at least 5 tiles"},
        {"row = ..............\n", "at most 13 tiles"},
        {"row = .....\nrow = ....\n", "4 wide, but the first is 5"},
        {"row = .. ..\n", "ASCII, without spaces"},
        {"row = ..z..\nrow = .....\nrow = .....\nrow = .....\nrow = .....\n", "what 'z' in row 1"},
        {"row = .###.\nrow = .....\nrow = .....\nrow = .....\nrow = .....\n", "where a door"},
        {"row = .....\nrow = .....\nrow = #^O|#\nrow = .....\nrow = .....\n", "cut off"},
        {"use = start\nrow = .....\nrow = .....\nrow = ..#..\nrow = .....\nrow = .....\n",
         "centre"},
        {"use = piece\nrow = #....\nrow = .....\nrow = .....\nrow = .....\nrow = .....\n",
         "all floor"},
        {"place = m terrain ice\n", "another meaning"},
        {"place = i terrain ice\nplace = i terrain ice\n", "already has a meaning"},
        {"place = d door door\n", "cannot have a door"},
        {"place = i terrain ice soon\n", "circuit's number"},
        {"wings = cellars, crpyt\n", "unknown wing 'crpyt'; the nearest is 'crypt'"},
    };
    for (int i = 0; i < SW_COUNT(cases); i++) {
        sw_errors errors = {0};
        const sw_source source = source_of(format("[shape mine]\n%s", cases[i][0]));
        assert_null(sw_content_load(&source, 1, &errors));
        assert_has(errors.lines[0], cases[i][1]);
    }
}
