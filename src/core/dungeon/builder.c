#include "dungeon/builder.h"

#include <stdlib.h>
#include <string.h>

#include "dungeon/room.h"

struct sw_builder {
    bool locked;
    int numbers_used;
    sw_plan plan;
};

sw_builder *sw_builder_new(void)
{
    sw_builder *builder = malloc(sizeof *builder);
    if (builder)
        sw_builder_start(builder);
    return builder;
}

void sw_builder_free(sw_builder *builder)
{
    free(builder);
}

void sw_builder_start(sw_builder *builder)
{
    sw_plan *plan = &builder->plan;
    memset(plan, 0, offsetof(sw_plan, notes));
    plan->notes[plan->notes_size++] = '\0';
    plan->name = plan->notes;
    builder->locked = false;
    builder->numbers_used = 0;
}

const sw_plan *sw_builder_plan(const sw_builder *builder)
{
    return &builder->plan;
}

void sw_builder_set_tile(sw_builder *builder, sw_point at, sw_tile_type type)
{
    sw_plan *plan = &builder->plan;
    if (builder->locked || !sw_on_grid(at))
        return;
    plan->tiles[sw_grid_index(at)].type = (uint8_t)type;
    if (type != SW_FLOOR)
        sw_builder_leave_out(builder, at);
    plan->width = sw_max(plan->width, at.x + 1);
    plan->height = sw_max(plan->height, at.y + 1);
}

void sw_builder_dig(sw_builder *builder, sw_rect area)
{
    SW_EACH_POINT (at, area)
        sw_builder_set_tile(builder, at, SW_FLOOR);
}

static void wall_in(sw_builder *builder, sw_point floor)
{
    for (int eighth = 0; eighth < 8; eighth++) {
        const sw_point beside = sw_around(floor, eighth);
        if (sw_tile_at(&builder->plan, beside) == SW_ROCK)
            sw_builder_set_tile(builder, beside, SW_WALL);
    }
}

void sw_builder_lock(sw_builder *builder)
{
    sw_plan *plan = &builder->plan;
    const sw_rect area = sw_plan_area(plan);
    SW_EACH_POINT (at, area)
        if (sw_is_floor(plan, at))
            wall_in(builder, at);
    sw_mark_primary_links(plan->links, plan->link_count);
    builder->locked = true;
}

int sw_builder_add_room(sw_builder *builder, sw_rect area)
{
    sw_plan *plan = &builder->plan;
    if (builder->locked || plan->room_count == SW_MAX_ROOMS)
        return SW_NO_ROOM;
    plan->rooms[plan->room_count++] = (sw_room){area, plan->notes, ""};
    sw_builder_extend_room(builder, plan->room_count - 1, area);
    return plan->room_count - 1;
}

void sw_builder_extend_room(sw_builder *builder, int room, sw_rect area)
{
    sw_plan *plan = &builder->plan;
    if (builder->locked)
        return;
    plan->rooms[room].area = sw_rect_joined(plan->rooms[room].area, area);
    SW_EACH_POINT (at, area)
        if (sw_is_floor(plan, at) && sw_room_at(plan, at) == SW_NO_ROOM)
            plan->tiles[sw_grid_index(at)].room_plus_one = (uint8_t)(room + 1);
}

void sw_builder_leave_out(sw_builder *builder, sw_point at)
{
    if (!builder->locked && sw_on_grid(at))
        builder->plan.tiles[sw_grid_index(at)].room_plus_one = 0;
}

void sw_builder_copy(sw_builder *to, const sw_builder *from)
{
    *to = *from;
    to->plan.name = to->plan.notes + (from->plan.name - from->plan.notes);
    for (int room = 0; room < from->plan.room_count; room++)
        to->plan.rooms[room].name =
            to->plan.notes + (from->plan.rooms[room].name - from->plan.notes);
}

void sw_builder_copy_known(sw_builder *builder, const sw_plan *plan,
                           const sw_tile tiles[SW_GRID_SIZE], const bool rooms[SW_MAX_ROOMS])
{
    const sw_rect nowhere = {{0, 0}, {-1, -1}};
    sw_plan *copy = &builder->plan;
    copy->rules = plan->rules;
    sw_builder_set_errand(builder, plan->errand_room, plan->errand);
    copy->width = plan->width;
    copy->height = plan->height;
    copy->room_count = plan->room_count;
    memcpy(copy->tiles, tiles, sizeof copy->tiles);
    for (int room = 0; room < plan->room_count; room++) {
        copy->rooms[room] =
            (sw_room){rooms[room] ? plan->rooms[room].area : nowhere, copy->notes, ""};
        copy->decrees[room] = NULL;
    }
}

void sw_builder_copy_tile_room(sw_builder *builder, const sw_plan *plan, sw_point at)
{
    builder->plan.tiles[sw_grid_index(at)].room_plus_one =
        plan->tiles[sw_grid_index(at)].room_plus_one;
}

void sw_builder_add_link(sw_builder *builder, sw_link link)
{
    sw_plan *plan = &builder->plan;
    if (!builder->locked && plan->link_count < SW_MAX_LINKS)
        plan->links[plan->link_count++] = link;
}

void sw_builder_set_level(sw_builder *builder, const char *name, sw_colour colour, bool last)
{
    sw_plan *plan = &builder->plan;
    plan->name = sw_note_text(plan, sw_builder_note(builder, name, strlen(name)));
    plan->colour = colour;
    plan->last = last;
}

void sw_builder_set_look(sw_builder *builder, const sw_named_look *look)
{
    builder->plan.look = look;
}

void sw_builder_set_rules(sw_builder *builder, sw_level_rules rules)
{
    builder->plan.rules = rules;
}

void sw_builder_decree(sw_builder *builder, int room, const sw_kind *decree)
{
    builder->plan.decrees[room] = decree;
}

void sw_builder_set_errand(sw_builder *builder, int room, const sw_errand_kind *errand)
{
    builder->plan.errand = errand;
    builder->plan.errand_room = room;
}

void sw_builder_set_task(sw_builder *builder, int room, sw_task task)
{
    builder->plan.tasks[room] = task;
}

void sw_builder_name_room(sw_builder *builder, int room, sw_note name)
{
    builder->plan.rooms[room].name = sw_note_text(&builder->plan, name);
}

void sw_builder_set_shape(sw_builder *builder, int room, const sw_room_shape *shape)
{
    builder->plan.rooms[room].shape = shape ? shape->id.text : "";
}

sw_note sw_builder_note(sw_builder *builder, const char *text, size_t length)
{
    sw_plan *plan = &builder->plan;
    sw_note note = 0;
    while (note < plan->notes_size) {
        const size_t known = strlen(plan->notes + note);
        if (known == length && memcmp(plan->notes + note, text, length) == 0)
            return note;
        note += (int)known + 1;
    }
    if (length >= (size_t)(SW_NOTES_SIZE - note))
        return 0;
    memcpy(plan->notes + note, text, length);
    plan->notes_size += (int)length + 1;
    plan->notes[plan->notes_size - 1] = '\0';
    return note;
}

int sw_builder_new_number(sw_builder *builder)
{
    return ++builder->numbers_used;
}

int sw_builder_add_announcer(sw_builder *builder)
{
    sw_plan *plan = &builder->plan;
    return plan->announcer_count + 1 < SW_MAX_ANNOUNCERS ? ++plan->announcer_count : 0;
}

bool sw_builder_add_speech(sw_builder *builder, int announcer, const char *text)
{
    sw_plan *plan = &builder->plan;
    const sw_note note = sw_builder_note(builder, text, strlen(text));
    if (!announcer || !note || plan->speech_count == SW_MAX_SPEECHES)
        return false;
    plan->speeches[plan->speech_count++] = (sw_speech){announcer, note};
    return true;
}
