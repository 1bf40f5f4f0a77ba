#include "levels/hazards.h"

#include <string.h>

#include "dungeon/room.h"

typedef enum wiring { SPIKES, GATES } wiring;

/* Each room has one circuit for its spikes and one for its gates, labelled with the room's name. */
static void wire(const sw_populator *s, sw_object *object, int room, wiring to)
{
    char name[2 * SW_PLACE_NAME_SIZE];
    sw_text text = sw_text_in(name, sizeof name);
    sw_text_printf(&text, "%s%s", s->world->plan->rooms[room].name, to == GATES ? " gate" : "");
    object->label = sw_builder_note(s->builder, name, text.length);
    object->circuit = to == GATES ? s->gate_circuits[room] : s->spike_circuits[room];
}

static bool add_lever(const sw_populator *s, int room, wiring to)
{
    sw_object *lever = sw_add_furniture(s, sw_usual(s, SW_LEVER), room);
    if (lever)
        wire(s, lever, room, to);
    return lever != NULL;
}

/* Only a link that closes a loop gets spikes or a gate, so there is always a way round. */
static void obstruct_loops(sw_populator *s)
{
    const sw_plan *plan = s->world->plan;
    int gates = sw_roll_range(s->random, s->depth->place.gates);
    for (const sw_link *link = plan->links; link < plan->links + plan->link_count; link++) {
        const int room = link->rooms[0];
        const sw_point from = link->thresholds[0];
        const sw_point door = sw_doorway(sw_area_of(s, room), from);
        const sw_point beyond = {2 * door.x - from.x, 2 * door.y - from.y};
        if (link->primary || (s->piece_room && room == s->piece_room) || sw_is_arena(s, room))
            continue;
        if (gates-- > 0 && add_lever(s, room, GATES))
            wire(s, sw_spawn(s->world, sw_usual(s, SW_GATE), door), room, GATES);
        else if (sw_room_at(plan, beyond) == SW_NO_ROOM && s->depth->place.traps.high > 0)
            sw_spawn(s->world, sw_spikes_here(s), beyond);
    }
}

/* A short row of spikes, which rise together or, if the wing has waves, one after another. */
static void add_trap(const sw_populator *s, int room, const sw_kind *kind)
{
    const sw_direction way = (sw_direction)sw_roll(s->random, SW_NORTH, SW_WEST);
    int phase = sw_roll(s->random, 0, SW_SPIKE_PERIOD - 1);
    sw_point at;
    if (sw_is_drawn_errand_room(s, room) ||
        !sw_find_tile(s->world, sw_area_of(s, room), sw_can_obstruct, s->random, &at))
        return;
    for (int left = sw_roll(s->random, 2, 4) + 2 * s->depth->place.waves;
         left > 0 && sw_can_obstruct(s->world, at); left--) {
        sw_object *spikes = sw_spawn(s->world, kind, at);
        wire(s, spikes, room, SPIKES);
        spikes->phase = phase;
        phase = (phase + s->depth->place.waves) % SW_SPIKE_PERIOD;
        at = sw_step(at, way);
    }
    if (sw_roll_percent(s, s->depth->place.levers))
        add_lever(s, room, SPIKES);
}

static void add_obstacle(const sw_populator *s, int room, const sw_kind *kind)
{
    const sw_rect area = sw_area_of(s, room);
    sw_point at;
    if (!sw_find_tile(s->world, area, sw_can_obstruct, s->random, &at))
        return;
    sw_spawn(s->world, kind, at);
    const sw_point twin = {area.min.x + area.max.x - at.x, at.y};
    if (s->depth->place.symmetry && sw_can_obstruct(s->world, twin))
        sw_spawn(s->world, kind, twin);
}

static void add_one(const sw_populator *s, int room, const sw_kind *kind)
{
    if (kind->class_ == SW_SPIKES)
        add_trap(s, room, kind);
    else if (kind->class_ == SW_LEVER)
        add_lever(s, room, SPIKES);
    else if (sw_is_creature(kind) || (SW_CLASS_BIT(kind->class_) & SW_ITEM_CLASSES))
        sw_add_anywhere(s, kind, sw_area_of(s, room));
    else
        add_obstacle(s, room, kind);
}

static void add_spawn_list(const sw_populator *s, int room, const sw_spawn_list *list)
{
    for (int i = 0; i < list->count; i++)
        for (int left = sw_roll_range(s->random, list->items[i].count); left > 0; left--)
            add_one(s, room, list->items[i].kind);
}

/* Joins the spikes that the room's shape drew to its circuit. False if it drew none. */
static bool wire_drawn_spikes(const sw_populator *s, int room)
{
    bool found = false;
    SW_EACH_OF (spikes, &s->world->objects, SW_SPIKES) {
        if (sw_room_of(s->world, spikes) != room)
            continue;
        if (!spikes->circuit)
            wire(s, spikes, room, SPIKES);
        found = true;
    }
    if (found && sw_roll_percent(s, s->depth->place.levers))
        add_lever(s, room, SPIKES);
    return found;
}

void sw_add_clause_spawns(sw_populator *s)
{
    add_spawn_list(s, sw_any_room_but_first(s), &s->to.risk->gifts);
    add_spawn_list(s, sw_any_room_but_first(s), &s->to.reward->gifts);
}

/* Every room with monsters has spikes, since she fights by driving them onto hazards. */
void sw_add_hazards(sw_populator *s)
{
    for (int room = 0; room < s->world->plan->room_count; room++) {
        s->spike_circuits[room] = sw_builder_new_number(s->builder);
        s->gate_circuits[room] = sw_builder_new_number(s->builder);
    }
    obstruct_loops(s);
    for (int room = 1; room < s->world->plan->room_count; room++) {
        const sw_crowd *crowd = &s->crowds[room];
        if (!crowd->count)
            continue;
        if (!wire_drawn_spikes(s, room))
            add_trap(s, room, sw_spikes_here(s));
        for (int i = 0; i < crowd->count; i++)
            add_spawn_list(s, room, &crowd->kinds[i]->brings);
        if (!sw_is_drawn_errand_room(s, room))
            add_spawn_list(s, room, &s->depth->place.strew);
    }
    for (int left = sw_roll_range(s->random, s->depth->place.traps); left > 0; left--)
        add_trap(s, sw_any_room_but_first(s), sw_spikes_here(s));
}
