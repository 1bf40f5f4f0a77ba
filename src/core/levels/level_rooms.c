#include "levels/level_rooms.h"

#include <string.h>

#include "content/kind_codecs.h"
#include "content/read_errand.h"
#include "dungeon/room.h"
#include "levels/legend.h"
#include "rules/announcer.h"
#include "rules/room_fight.h"

typedef struct room_speech {
    sw_builder *builder;
    int announcer;
    bool speaks;
} room_speech;

enum { MOST_AREAS = 32 };

typedef struct areas {
    sw_rect list[MOST_AREAS];
    int count;
} areas;

typedef struct room_draft {
    areas areas;
    room_speech speech;
    const sw_kind *decree;
    sw_errand_choice errand;
    int brisk;
    sw_task task;
} room_draft;

static bool read_say(const sw_field *field, const char *value, void *target, sw_reading *reading)
{
    (void)field;
    room_speech *room = target;
    room->speaks = true;
    return sw_add_speech(room->builder, room->announcer, value, reading);
}

static bool read_area(const sw_field *field, const char *value, void *target, sw_reading *reading)
{
    areas *room = target;
    if (room->count == MOST_AREAS)
        return sw_reject(reading, "a room has at most %d areas", MOST_AREAS);
    return sw_area_codec.read(field, value, &room->list[room->count++], reading);
}

static const sw_codec areas_codec = {read_area, NULL, true};
static const sw_codec say_codec = {read_say, NULL, true};

static const sw_field room_fields[] = {
    {SW_FIELD("area", room_draft, areas, areas_codec)},
    {SW_FIELD("errand", room_draft, errand, sw_errand_choice_codec)},
    {SW_FIELD("brisk", room_draft, brisk, sw_number_codec), .low = 1, .high = SW_MAX_STAT},
    {SW_FIELD("until", room_draft, task.until, sw_choice_codec), .words = sw_event_names},
    {SW_FIELD("unless", room_draft, task.unless, sw_choice_codec), .words = sw_event_names},
    {SW_FIELD("say", room_draft, speech, say_codec)},
    {SW_FIELD("decree", room_draft, decree, sw_kind_codec), .high = SW_CLASS_BIT(SW_ANNOUNCER)},
    {0},
};

static bool check_room(const sw_plan *plan, const areas *room, const sw_reading *reading)
{
    for (const sw_rect *area = room->list; area < room->list + room->count; area++) {
        if (!sw_rect_holds(sw_plan_area(plan), area->max))
            return sw_reject(reading, "this room's area goes beyond the rows");
        SW_EACH_POINT (at, *area)
            if (sw_room_at(plan, at) != SW_NO_ROOM)
                return sw_reject(reading, "this room overlaps '%s'",
                                 plan->rooms[sw_room_at(plan, at)].name);
    }
    return room->count > 0 || sw_reject(reading, "this room has no area");
}

static bool is_in_or_beside(const sw_plan *plan, sw_point at, int room)
{
    bool found = sw_room_at(plan, at) == room;
    for (sw_direction way = 0; way <= SW_WEST; way++)
        found |= sw_room_at(plan, sw_step(at, way)) == room;
    return found;
}

/* The task takes the room's gates that have no name and that no earlier room has taken. */
static bool set_task(sw_world *world, sw_builder *builder, int room, sw_task task,
                     const sw_reading *reading)
{
    int gates = 0;
    if (!task.until)
        return !task.unless || sw_reject(reading, "unless needs an until");
    task.circuit = sw_builder_new_number(builder);
    SW_EACH_OF (gate, &world->objects, SW_GATE) {
        if (!gate->circuit && is_in_or_beside(world->plan, sw_where(world, gate), room)) {
            gate->circuit = task.circuit;
            gates++;
        }
    }
    sw_builder_set_task(builder, room, task);
    return gates > 0 ||
           sw_reject(reading, "until needs a gate with no name, in the room or beside it");
}

bool sw_read_room(const sw_section *section, sw_world *world, sw_builder *builder,
                  sw_reading *reading)
{
    room_draft room = {.speech = {builder, world->plan->room_count + 1, false}};
    if (!sw_read_fields(section, room_fields, &room, reading) ||
        !check_room(world->plan, &room.areas, reading))
        return false;
    if (room.errand.any || (room.errand.kind && world->plan->errand))
        return sw_reject(reading, "a level file has one errand at most, and must name it");
    if (strlen(section->name) > SW_PLACE_NAME_SIZE)
        return sw_reject(reading, "a room's name is at most %d bytes", SW_PLACE_NAME_SIZE);
    const int number = sw_builder_add_room(builder, room.areas.list[0]);
    for (int i = 1; i < room.areas.count; i++)
        sw_builder_extend_room(builder, number, room.areas.list[i]);
    sw_builder_name_room(builder, number,
                         sw_builder_note(builder, section->name, strlen(section->name)));
    sw_builder_decree(builder, number, room.decree);
    if (room.errand.kind)
        sw_builder_set_errand(builder, number, room.errand.kind);
    SW_EACH_OF (way, &world->objects, SW_WAY_DOWN)
        way->state = room.errand.kind ? SW_BARRED : way->state;
    if (room.brisk)
        sw_create_fight(world, number, room.brisk);
    if (room.speech.speaks || room.decree)
        sw_add_room_proxies(world, number, room.speech.announcer);
    return set_task(world, builder, number, room.task, reading);
}

void sw_link_drawn_rooms(sw_builder *builder)
{
    const sw_plan *plan = sw_builder_plan(builder);
    for (int a = 0; a < plan->room_count; a++) {
        for (int b = a + 1; b < plan->room_count; b++) {
            sw_link link = {.rooms = {a, b}};
            if (sw_are_neighbours(plan->rooms[a].area, plan->rooms[b].area, link.thresholds) &&
                sw_room_at(plan, link.thresholds[0]) == a &&
                sw_room_at(plan, link.thresholds[1]) == b &&
                sw_is_floor(plan, sw_doorway(plan->rooms[a].area, link.thresholds[0])))
                sw_builder_add_link(builder, link);
        }
    }
}
