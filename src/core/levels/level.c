#include "levels/level.h"

#include "levels/errand_room.h"
#include "levels/level_file.h"
#include "levels/piece.h"
#include "levels/populate.h"
#include "levels/proof.h"
#include "levels/shape_choice.h"

enum { TRIES = 50 };

static void start_level(const sw_populator *s, bool last)
{
    const sw_place *place = &s->depth->place;
    sw_world_clear(s->world);
    sw_builder_start(s->builder);
    sw_builder_set_level(s->builder, place->name, place->colour, last);
    sw_builder_set_look(s->builder, place->look);
    sw_builder_set_rules(s->builder,
                         (sw_level_rules){.wind = s->depth->wind,
                                          .light_penalty = SW_LIGHT_RADIUS - place->light,
                                          .announces_monsters = true,
                                          .bounty = s->to.risk->bounty + s->to.reward->bounty,
                                          .extra_damage = s->depth->extra_damage,
                                          .extra_health = s->depth->extra_health});
}

/* `wanted` has the number of rooms, and the shapes that are not left to chance. */
static void lay_out(sw_populator *s, sw_layout wanted)
{
    int failures = 0;
    do {
        s->layout = wanted;
        sw_choose_shapes(&s->layout, s->world->content, s->to, s->random);
    } while (!sw_lay_out(&s->layout, s->depth->place.generator, failures++, s->builder, s->random));
}

/* There are only as many rooms as there are things to put in them, if the depth's size allows. The
 * set piece is in the side room, so that she may skip it. The keeper is in the last room, with the
 * ways down; or if it has an arena, in the room before. */
static sw_layout plan_rooms(sw_populator *s)
{
    const sw_depth *depth = s->depth;
    const sw_room_shape *piece_shape = sw_choose_piece(s);
    s->fights = sw_roll_range(s->random, depth->fights);
    sw_layout wanted = {.count =
                            sw_clamp(1 + s->fights + sw_is_barred(depth) + (piece_shape != NULL),
                                     depth->size.low, depth->size.high)};
    wanted.side_room = sw_roll(s->random, 1, wanted.count - 3);
    wanted.rooms[wanted.side_room].shape = piece_shape;
    s->piece_room = piece_shape ? wanted.side_room : 0;
    s->keeper_room = wanted.count - (depth->arena ? 2 : 1);
    wanted.rooms[s->keeper_room].shape = depth->arena;
    if (depth->errand.kind) {
        wanted.rooms[s->keeper_room].shape = sw_choose_errand_shape(s);
        sw_builder_set_errand(s->builder, s->keeper_room, depth->errand.kind);
    }
    return wanted;
}

void sw_generate_level(sw_world *world, sw_builder *builder, sw_destination to)
{
    sw_depth depth = sw_settings_for(world->content, to);
    sw_apply_errand(&depth, sw_errand_at(world->content, world->run.seed, to.depth));
    sw_random random = sw_random_stream(world->run.seed, to.level);
    sw_enter_destination(&world->run, to);
    if (depth.level && !to.wing) {
        sw_build_level(world, builder, depth.level, &(sw_errors){0}); /* checked with the content */
        return;
    }
    for (int i = 0; i < TRIES; i++) {
        sw_populator s = {
            .world = world, .builder = builder, .depth = &depth, .to = to, .random = &random};
        start_level(&s, to.depth == world->content->depth_count);
        lay_out(&s, plan_rooms(&s));
        sw_populate(&s);
        if (sw_is_finishable(world))
            return;
    }
    /* Every try failed, which happens only if data makes the keeper unbeatable. Unbar the way down,
     * so that the run can go on. */
    SW_EACH_OBJECT (object, &world->objects)
        if (object->state == SW_BARRED)
            object->state = SW_RESTING;
}

void sw_generate_one_fight(sw_world *world, sw_builder *builder, sw_destination to,
                           const sw_room_shape *shape)
{
    to.risk = to.reward = &sw_no_clause;
    sw_depth depth = sw_settings_for(world->content, to);
    sw_random random = sw_random_stream(world->run.seed, to.level);
    depth.place.traps = (sw_range){0, 0};
    depth.place.generator = SW_CHAMBERS;
    depth.keeper = depth.way_down = NULL;
    sw_apply_errand(&depth, NULL);
    sw_enter_destination(&world->run, to);
    for (int i = 0; i == 0 || (i < TRIES && !sw_is_finishable(world)); i++) {
        sw_populator s = {.world = world,
                          .builder = builder,
                          .depth = &depth,
                          .to = to,
                          .random = &random,
                          .fights = 1};
        start_level(&s, true);
        lay_out(&s, (sw_layout){.rooms = {[1] = {.shape = shape}}, .count = 2});
        sw_populate_one_fight(&s);
    }
}
