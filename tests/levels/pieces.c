/* Every set piece is solved, by a breadth-first search over the real rules. */
#include "bots/moves.h"
#include "levels/piece.h"
#include "rules/action.h"
#include "rules/spikes.h"
#include "support/scene.h"

enum { MOST_STATES = 1 << 17, LONGEST = 80 };

typedef struct state {
    int parent, move, length;
} state;

static state states[MOST_STATES];
static uint64_t visited[2 * MOST_STATES];

/* In the smallest room that it fits, with her in a corner. */
static void stage(int piece, int orientation)
{
    for (int size = 0; size < 100; size++) {
        const sw_rect area = {{0, 0}, {2 + size % 10, 2 + size / 10}};
        const char *rows = "";
        for (int y = 0; y <= area.max.y; y++)
            rows = format("%s%c%.*s\n", rows, y ? '.' : '@', area.max.x, "............");
        sw_game *game = given(
            format("%swind = 0\n[room R]\narea = 0,0 to %d,%d", rows, area.max.x, area.max.y));
        world()->run.depth = 9;
        if (sw_set_piece(world(), game->builder, piece, orientation, area,
                         kind_of(SW_LOOT, "veil")))
            return;
    }
    FAIL("%s fits nowhere", content()->pieces[piece]->name);
}

static bool is_new(void)
{
    int facts[] = {(int)world()->run.heading,
                   count_of(SW_SPIKES) ? world()->run.turn % SW_SPIKE_PERIOD : 0,
                   world()->run.keys};
    uint64_t sum = sw_checksum(0, facts, sizeof facts);
    SW_EACH_OBJECT (object, &world()->objects) {
        const int more[] = {object->kind->index,  sw_grid_index(where(object)),
                            (int)object->state,   object->timer,
                            object->mind.counted, object->mind.count_expired};
        sum = sw_is(object, SW_BLOCK) ? sum : sw_checksum(sum, more, sizeof more);
    }
    size_t slot = sum % SW_COUNT(visited);
    while (visited[slot] && visited[slot] != sum)
        slot = (slot + 1) % SW_COUNT(visited);
    const bool fresh = !visited[slot];
    visited[slot] = sum;
    return fresh;
}

/* A fair solution angers nobody, unmasks no mimic, and takes no harm but from spikes that are down.
 */
static bool plays_fairly(int move)
{
    const int health = her()->body.health;
    const int monsters = count_of(SW_MONSTER);
    if (sw_refusal(world(), sw_move(move)))
        return false;
    sw_play_turn(world(), sw_move(move));
    SW_EACH_OBJECT (object, &world()->objects)
        if (object->mind.angry)
            return false;
    return her()->body.health >= health - 1 && count_of(SW_MONSTER) <= monsters;
}

static void replay(const sw_world *start, int index)
{
    int moves[LONGEST] = {0};
    const int length = states[index].length;
    for (; index; index = states[index].parent)
        moves[states[index].length - 1] = states[index].move;
    sw_world_copy(world(), start);
    for (int i = 0; i < length; i++)
        sw_play_turn(world(), sw_move(moves[i]));
}

/* Returns the length of the shortest solution without leaps, or 0. */
static int solve(void)
{
    sw_world *start = scratch(sizeof *start);
    sw_world *here = scratch(sizeof *here);
    const int prizes = world()->run.prizes + (count_of(SW_CHEST) ? 2 : 1);
    world()->imagined.luck = SW_AT_WORST;
    world()->bus->subscription_count = 1; /* the levers alone */
    sw_world_copy(start, world());
    memset(visited, 0, sizeof visited);
    for (int next = 0, end = 1; next < end && states[next].length < LONGEST; next++) {
        replay(start, next);
        sw_world_copy(here, world());
        for (int move = 0; move < SW_FIRST_LEAP && end < MOST_STATES; move++) {
            sw_world_copy(world(), here);
            if (!plays_fairly(move) || !is_new())
                continue;
            if (world()->run.prizes == prizes)
                return states[next].length + 1;
            states[end++] = (state){next, move, states[next].length + 1};
        }
    }
    return 0;
}

TEST(each_can_be_solved_whichever_way_it_is_turned)
{
    const int turns =
        quick_or_soak(2, SW_ORIENTATIONS); /* mirroring matters, since monsters circle one way */
    assert_true(content()->piece_count >= 18);
    EACH_SEED (seed, (uint64_t)(content()->piece_count * turns)) {
        const int piece = (int)(seed - 1) / turns;
        stage(piece, (int)(seed - 1) % turns);
        const char *drawing = map_now();
        const int length = solve();
        print_message("%s: %d moves\n", content()->pieces[piece]->name, length);
        if (!length)
            FAIL("%s has no solution as\n%s", content()->pieces[piece]->name, drawing);
    }
}

static void stage_named(const char *name)
{
    int piece = 0;
    while (strcmp(content()->pieces[piece]->name, name) != 0)
        piece++;
    stage(piece, 0);
}

static void ring_bell(void)
{
    sw_pull(world(), her(), the(SW_LEVER));
    play("wait");
}

TEST(the_bell_puts_back_what_was_spoilt_until_the_prize_is_won)
{
    stage_named("bridge-2");
    sw_remove(world(), the(SW_MONSTER));
    sw_remove(world(), the(SW_PIT));
    ring_bell();
    assert_true(count_of(SW_MONSTER) == 2 && count_of(SW_PIT) == 2 && count_of(SW_LOOT) == 1);
    stage_named("fuse-1");
    sw_put(world(), her(), (sw_point){4, 0});
    play("12 wait");
    assert_said("burns away");
    ring_bell();
    assert_int_equal(the(SW_LOOT)->timer, 11);
    assert_true(solve() > 0);
    sw_pull(world(), her(), the(SW_LEVER));
    assert_int_equal(count_of(SW_LOOT), 0);
}

TEST(a_mistake_in_one_is_reported_with_its_line)
{
    sw_errors errors = {0};
    const sw_source source = source_of("[piece mine]\nsay = Mine.\nrow = #*z\n");
    assert_null(sw_content_load(&source, 1, &errors));
    assert_has(errors.lines[0], "test.ini:3: no place line says what 'z'");
}

TEST(a_piece_may_have_real_walls)
{
    with_data("[depth 1]\npieces = 100\n[piece walled]\nsay = The Cell.\nrow = WWW\nrow = W*.\nrow "
              "= WWW\nplace = W wall\n");
    int found = 0;
    for (uint64_t seed = 1; seed <= 60; seed++) {
        start((sw_setup){.seed = seed});
        for (int room = 0; room < world()->plan->room_count; room++) {
            int walls = 0;
            if (strcmp(world()->plan->rooms[room].name, "The Cell") != 0)
                continue;
            SW_EACH_POINT (at, world()->plan->rooms[room].area)
                walls += sw_tile_at(world()->plan, at) == SW_WALL &&
                         sw_room_at(world()->plan, at) == SW_NO_ROOM;
            assert_int_equal(walls, 7);
            found++;
        }
    }
    assert_true(found > 0);
}

TEST(a_pieces_monster_does_not_leave_its_room_even_blindly)
{
    given("@..S+.\n[room R]\narea = 0,0 to 3,0");
    the(SW_MONSTER)->piece = 1;
    the(SW_MONSTER)->mind.habit = SW_STAYS;
    play("east");
    assert_map(".@.S+.");
}
