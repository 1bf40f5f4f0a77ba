#include "levels/itinerary.h"
#include "support/scene.h"

static sw_object *way_down(int branch)
{
    SW_EACH_OF (way, &world()->objects, SW_WAY_DOWN)
        if (way->branch == branch)
            return way;
    FAIL("there is no way down with branch %d", branch);
}

static const char *label_of(int branch)
{
    return format("%s", sw_note_text(world()->plan, way_down(branch)->label));
}

static void go_down(int branch)
{
    sw_object *way = way_down(branch);
    SW_EACH_OF (monster, &world()->objects, SW_MONSTER)
        sw_remove(world(), monster);
    way->state = SW_RESTING;
    sw_put(world(), her(), where(way));
    play("descend");
}

/* Takes the ways that the bits of `choices` give, as far as `depth`. */
static void go_by(uint64_t choices, int depth)
{
    for (; status()->depth < depth; choices /= 2)
        go_down((int)(choices % 2) % count_of(SW_WAY_DOWN));
}

TEST(each_of_sixteen_wings_has_its_own_look_furniture_and_shapes)
{
    assert_int_equal(content()->wing_count, 16);
    for (const sw_wing *wing = content()->wings; wing < content()->wings + 16; wing++) {
        int shapes = 0;
        for (int i = 0; i < content()->shape_count; i++)
            shapes +=
                content()->shapes[i].wings.count && content()->shapes[i].wings.items[0] == wing;
        assert_in_range(shapes, 3, SW_MAX_SHAPES);
        assert_true(wing->place.look && wing->place.furniture);
        for (const sw_wing *other = content()->wings; other < wing; other++)
            assert_true(other->place.look != wing->place.look &&
                        other->place.furniture != wing->place.furniture &&
                        other->place.block != wing->place.block);
    }
}

TEST(no_wing_comes_twice_and_every_label_is_true)
{
    uint64_t ever = 0;
    int choices = 0;
    const int runs = quick_or_soak(30, 500);
    EACH_SEED (seed, (uint64_t)runs) {
        uint64_t visited = 0;
        start((sw_setup){.seed = seed});
        for (uint64_t bits = seed * 2654435761U >> 8;; bits /= 2) {
            const sw_wing *wing = sw_find_wing(content(), status()->wing);
            const uint64_t bit = UINT64_C(1) << (wing - content()->wings);
            assert_in_range(status()->depth, wing->depths.low, wing->depths.high);
            assert_false(visited & bit);
            visited |= bit;
            if (status()->depth == content()->depth_count)
                break;
            const int branch = (int)(bits % 2) % count_of(SW_WAY_DOWN);
            const char *label = label_of(branch);
            if (count_of(SW_WAY_DOWN) == 2) {
                assert_true(strncmp(label_of(0), label_of(1), strcspn(label_of(0), ".")) != 0);
                assert_lacks(label_of(0), "Risk");
                assert_has(label_of(0), "Reward");
                assert_has(label_of(1), "Risk");
                assert_has(label_of(1), "Reward");
                choices++;
            }
            go_down(branch);
            assert_string_equal(format("%.*s", (int)strcspn(label, "."), label),
                                status()->level_name);
        }
        ever |= visited;
    }
    assert_int_equal(ever, 0xffff);
    assert_in_range(choices, 7 * runs, 8 * runs);
}

TEST(looking_at_a_way_down_tells_where_it_leads)
{
    start((sw_setup){.seed = 1, .developer = true});
    const sw_point at = where(way_down(1));
    assert_has(sw_view_describe(view(), thing_at(at.x, at.y)).text,
               format("It leads to %s", label_of(1)));
}

TEST(a_level_depends_only_on_the_seed_and_the_ways_taken)
{
    EACH_SEED (seed, 8) {
        start((sw_setup){.seed = seed});
        go_by(seed, 6);
        const char *direct = map_now();
        start((sw_setup){.seed = seed});
        play("7 wait");
        go_by(seed, 3);
        reload();
        play("wait");
        go_by(seed / 4, 6);
        assert_map(direct);
        start((sw_setup){.seed = seed});
        go_by(seed ^ 16, 6);
        assert_string_not_equal(map_now(), direct);
    }
}

TEST(starting_at_a_depth_is_taking_every_first_way)
{
    EACH_SEED (seed, 8) {
        start((sw_setup){.seed = seed, .depth = 7});
        const char *direct = map_now();
        start((sw_setup){.seed = seed});
        go_by(0, 7);
        assert_map(direct);
    }
}

/* Leaves one risk and one reward for the second way down, and takes it. */
static void take_risk(const char *risk, const char *reward)
{
    sw_text data = sw_text_in(scratch(4096), 4096);
    for (const sw_clause *clause = content()->clauses;
         clause < content()->clauses + content()->clause_count; clause++)
        if (strcmp(clause->id.text, "mine") != 0)
            sw_text_printf(&data, "[%s %s]\ndepths = 0\n",
                           clause->type == SW_RISK ? "risk" : "reward", clause->id.text);
    with_data(
        format("%s[risk mine]\nsays = Peril.\n%s\n[reward mine]\nneeds-risk = yes\nsays = "
               "Glory.\n%s\n[depth 2]\nkeys = 1\nmends = 5\nwind = 200\nloot = 0\npieces = 0\n",
               data.bytes, risk, reward));
    start((sw_setup){.seed = 1});
    assert_has(label_of(1), ". Peril. Glory.");
    her()->body.health = 1;
    go_down(1);
}

TEST(a_risk_and_a_reward_change_the_level_below)
{
    take_risk("wind = 60\nlight = 4\nmends = -3\ndecrees = 100",
              "keys = 1\nstakes = 100\ngift = loot tonic 2");
    int tonics = 0;
    assert_int_equal(status()->wind_turns, 120);
    assert_int_equal(world()->plan->rules.light_penalty, 3);
    assert_int_equal(her()->body.health, 3);
    assert_int_equal(count_of(SW_KEY), 2);
    SW_EACH_OF (loot, &world()->objects, SW_LOOT)
        tonics += loot->kind == kind_of(SW_LOOT, "tonic");
    assert_in_range(tonics, 2, 9);
    for (int room = 1; room < world()->plan->room_count; room++) {
        const sw_fight *fight = &world()->progress.fights[room];
        const bool has_errand = room == world()->plan->room_count - 1;
        assert_non_null(world()->plan->decrees[room]);
        assert_true(fight->stakes || !fight->stage || has_errand);
    }
}

static int threat_on_level(void)
{
    int threat = 0;
    SW_EACH_OF (monster, &world()->objects, SW_MONSTER)
        threat += monster->kind->threat;
    return threat;
}

TEST(a_larger_budget_brings_a_larger_company)
{
    take_risk("", "");
    const int usual = threat_on_level();
    take_risk("budget = 6", "");
    assert_true(threat_on_level() > usual);
}

TEST(a_bounty_is_saved_and_is_paid_for_each_cleared_room)
{
    take_risk("", "bounty = 40");
    reload();
    const int before = status()->favour;
    world()->progress.fights[1] = (sw_fight){.stage = SW_FIGHT_ON};
    SW_EACH_OF (monster, &world()->objects, SW_MONSTER)
        sw_remove(world(), monster);
    play("wait");
    assert_said("This level's reward, +40");
    assert_true(status()->favour >= before + 40);
}

TEST(a_depth_that_is_given_part_of_a_place_is_always_its_own_wing)
{
    with_data("[depth 3]\nname = The Drains\nroom = The Grating. It is.\n");
    EACH_SEED (seed, 10) {
        start((sw_setup){.seed = seed});
        go_by(seed, 2);
        assert_string_not_equal(status()->wing, "cisterns");
        assert_int_equal(count_of(SW_WAY_DOWN), 1);
        assert_has(label_of(0), "The Drains. Monsters of the ");
        assert_null(strstr(label_of(0), "Reward"));
        go_down(0);
        assert_string_equal(status()->wing, "cisterns");
        assert_int_equal(status()->level_colour, SW_CYAN);
    }
    assert_int_equal(content()->depths[2].place.rooms.count,
                     sw_find_wing(content(), "cisterns")->place.rooms.count + 1);
}

TEST(a_new_depth_needs_no_wing)
{
    with_data("[depth 11]\nname = The Underneath\nroom = The Bottom. So far.\n");
    start((sw_setup){.seed = 1, .depth = 10});
    go_down(0);
    assert_string_equal(status()->level_name, "The Underneath");
    assert_string_equal(status()->wing, "");
}

TEST(an_unknown_wing_is_refused_by_name)
{
    sw_errors errors = {0};
    assert_null(sw_game_new(content(), (sw_setup){.wing = "libary"}, &errors));
    assert_has(errors.lines[0], "unknown wing 'libary'; the nearest is 'library'");
}
