#include "levels/furnish.h"

static sw_flow turned_flow(const sw_placed_shape *room, sw_flow flow)
{
    if (flow == SW_STILL)
        return flow;
    const sw_direction way = sw_orient_direction(room, (sw_direction)(flow - SW_FLOWS_NORTH));
    return (sw_flow)(SW_FLOWS_NORTH + way);
}

/* The kind of the same name that flows or blows the way that the room has turned, if there is
 * one. */
static const sw_kind *turned(const sw_populator *s, int room, const sw_kind *kind)
{
    const sw_flow flow = turned_flow(&s->layout.rooms[room], kind->flow);
    const sw_flow blows = turned_flow(&s->layout.rooms[room], kind->blows);
    const sw_kind *other;
    if (flow == kind->flow && blows == kind->blows)
        return kind;
    for (int i = 0; (other = sw_content_kind(s->world->content, i)) != NULL; i++)
        if (other->class_ == kind->class_ && other->flow == flow && other->blows == blows &&
            strcmp(other->name, kind->name) == 0)
            return other;
    return kind;
}

static sw_shape_letter meaning_of(const sw_populator *s, int room, char letter)
{
    const sw_place *place = &s->depth->place;
    const sw_shape_letter *own = sw_find_shape_letter(s->layout.rooms[room].shape, letter);
    switch (letter) {
    case SW_SHAPE_SPIKES:
        return (sw_shape_letter){.kind = sw_spikes_here(s)};
    case SW_SHAPE_PIT:
        return (sw_shape_letter){.kind = sw_usual(s, SW_PIT)};
    case SW_SHAPE_BLOCK:
        return (sw_shape_letter){.kind = place->block ? place->block : sw_usual(s, SW_BLOCK)};
    case SW_SHAPE_GROUND:
        return (sw_shape_letter){.kind = place->ground};
    default:
        return own ? *own : (sw_shape_letter){0};
    }
}

static void furnish(const sw_populator *s, int room)
{
    const sw_placed_shape *placed = &s->layout.rooms[room];
    sw_circuit circuits[SW_MAX_SHAPE_LETTERS + 1] = {0};
    const bool is_quiet = !s->crowds[room].count && !sw_is_drawn_errand_room(s, room);
    const int phase = sw_roll(s->random, 0, SW_SPIKE_PERIOD - 1);
    SW_EACH_POINT (at, placed->area) {
        const sw_shape_letter meaning = meaning_of(s, room, sw_shape_letter_at(placed, at));
        if (!meaning.kind || (is_quiet && meaning.kind->class_ != SW_BLOCK))
            continue;
        sw_object *object = sw_spawn(s->world, turned(s, room, meaning.kind), at);
        if (sw_is(object, SW_SPIKES))
            object->phase = (phase + s->depth->place.waves * (at.x + at.y)) % SW_SPIKE_PERIOD;
        if (meaning.circuit && !circuits[meaning.circuit])
            circuits[meaning.circuit] = sw_builder_new_number(s->builder);
        object->circuit = circuits[meaning.circuit];
    }
}

void sw_furnish_rooms(sw_populator *s)
{
    for (int room = 0; room < s->layout.count; room++)
        if (!sw_is_arena(s, room))
            furnish(s, room);
}

bool sw_find_drawn_tile(const sw_populator *s, int room, char letter, sw_tile_filter *test,
                        sw_point *found)
{
    const sw_placed_shape *placed = &s->layout.rooms[room];
    int count = 0;
    SW_EACH_POINT (at, placed->area)
        if (sw_shape_letter_at(placed, at) == letter && test(s->world, at) &&
            sw_one_in(s->random, ++count))
            *found = at;
    return count > 0;
}
