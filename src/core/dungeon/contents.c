#include "dungeon/contents.h"

#include <string.h>

void sw_contents_clear(sw_contents *contents, sw_id first_id)
{
    contents->first_id = first_id;
    contents->used = 0;
    memset(contents->top, 0, sizeof contents->top);
}

void sw_contents_lift(sw_contents *contents, sw_id id)
{
    const sw_placement placement = sw_placement_of(contents, id);
    if (!placement.tile_plus_one)
        return;
    uint16_t *link = &contents->top[placement.tile_plus_one - 1];
    while (sw_id_in_slot(contents, *link) != id)
        link = &contents->placements[*link - 1].below;
    *link = placement.below;
    contents->placements[id - contents->first_id] = (sw_placement){0};
}

void sw_contents_put(sw_contents *contents, sw_id id, sw_point at, int rank)
{
    const int slot = (int)(id - contents->first_id);
    sw_contents_lift(contents, id);
    while (contents->used <= slot)
        contents->placements[contents->used++] = (sw_placement){0};
    uint16_t *link = &contents->top[sw_grid_index(at)];
    while (*link) {
        sw_placement *other = &contents->placements[*link - 1];
        if (other->rank > rank || (other->rank == rank && *link > slot))
            break;
        link = &other->below;
    }
    contents->placements[slot] =
        (sw_placement){(uint16_t)(sw_grid_index(at) + 1), *link, (uint8_t)rank};
    *link = (uint16_t)(slot + 1);
}
