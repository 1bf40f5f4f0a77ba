/* The flood takes short cuts, so it is compared with a search that asks about every walk. */
#include "dungeon/path.h"
#include "levels/tile_search.h"
#include "support/scene.h"

static void flood_plainly(sw_distances *found, sw_traveller traveller, sw_point start)
{
    sw_point *queue = scratch(SW_GRID_SIZE * sizeof *queue);
    int count = 0;
    for (int tile = 0; tile < SW_GRID_SIZE; tile++) {
        found->turns[tile] = tile == sw_grid_index(start) ? 0 : SW_UNREACHED;
        found->crossed[tile] = tile == sw_grid_index(start);
    }
    queue[count++] = start;
    for (int next = 0; next < count; next++) {
        for (int number = 0; number < SW_WALKS; number++) {
            sw_walk walk;
            if (!sw_would_walk(world(), traveller, queue[next], number, &walk))
                continue;
            for (int i = 0; i < walk.length; i++)
                found->crossed[sw_grid_index(sw_walk_tile(&walk, i))] = true;
            if (sw_turns_to(found, walk.end) != SW_UNREACHED)
                continue;
            found->turns[sw_grid_index(walk.end)] = (int16_t)(sw_turns_to(found, queue[next]) + 1);
            queue[count++] = walk.end;
        }
    }
}

static void assert_floods_agree(sw_traveller traveller)
{
    sw_distances *quick = scratch(sizeof *quick);
    sw_distances *plain = scratch(sizeof *plain);
    sw_flood(quick, world(), traveller, where(traveller.mover.creature));
    flood_plainly(plain, traveller, where(traveller.mover.creature));
    assert_memory_equal(quick, plain, sizeof *quick);
}

static void strew_ground(sw_random *random)
{
    SW_EACH_POINT (at, sw_plan_area(world()->plan)) {
        const sw_kind *kind = NULL;
        while (!kind ||
               (kind->class_ != SW_TERRAIN && kind->class_ != SW_PIT && kind->class_ != SW_BLOCK))
            kind = sw_content_kind(content(), sw_roll(random, 0, content()->kind_count - 1));
        if (sw_is_vacant(world(), at) && sw_one_in(random, 2))
            sw_spawn(world(), kind, at);
    }
}

TEST(a_flood_finds_what_asking_about_every_walk_finds)
{
    EACH_SEED (seed, (uint64_t)quick_or_soak(100, 5000)) {
        sw_random random = sw_random_stream(seed, 0);
        given(".........\n..@......\n.........\n....#....\n......s..\n.........");
        strew_ground(&random);
        assert_floods_agree((sw_traveller){sw_walker(world(), her()), NULL});
        assert_floods_agree((sw_traveller){sw_walker(world(), her()), sw_is_risky});
        assert_floods_agree((sw_traveller){sw_walker(world(), the(SW_MONSTER)), NULL});
    }
}
