#include "levels/stock.h"

#include <string.h>

#include "dungeon/path.h"
#include "dungeon/room.h"
#include "levels/site.h"
#include "rules/announcer.h"
#include "rules/spikes.h"

/* A generated level is far below the limit on objects, so no spawn here can fail. */
typedef struct stocker {
    sw_world *world;
    sw_builder *builder;
    const sw_depth *depth;
    sw_random *random;
    sw_point way_down;
    int crowds[SW_MAX_ROOMS]; /* how many monsters each room is to have */
} stocker;

static sw_object *add(const stocker *s, sw_class class_, sw_point at)
{
    return sw_spawn(s->world, sw_usual_kind(s->world->content, class_), at);
}

static int roll(const stocker *s, sw_range range)
{
    return sw_roll_range(s->random, range);
}

static sw_rect area_of(const stocker *s, int room)
{
    return s->world->plan->rooms[room].area;
}

/* The first room is kept free of danger. */
static int later_room(const stocker *s)
{
    return sw_roll(s->random, 1, s->world->plan->room_count - 1);
}

static sw_rect any_room(const stocker *s)
{
    return area_of(s, sw_roll(s->random, 0, s->world->plan->room_count - 1));
}

typedef enum role { LOOT, DECOR, ROAMER, GUARD, MIMIC, NO_ROLE } role;

static role role_of(const sw_kind *kind)
{
    if (kind->class_ == SW_MONSTER && kind->temperament->disguise)
        return MIMIC;
    if (kind->class_ == SW_MONSTER)
        return kind->temperament->leash ? GUARD : ROAMER;
    if (kind->class_ == SW_LOOT)
        return LOOT;
    return kind->class_ == SW_DECOR ? DECOR : NO_ROLE;
}

/* By weight, among the kinds of this depth. NULL if there are none. */
static const sw_kind *pick(const stocker *s, role wanted)
{
    const sw_content *content = s->world->content;
    const int depth = s->world->run.depth;
    const sw_kind *chosen = NULL;
    int total = 0;
    for (const sw_kind *kind = content->kinds; kind < content->kinds + content->kind_count;
         kind++) {
        if (role_of(kind) != wanted || depth < kind->depths.low || depth > kind->depths.high ||
            !kind->weight)
            continue;
        total += kind->weight;
        if (sw_roll(s->random, 1, total) <= kind->weight)
            chosen = kind;
    }
    return chosen;
}

static void add_loose(const stocker *s, const sw_kind *kind, sw_rect area)
{
    sw_point at;
    if (!kind || !sw_find_site(s->world, area, sw_is_vacant, s->random, &at))
        return;
    sw_object *added = sw_spawn(s->world, kind, at);
    if (sw_is(added, SW_MONSTER))
        added->mind.habit = SW_LINGERS; /* or the rooms would have emptied before she came */
}

static sw_object *add_furniture(const stocker *s, const sw_kind *kind, sw_rect area)
{
    sw_point at;
    return kind && sw_find_wall_site(s->world, area, s->random, &at) ? sw_spawn(s->world, kind, at)
                                                                     : NULL;
}

static void add_doors(stocker *s)
{
    sw_point thresholds[SW_MAX_LINKS];
    for (int room = 0; room < s->world->plan->room_count; room++) {
        for (int i = sw_room_thresholds(s->world->plan, room, thresholds) - 1; i >= 0; i--) {
            const sw_point at = sw_doorway(area_of(s, room), thresholds[i]);
            if (!sw_resident(s->world, at, SW_DOOR))
                add(s, SW_DOOR, at);
        }
    }
}

static void add_announcers(stocker *s)
{
    const sw_room_texts *rooms = &s->depth->rooms;
    int order[SW_MAX_ROOM_TEXTS];
    sw_shuffle(s->random, order, rooms->count);
    for (int room = 0; room < s->world->plan->room_count; room++) {
        const char *text = rooms->texts[order[room % rooms->count]];
        const int announcer = sw_builder_add_announcer(s->builder);
        sw_builder_name_room(s->builder, room,
                             sw_builder_note(s->builder, text, sw_room_name_length(text)));
        sw_builder_add_speech(s->builder, announcer, text);
        sw_ring_room(s->world, room, announcer);
    }
}

static bool is_floor(sw_point at, const void *plan)
{
    return sw_is_floor(plan, at);
}

static void add_both_ends(stocker *s)
{
    const sw_point start = sw_rect_centre(area_of(s, 0));
    sw_distances distances;
    sw_flood(&distances, start, SW_EVERYWHERE, is_floor, s->world->plan);
    s->way_down = start;
    for (int room = 1; room < s->world->plan->room_count; room++) {
        const sw_point centre = sw_rect_centre(area_of(s, room));
        if (sw_steps_to(&distances, centre) > sw_steps_to(&distances, s->way_down))
            s->way_down = centre;
    }
    add(s, SW_PLAYER, start);
    add(s, SW_WAY_DOWN, s->way_down);
}

/* Only a hall that closes a loop gets spikes, so there is always a way round them. */
static void add_hall_spikes(stocker *s)
{
    const sw_plan *plan = s->world->plan;
    for (const sw_link *link = plan->links; link < plan->links + plan->link_count; link++) {
        const sw_point from = link->thresholds[0];
        const sw_point door = sw_doorway(area_of(s, link->rooms[0]), from);
        const sw_point beyond = {2 * door.x - from.x, 2 * door.y - from.y};
        if (!link->primary && sw_room_at(plan, beyond) == SW_NO_ROOM && s->depth->traps.high > 0)
            add(s, SW_SPIKES, beyond);
    }
}

static void plan_crowds(stocker *s)
{
    const int later_rooms = s->world->plan->room_count - 1;
    int order[SW_MAX_ROOMS];
    sw_shuffle(s->random, order, later_rooms);
    for (int i = 0, left = roll(s, s->depth->monsters); left > 0; i++) {
        const int group = sw_min(left, roll(s, s->depth->group));
        s->crowds[1 + order[i % later_rooms]] += group;
        left -= group;
    }
}

/* A short row of spikes that keep time together, labelled with the name of their room. */
static void add_trap(const stocker *s, int room)
{
    const char *name = s->world->plan->rooms[room].name;
    const sw_note label = sw_builder_note(s->builder, name, strlen(name));
    const sw_direction way = (sw_direction)sw_roll(s->random, SW_NORTH, SW_WEST);
    const int offset = sw_roll(s->random, 0, SW_SPIKE_PERIOD - 1);
    sw_point at;
    if (!sw_find_site(s->world, area_of(s, room), sw_can_obstruct, s->random, &at))
        return;
    for (int left = sw_roll(s->random, 2, 4); left > 0 && sw_can_obstruct(s->world, at); left--) {
        sw_object *spikes = add(s, SW_SPIKES, at);
        spikes->label = label;
        spikes->offset = offset;
        at = sw_step(at, way);
    }
    sw_object *lever =
        sw_one_in(s->random, 3)
            ? add_furniture(s, sw_usual_kind(s->world->content, SW_LEVER), area_of(s, room))
            : NULL;
    if (lever)
        lever->label = label;
}

/* The rooms with monsters get theirs first, since hazards are what she fights with. */
static void add_traps(stocker *s)
{
    int left = roll(s, s->depth->traps);
    for (int room = 1; room < s->world->plan->room_count && left > 0; room++) {
        if (s->crowds[room]) {
            add_trap(s, room);
            left--;
        }
    }
    for (; left > 0; left--)
        add_trap(s, later_room(s));
}

static void add_pits(stocker *s)
{
    sw_point at;
    for (int room = 1; room < s->world->plan->room_count; room++)
        for (int left = s->crowds[room] ? roll(s, s->depth->pits) : 0; left > 0; left--)
            if (sw_find_site(s->world, area_of(s, room), sw_can_obstruct, s->random, &at))
                add(s, SW_PIT, at);
}

/* One chest more than keys. A mimic takes a random place among them, so its id tells nothing. */
static void add_chests(stocker *s)
{
    const sw_content *content = s->world->content;
    const int keys = roll(s, s->depth->keys);
    const sw_kind *mimic = sw_one_in(s->random, 2) ? pick(s, MIMIC) : NULL;
    const int count = keys + 1 + (mimic != NULL);
    const int false_one = mimic ? sw_roll(s->random, 0, count - 1) : -1;
    for (int i = 0; i < count; i++)
        add_furniture(s, i == false_one ? mimic : sw_usual_kind(content, SW_CHEST), any_room(s));
    for (int i = 0; i < keys; i++)
        add_loose(s, sw_usual_kind(content, SW_KEY), any_room(s));
}

static void add_decor(stocker *s)
{
    static const sw_curse curses[] = {SW_HARMLESS, SW_HARMLESS, SW_LETHARGY, SW_WEAKNESS};
    for (int left = roll(s, s->depth->decor); left > 0; left--) {
        const sw_kind *kind = pick(s, DECOR);
        sw_object *decor = add_furniture(s, kind, any_room(s));
        if (!decor)
            continue;
        decor->curse = curses[sw_roll(s->random, 0, SW_COUNT(curses) - 1)];
        if (!decor->holds && sw_one_in(s->random, 2))
            decor->holds = pick(s, LOOT);
    }
}

static void add_loot(stocker *s)
{
    for (int left = roll(s, s->depth->loot); left > 0; left--) {
        const sw_kind *kind = pick(s, LOOT);
        add_loose(s, kind, area_of(s, later_room(s)));
    }
}

static void add_monsters(stocker *s)
{
    for (int room = 1; room < s->world->plan->room_count; room++)
        for (int left = s->crowds[room]; left > 0; left--)
            add_loose(s, pick(s, ROAMER), area_of(s, room));
    if (s->depth->monsters.high > 0)
        add_loose(s, pick(s, GUARD), sw_rect_grown(sw_rect_between(s->way_down, s->way_down), 1));
}

typedef void stage(stocker *s);

static stage *const stages[] = {add_doors,   add_announcers, add_both_ends, add_hall_spikes,
                                plan_crowds, add_traps,      add_pits,      add_chests,
                                add_decor,   add_loot,       add_monsters};

void sw_stock(sw_world *world, sw_builder *builder, const sw_depth *depth, sw_random *random)
{
    stocker s = {.world = world, .builder = builder, .depth = depth, .random = random};
    for (int i = 0; i < SW_COUNT(stages); i++)
        stages[i](&s);
}
