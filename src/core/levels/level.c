#include "levels/level.h"

#include "dungeon/path.h"
#include "levels/generators.h"
#include "levels/stock.h"

void sw_generate_level(sw_world *world, sw_builder *builder)
{
    const int number = world->run.depth;
    const sw_depth *depth = &world->content->depths[number - 1];
    sw_random random = sw_random_stream(world->run.seed, (uint32_t)number);
    sw_world_clear(world);
    sw_builder_start(builder);
    sw_builder_set_title(builder, depth->name, depth->colour,
                         number == world->content->depth_count);
    sw_builder_set_wind(builder, depth->wind);
    if (depth->generator == SW_HALLS)
        sw_lay_out_halls(builder, &random);
    else
        sw_lay_out_chambers(builder, &random);
    sw_builder_lock(builder);
    sw_stock(world, builder, depth, &random);
}

static bool can_be_cleared(sw_point at, const void *context)
{
    const sw_world *world = context;
    const sw_object *refuser = sw_refuser(world, at, SW_AS_PLAYER);
    return sw_is_floor(world->plan, at) && (!refuser || sw_is_creature(refuser->kind) ||
                                            (refuser->holds && sw_is_creature(refuser->holds)));
}

bool sw_way_down_is_reachable(const sw_world *world)
{
    sw_distances distances;
    bool exists = false;
    sw_flood(&distances, sw_player_at(world), SW_EVERYWHERE, can_be_cleared, world);
    SW_EACH_OBJECT (object, &world->objects) {
        if (!sw_is(object, SW_WAY_DOWN))
            continue;
        if (sw_steps_to(&distances, sw_where(world, object)) != SW_UNREACHED)
            return true;
        exists = true;
    }
    return !exists;
}
