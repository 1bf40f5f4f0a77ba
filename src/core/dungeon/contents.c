#include "dungeon/contents.h"

#include <string.h>

static const sw_placement nowhere = {.tile = -1};

void sw_contents_clear(sw_contents *contents)
{
    contents->used = contents->end_tile = 0;
    contents->first_tile = SW_GRID_SIZE;
    memset(contents->top, 0, sizeof contents->top);
}

void sw_contents_copy(sw_contents *to, const sw_contents *from)
{
    const int first = sw_min(to->first_tile, from->first_tile);
    const int end = sw_max(to->end_tile, from->end_tile);
    if (first < end)
        memcpy(to->top + first, from->top + first, (size_t)(end - first) * sizeof *from->top);
    to->first_tile = from->first_tile;
    to->end_tile = from->end_tile;
    to->used = from->used;
    memcpy(to->placements, from->placements, (size_t)from->used * sizeof *from->placements);
}

void sw_contents_lift(sw_contents *contents, int slot)
{
    if (slot >= contents->used || contents->placements[slot].tile < 0)
        return;
    int16_t *link = &contents->top[contents->placements[slot].tile];
    while (*link != slot + 1)
        link = &contents->placements[*link - 1].below;
    *link = contents->placements[slot].below;
    contents->placements[slot] = nowhere;
}

void sw_contents_put(sw_contents *contents, int slot, sw_point at, int layer)
{
    sw_contents_lift(contents, slot);
    while (contents->used <= slot)
        contents->placements[contents->used++] = nowhere;
    const int tile = sw_grid_index(at);
    contents->first_tile = sw_min(contents->first_tile, tile);
    contents->end_tile = sw_max(contents->end_tile, tile + 1);
    int16_t *link = &contents->top[tile];
    while (*link) {
        sw_placement *other = &contents->placements[*link - 1];
        if (other->layer > layer || (other->layer == layer && *link > slot + 1))
            break;
        link = &other->below;
    }
    contents->placements[slot] = (sw_placement){(int16_t)tile, *link, (uint8_t)layer};
    *link = (int16_t)(slot + 1);
}
