/* Chambers: neighbours share a wall, with a door at the centre of their overlap. */
#include "dungeon/room.h"
#include "levels/generators.h"

static sw_joint join(const sw_placed_shape *a, const sw_placed_shape *b, bool wanted,
                     sw_point thresholds[2], sw_random *random)
{
    (void)wanted;
    (void)random;
    if (!sw_are_neighbours(a->area, b->area, thresholds))
        return SW_APART;
    return sw_is_bare_letter(sw_shape_letter_at(a, thresholds[0])) &&
                   sw_is_bare_letter(sw_shape_letter_at(b, thresholds[1]))
               ? SW_JOINED
               : SW_BLOCKED;
}

static void dig(sw_builder *builder, sw_link link)
{
    sw_builder_dig(builder, sw_rect_between(link.thresholds[0], link.thresholds[1]));
}

const sw_joiner sw_chambers = {1, join, dig};
