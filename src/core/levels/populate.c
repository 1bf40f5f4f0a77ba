#include "levels/populate.h"

#include <stdlib.h>

#include "dungeon/room.h"
#include "levels/arena_room.h"
#include "levels/encounter.h"
#include "levels/errand_room.h"
#include "levels/furnish.h"
#include "levels/hazards.h"
#include "levels/piece.h"
#include "rules/announcer.h"

static void add_doors(sw_populator *s)
{
    sw_point thresholds[SW_MAX_LINKS];
    for (int room = 0; room < s->world->plan->room_count; room++) {
        for (int i = sw_room_thresholds(s->world->plan, room, thresholds) - 1; i >= 0; i--) {
            const sw_point at = sw_doorway(sw_area_of(s, room), thresholds[i]);
            if (!sw_resident(s->world, at, SW_DOOR))
                sw_spawn(s->world, sw_usual(s, SW_DOOR), at);
        }
    }
}

static void add_player(sw_populator *s)
{
    sw_spawn(s->world, sw_usual(s, SW_PLAYER), sw_rect_centre(sw_area_of(s, 0)));
}

/* Their labels are shown beside them, so two must not be in neighbouring rows. */
static bool suits_way_down(const sw_world *world, sw_point at)
{
    SW_EACH_OF (way, &world->objects, SW_WAY_DOWN)
        if (abs(sw_where(world, way).y - at.y) < 2)
            return false;
    return sw_can_obstruct(world, at);
}

static void add_ways_down(sw_populator *s)
{
    const sw_kind *kind = s->depth->way_down ? s->depth->way_down : sw_usual(s, SW_WAY_DOWN);
    const sw_rect area = sw_area_of(s, s->layout.count - 1);
    const int count =
        s->world->plan->last ? 1 : sw_count_ways_down(s->world->content, &s->world->run);
    sw_point at;
    for (int branch = 0; branch < count; branch++) {
        if (!sw_find_tile(s->world, area, suits_way_down, s->random, &at) &&
            !sw_find_tile(s->world, area, sw_is_vacant, s->random, &at))
            break;
        sw_object *way = sw_spawn(s->world, kind, at);
        way->state = sw_is_barred(s->depth) ? SW_BARRED : SW_RESTING;
        way->branch = branch;
        s->guarded_way = at;
    }
    sw_label_ways_down(s->world, s->builder);
}

static void add_announcers(sw_populator *s)
{
    const sw_room_texts *rooms = &s->depth->place.rooms;
    int order[SW_MAX_ROOM_TEXTS];
    sw_shuffle(s->random, order, rooms->count);
    for (int room = 0; room < s->world->plan->room_count; room++) {
        const char *text = s->piece_announcement && room == s->piece_room
                               ? s->piece_announcement
                               : rooms->texts[order[room % rooms->count]];
        if (s->depth->errand.kind && room == s->keeper_room)
            text = s->depth->errand.kind->room;
        const int announcer = sw_builder_add_announcer(s->builder);
        sw_builder_name_room(s->builder, room,
                             sw_builder_note(s->builder, text, sw_room_name_length(text)));
        sw_builder_add_speech(s->builder, announcer, text);
        sw_add_room_proxies(s->world, room, announcer);
    }
}

static bool is_mimic(const sw_kind *kind, const void *context)
{
    (void)context;
    return kind->class_ == SW_MONSTER && kind->temperament->disguise;
}

/* There is one more chest than there are keys, and the keys come first on her way, so that she need
 * not walk back. A mimic is made at a random place in the order, so that its id does not give it
 * away. */
static void add_chests(sw_populator *s)
{
    const int keys = sw_roll_range(s->random, s->depth->keys);
    const sw_kind *mimic =
        sw_one_in(s->random, 2) ? sw_pick_kind(s->world, s->random, is_mimic, NULL) : NULL;
    const int count = keys + 1 + (mimic != NULL);
    const int mimic_index = mimic ? sw_roll(s->random, 0, count - 1) : -1;
    const int last = s->layout.count - 1;
    for (int i = 0; i < count; i++)
        for (int tries = 0;
             tries < 10 && !sw_add_near_exit(s, i == mimic_index ? mimic : sw_usual(s, SW_CHEST),
                                             sw_any_room_between(s, last / 2, last));
             tries++) {
        }
    for (int i = 0; i < keys; i++)
        sw_add_near_exit(s, sw_usual(s, SW_KEY), sw_any_room_between(s, 1, last / 2));
    SW_EACH_OF (chest, &s->world->objects, SW_CHEST) {
        chest->offers[0] = sw_pick_treasure(s, NULL);
        chest->offers[1] = sw_pick_treasure(s, chest->offers[0]);
    }
}

static void add_dressmaker(sw_populator *s)
{
    if (s->world->run.depth > 1)
        sw_add_near_exit(s, sw_usual(s, SW_DRESSMAKER), 0);
}

static void add_decor(sw_populator *s)
{
    static const sw_curse curses[] = {SW_HARMLESS, SW_HARMLESS, SW_LETHARGY, SW_WEAKNESS};
    for (int left = sw_roll_range(s->random, s->depth->place.decor); left > 0; left--) {
        const sw_kind *own = s->depth->place.furniture;
        const sw_kind *kind = own && !sw_one_in(s->random, 4) ? own : sw_pick_of(s, SW_DECOR);
        sw_object *decor = sw_add_furniture(s, kind, sw_any_room(s));
        if (!decor)
            continue;
        decor->curse = curses[sw_roll(s->random, 0, SW_COUNT(curses) - 1)];
        if (!decor->holds && sw_one_in(s->random, 2))
            decor->holds = sw_pick_of(s, SW_LOOT);
    }
}

static void add_loot(sw_populator *s)
{
    for (int left = sw_roll_range(s->random, s->depth->loot); left > 0; left--) {
        const sw_kind *kind = sw_pick_of(s, SW_LOOT);
        sw_add_near_exit(s, kind, sw_any_room_but_first(s));
    }
}

static void lock_tiles(sw_populator *s)
{
    sw_builder_lock(s->builder);
}

typedef void stage(sw_populator *s);

static void run_stages(sw_populator *s, stage *const *stages)
{
    for (; *stages; stages++)
        (*stages)(s);
}

void sw_populate(sw_populator *s)
{
    static stage *const stages[] = {
        add_doors,          add_player,   sw_add_piece,     lock_tiles,    add_announcers,
        sw_plan_encounters, sw_add_arena, sw_furnish_rooms, add_ways_down, sw_add_hazards,
        add_dressmaker,     add_chests,   add_decor,        add_loot,      sw_add_clause_spawns,
        sw_add_monsters,    sw_add_guard, sw_add_errand,    NULL};
    run_stages(s, stages);
}

void sw_populate_one_fight(sw_populator *s)
{
    static stage *const stages[] = {
        add_doors,        add_player,    lock_tiles,     add_announcers,  sw_plan_encounters,
        sw_furnish_rooms, add_ways_down, sw_add_hazards, sw_add_monsters, NULL};
    run_stages(s, stages);
}
