#include "levels/piece_warnings.h"

#include "content/warnings.h"
#include "dungeon/reachability.h"
#include "dungeon/traits.h"
#include "levels/piece.h"

static bool has_control(const sw_world *world, const sw_object *gate)
{
    SW_EACH_OBJECT (control, &world->objects)
        if ((sw_is(control, SW_LEVER) || sw_is(control, SW_PLATE)) &&
            control->circuit == gate->circuit && !sw_has(world, control, SW_RESETS))
            return true;
    return false;
}

/* This errs towards silence: a pit may be leapt or filled, and a gate's lever may be in reach. */
static bool could_be_passed(const sw_world *world, const sw_object *resident, sw_column column)
{
    if (sw_is(resident, SW_GATE))
        return has_control(world, resident);
    return sw_is(resident, SW_PIT) || sw_overlook_temporary(world, resident, column);
}

/* A pathfinder stands in for the prize, to tell it from any other loot in the piece. */
static bool is_prize_shut_in(sw_world *world, sw_builder *builder, int piece, int layout)
{
    sw_random random = {0};
    const sw_piece_setting setting = {
        piece, layout, .area = {{1, 1}, {SW_MAX_SHAPE_SIDE + 2, SW_MAX_SHAPE_SIDE + 2}},
        .prize = sw_usual_kind(world->content, SW_PATHFINDER), .random = &random};
    sw_distances distances;
    sw_world_clear(world);
    sw_builder_start(builder);
    sw_builder_dig(builder, setting.area);
    sw_spawn(world, sw_usual_kind(world->content, SW_PLAYER), setting.area.min);
    sw_set_piece(world, builder, setting);
    sw_builder_lock(builder);
    sw_flood(&distances, world,
             (sw_traveller){{sw_player(world), SW_AS_PLAYER, could_be_passed}, NULL},
             setting.area.min);
    SW_EACH_OBJECT (object, &world->objects)
        if (object->kind == setting.prize &&
            !distances.crossed[sw_grid_index(sw_where(world, object))])
            return true;
    return false;
}

void sw_warn_of_pieces(sw_world *world, sw_builder *builder, sw_errors *warnings)
{
    const sw_content *content = world->content;
    for (int piece = 0; piece < content->piece_count; piece++) {
        const sw_section *section = content->pieces[piece];
        if (!content->piece_weights[piece] || !sw_checked_section(content, "piece", section->name))
            continue;
        sw_builder_start(builder);
        const sw_piece_outline outline = sw_outline_piece(world, builder, piece);
        if (!outline.stage)
            sw_warn_at(section, warnings,
                       "set piece '%s' is too large for any room; it needs a shape with 'use = "
                       "piece' that is 2 larger each way",
                       section->name);
        for (int layout = 0; outline.stage && layout < outline.layouts; layout++)
            if (is_prize_shut_in(world, builder, piece, layout))
                sw_warn_at(section, warnings,
                           "in layout %d of set piece '%s', the prize cannot be reached",
                           layout + 1, section->name);
    }
}
