#include "levels/level.h"

#include "levels/generators.h"
#include "levels/populate.h"
#include "levels/proof.h"

enum { TRIES = 50 };

/* An id is also the number of a random stream, and lower ones have other uses. */
enum { FIRST_BRANCHED_ID = 10000, LAST_BRANCHED_ID = 900000000 };

sw_level_id sw_first_level_at(int depth)
{
    return (sw_level_id)depth;
}

sw_level_id sw_level_below(sw_level_id level, int branch)
{
    sw_random mixer = sw_random_stream(level, (uint32_t)branch);
    return branch ? (sw_level_id)sw_roll(&mixer, FIRST_BRANCHED_ID, LAST_BRANCHED_ID) : level + 1;
}

static void start_level(sw_builder *builder, const sw_depth *depth, bool last)
{
    sw_builder_start(builder);
    sw_builder_set_title(builder, depth->name, depth->colour, last);
    sw_builder_set_look(builder, depth->look);
    sw_builder_set_rules(builder, (sw_level_rules){depth->wind, SW_LIGHT_RADIUS - depth->light,
                                                   .announces_monsters = true});
}

static void generate(sw_world *world, sw_builder *builder, const sw_depth *depth, sw_random *random)
{
    start_level(builder, depth, world->run.depth == world->content->depth_count);
    const int rooms = sw_roll_range(random, depth->size);
    (depth->generator == SW_HALLS ? sw_lay_out_halls : sw_lay_out_chambers)(builder, rooms, random);
    sw_populate(world, builder, depth, random, false);
}

void sw_generate_level(sw_world *world, sw_builder *builder)
{
    const sw_depth *depth = &world->content->depths[world->run.depth - 1];
    sw_random random = sw_random_stream(world->run.seed, world->run.level);
    for (int i = 0; i < TRIES; i++) {
        sw_world_clear(world);
        generate(world, builder, depth, &random);
        if (sw_is_finishable(world))
            return;
    }
    /* Every try failed, which happens only if data makes the keeper unbeatable. Unbar the way down,
     * so that the run can go on. */
    SW_EACH_OBJECT (object, &world->objects)
        if (object->state == SW_BARRED)
            object->state = SW_RESTING;
}

void sw_generate_one_fight(sw_world *world, sw_builder *builder)
{
    sw_depth depth = world->content->depths[world->run.depth - 1];
    sw_random random = sw_random_stream(world->run.seed, world->run.level);
    depth.fights = (sw_range){1, 1};
    depth.traps = (sw_range){0, 0};
    depth.keeper = depth.way_down = NULL;
    sw_world_clear(world);
    start_level(builder, &depth, true);
    sw_lay_out_one_fight(builder, &random);
    sw_populate(world, builder, &depth, &random, true);
}
