/* A shape stays only if it makes a good fight. The table that these print is left in the .tap. */
#include "bots/moves.h"
#include "bots/room.h"
#include "dungeon/arbiter.h"
#include "rules/action.h"
#include "support/scene.h"

static sw_game *start_fight(const sw_room_shape *shape, uint64_t seed)
{
    return start((sw_setup){seed, .depth = 1, .one_fight = true, .shape = shape->id.text});
}

typedef struct tally {
    int rooms, brisk, turns, harm;
} tally;

static void play_expert(const sw_room_shape *shape, uint64_t seed, tally *sum)
{
    sw_game *game = start_fight(shape, seed);
    const sw_fight *fight = &world()->progress.fights[1];
    const sw_room_result result = sw_bot_play_room(hire(SW_EXPERT, seed), game);
    sum->rooms++;
    sum->brisk += result.cleared && result.turns <= fight->par;
    sum->turns += result.turns;
    sum->harm += result.harm;
}

/* One fight is too few to judge a shape by, so the quick run judges only the whole set. */
TEST(an_expert_clears_every_shape_briskly)
{
    const int rooms = quick_or_soak(1, 96);
    tally all = {0};
    int slow = 0;
    for (const sw_room_shape *shape = content()->shapes;
         shape < content()->shapes + content()->shape_count; shape++) {
        tally sum = {0};
        if (shape->use != SW_FOR_FIGHT)
            continue;
        EACH_SEED (seed, (uint64_t)rooms)
            play_expert(shape, seed + 100 * (uint64_t)(shape - content()->shapes), &sum);
        print_message("%-16s brisk in %d of %d, with %d turns and %d harm in all\n", shape->id.text,
                      sum.brisk, sum.rooms, sum.turns, sum.harm);
        slow += sum.rooms > 1 && 2 * sum.brisk < sum.rooms;
        all.rooms += sum.rooms;
        all.brisk += sum.brisk;
    }
    assert_int_equal(slow, 0);
    assert_true(2 * all.brisk > all.rooms);
}

enum { SITTINGS = 3, PATIENCE = 60 };

/* She is put on the tile, among lancers, and waits. */
static bool sits_unhurt(const sw_world *fresh, sw_point seat, int sitting)
{
    sw_world_copy(world(), fresh);
    world()->run.dice = sw_random_stream((uint64_t)sitting, 0);
    sw_put(world(), her(), seat);
    for (int turn = 0; turn < PATIENCE; turn++) {
        sw_play_turn(world(), sw_move(SW_WAIT_MOVE));
        if (her()->body.health < sw_player(fresh)->body.health)
            return false;
    }
    return true;
}

/* Counts the tiles of the room, and its doorway, on which no sitting costs her anything. */
static int count_safe_seats(sw_game *game, const char *name)
{
    const sw_plan *plan = world()->plan;
    const sw_rect area = sw_rect_grown(plan->rooms[1].area, 1);
    sw_world *fresh = scratch(sizeof *fresh);
    int count = 0;
    game->bus.subscription_count = 1; /* the rules alone: nobody is reading the crawl */
    the(SW_DOOR)->state = SW_OPEN;
    sw_world_copy(fresh, world());
    SW_EACH_POINT (at, area) {
        int unhurt = 0;
        if (!sw_is_floor(plan, at) || !sw_admits(fresh, at, SW_AS_PLAYER))
            continue;
        for (int sitting = 0; sitting < SITTINGS && unhurt == sitting; sitting++)
            unhurt += sits_unhurt(fresh, at, sitting);
        if (unhurt == SITTINGS)
            print_message("%s: safe at %d,%d\n", name, at.x - area.min.x - 1,
                          at.y - area.min.y - 1);
        count += unhurt == SITTINGS;
    }
    return count;
}

static int safe_seats_in(const sw_room_shape *shape, uint64_t seed)
{
    sw_game *game = start_fight(shape, seed);
    SW_EACH_OF (monster, &world()->objects, SW_MONSTER) {
        const sw_object old = *monster;
        sw_object_become(monster, kind_of(SW_MONSTER, "lancer"));
        monster->mind = old.mind;
    }
    return count_safe_seats(game, shape->id.text);
}

TEST(no_doorway_or_nook_is_a_safe_seat)
{
    int seats = 0;
    with_data("[depth 1]\nstakes = 0\n");
    for (int i = 0; i < content()->shape_count; i++)
        if (content()->shapes[i].use == SW_FOR_FIGHT)
            EACH_SEED (seed, (uint64_t)quick_or_soak(1, 6))
                seats += safe_seats_in(&content()->shapes[i], seed);
    assert_int_equal(seats, 0);
}

TEST(a_shape_with_a_hiding_place_is_caught)
{
    with_data(
        "[depth 1]\nstakes = 0\n[shape priest-hole]\nrow = .m.m..#...\nrow = .m.m..#.#.\nrow = "
        "......#.#.\nrow = .^^...###.\nrow = ..........\n");
    int seats = 0;
    EACH_SEED (seed, 6)
        seats += safe_seats_in(sw_find_shape(content(), "priest-hole"), seed);
    assert_true(seats > 0);
}
