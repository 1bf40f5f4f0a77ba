#include "levels/shape_choice.h"

/* A wing has a few shapes of its own, and there are dozens that suit any. */
enum { OWN_SHAPE_FACTOR = 12 };

static int weight_of(const sw_room_shape *shape, sw_destination destination)
{
    if (!sw_range_holds(shape->depths, destination.depth))
        return 0;
    for (int i = 0; i < shape->wings.count; i++)
        if (shape->wings.items[i] == destination.wing)
            return OWN_SHAPE_FACTOR * shape->weight;
    return shape->wings.count ? 0 : shape->weight;
}

static bool is_used(const sw_layout *layout, const sw_room_shape *shape)
{
    for (int room = 0; room < layout->count; room++)
        if (layout->rooms[room].shape == shape)
            return true;
    return false;
}

/* Loading made sure that some shape suits. */
static const sw_room_shape *pick_shape(const sw_layout *layout, const sw_content *content,
                                       sw_shape_use use, sw_destination destination,
                                       sw_random *random)
{
    const sw_room_shape *chosen = NULL;
    int total = 0;
    for (const sw_room_shape *shape = content->shapes;
         shape < content->shapes + content->shape_count; shape++) {
        const int weight = shape->use == use ? weight_of(shape, destination) : 0;
        if (!weight)
            continue;
        if (is_used(layout, shape)) {
            chosen = chosen ? chosen : shape;
            continue;
        }
        if (sw_replaces_pick(random, &total, weight))
            chosen = shape;
    }
    return chosen;
}

void sw_choose_shapes(sw_layout *layout, const sw_content *content, sw_destination destination,
                      sw_random *random)
{
    for (int room = 0; room < layout->count; room++) {
        /* The room beyond an arena holds the ways down, and is small unless it is her escape. */
        const bool small = room == 0 || (layout->rooms[room - 1].shape->use == SW_FOR_ARENA &&
                                         destination.depth < content->depth_count);
        if (!layout->rooms[room].shape)
            layout->rooms[room].shape = pick_shape(
                layout, content, small ? SW_FOR_START : SW_FOR_FIGHT, destination, random);
    }
}

const sw_room_shape *sw_shape_for_piece(const sw_content *content, sw_point size)
{
    const sw_room_shape *best = NULL;
    for (const sw_room_shape *shape = content->shapes;
         shape < content->shapes + content->shape_count; shape++) {
        const sw_shape_rows *rows = &shape->rows;
        if (shape->use == SW_FOR_PIECE &&
            sw_max(rows->width, rows->height) >= sw_max(size.x, size.y) + 2 &&
            sw_min(rows->width, rows->height) >= sw_min(size.x, size.y) + 2 &&
            (!best || rows->width * rows->height < best->rows.width * best->rows.height))
            best = shape;
    }
    return best;
}
