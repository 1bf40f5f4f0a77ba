#include "levels/arena_room.h"

#include "rules/arena.h"

void sw_add_arena(sw_populator *s)
{
    if (!s->depth->arena)
        return;
    const sw_placed_shape *room = &s->layout.rooms[s->keeper_room];
    const sw_kind *kind = s->depth->keeper;
    for (int i = s->keeper_room; i < s->layout.count; i++) {
        s->crowds[i] = (sw_crowd){0};
        sw_builder_decree(s->builder, i, NULL);
    }
    SW_EACH_POINT (at, room->area) {
        if (sw_shape_letter_at(room, at) != SW_SHAPE_MONSTER)
            continue;
        sw_object *keeper = sw_spawn(s->world, kind, at);
        keeper->mind.habit = SW_STAYS;
        keeper->staging = (sw_staging){true, room->orientation};
        if (kind->falls)
            keeper->body.health = keeper->body.limit = kind->falls;
        sw_lay_arena(s->world, keeper);
        return;
    }
}
