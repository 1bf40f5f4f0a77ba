#include "dungeon/contents.h"

#include <string.h>

static const sw_placement nowhere = {.tile = -1, .below = SW_NOBODY};

void sw_contents_clear(sw_contents *contents)
{
    contents->used = 0;
    memset(contents->top, SW_NOBODY, sizeof contents->top);
}

void sw_contents_copy(sw_contents *to, const sw_contents *from)
{
    to->used = from->used;
    memcpy(to->top, from->top, sizeof from->top);
    memcpy(to->placements, from->placements, (size_t)from->used * sizeof *from->placements);
}

void sw_contents_lift(sw_contents *contents, int slot)
{
    if (slot >= contents->used || contents->placements[slot].tile < 0)
        return;
    int16_t *link = &contents->top[contents->placements[slot].tile];
    while (*link != slot)
        link = &contents->placements[*link].below;
    *link = contents->placements[slot].below;
    contents->placements[slot] = nowhere;
}

void sw_contents_put(sw_contents *contents, int slot, sw_point at, int layer)
{
    sw_contents_lift(contents, slot);
    while (contents->used <= slot)
        contents->placements[contents->used++] = nowhere;
    int16_t *link = &contents->top[sw_grid_index(at)];
    while (*link != SW_NOBODY) {
        sw_placement *other = &contents->placements[*link];
        if (other->layer > layer || (other->layer == layer && *link > slot))
            break;
        link = &other->below;
    }
    contents->placements[slot] = (sw_placement){(int16_t)sw_grid_index(at), *link, (uint8_t)layer};
    *link = (int16_t)slot;
}
