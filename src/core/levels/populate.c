#include "levels/populate.h"

#include "dungeon/path.h"
#include "dungeon/room.h"
#include "levels/encounter.h"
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

static void add_both_ends(sw_populator *s)
{
    const sw_point start = sw_rect_centre(sw_area_of(s, 0));
    sw_distances distances;
    const sw_object *her = sw_spawn(s->world, sw_usual(s, SW_PLAYER), start);
    sw_flood(&distances, s->world, (sw_traveller){sw_walker(s->world, her), NULL}, start);
    s->way_down = start;
    for (int room = 1; room < s->world->plan->room_count; room++) {
        const sw_point centre = sw_rect_centre(sw_area_of(s, room));
        if (sw_turns_to(&distances, centre) > sw_turns_to(&distances, s->way_down))
            s->way_down = centre;
    }
    sw_spawn(s->world, s->depth->way_down ? s->depth->way_down : sw_usual(s, SW_WAY_DOWN),
             s->way_down)
        ->state = s->depth->keeper ? SW_BARRED : SW_RESTING;
}

static void add_announcers(sw_populator *s)
{
    const sw_room_texts *rooms = &s->depth->rooms;
    int order[SW_MAX_ROOM_TEXTS];
    sw_shuffle(s->random, order, rooms->count);
    for (int room = 0; room < s->world->plan->room_count; room++) {
        const char *text = s->piece_title && room == s->piece_room
                               ? s->piece_title
                               : rooms->texts[order[room % rooms->count]];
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

/* There is one more chest than there are keys. A mimic is made at a random place in the order, so
 * that its id does not give it away. */
static void add_chests(sw_populator *s)
{
    const int keys = sw_roll_range(s->random, s->depth->keys);
    const sw_kind *mimic = sw_one_in(s->random, 2) ? sw_pick(s, is_mimic, NULL) : NULL;
    const int count = keys + 1 + (mimic != NULL);
    const int false_one = mimic ? sw_roll(s->random, 0, count - 1) : -1;
    for (int i = 0; i < count; i++)
        for (int tries = 0;
             tries < 10 &&
             !sw_add_furniture(s, i == false_one ? mimic : sw_usual(s, SW_CHEST), sw_any_room(s));
             tries++) {
        }
    for (int i = 0; i < keys; i++)
        sw_add_loose(s, sw_usual(s, SW_KEY), sw_area_of(s, sw_any_room(s)));
    SW_EACH_OBJECT (chest, &s->world->objects) {
        if (!sw_is(chest, SW_CHEST))
            continue;
        chest->offers[0] = sw_pick_treasure(s, NULL);
        chest->offers[1] = sw_pick_treasure(s, chest->offers[0]);
    }
}

static void add_decor(sw_populator *s)
{
    static const sw_curse curses[] = {SW_HARMLESS, SW_HARMLESS, SW_LETHARGY, SW_WEAKNESS};
    for (int left = sw_roll_range(s->random, s->depth->decor); left > 0; left--) {
        const sw_kind *kind = sw_pick_of(s, SW_DECOR);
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
        sw_add_loose(s, kind, sw_area_of(s, sw_any_room_but_first(s)));
    }
}

static void lock_tiles(sw_populator *s)
{
    sw_builder_lock(s->builder);
}

typedef void stage(sw_populator *s);

static stage *const level_stages[] = {
    add_doors,          add_both_ends,  sw_add_piece, lock_tiles, add_announcers,
    sw_plan_encounters, sw_add_hazards, add_chests,   add_decor,  add_loot,
    sw_add_monsters,    sw_add_guard,   NULL};
static stage *const fight_stages[] = {
    add_doors,          add_both_ends,  lock_tiles,      add_announcers,
    sw_plan_encounters, sw_add_hazards, sw_add_monsters, NULL};

void sw_populate(sw_world *world, sw_builder *builder, const sw_depth *depth, sw_random *random,
                 bool only_fights)
{
    sw_populator s = {.world = world, .builder = builder, .depth = depth, .random = random};
    for (stage *const *next = only_fights ? fight_stages : level_stages; *next; next++)
        (*next)(&s);
}
