#include "levels/encounter.h"

#include "levels/furnish.h"
#include "rules/room_fight.h"

/* A fight first gets one monster with floor marks and one with carried marks, since either alone is
 * easy to dodge. */
typedef enum wanted_monster { FLOOR_MARKER, CARRIER, ANYONE } wanted_monster;

typedef struct crowd_draft {
    const sw_populator *s;
    const sw_crowd *crowd;
    int budget;
    wanted_monster next;
} crowd_draft;

/* Whether it could be in one of this level's fights. */
static bool suits_level(const sw_populator *s, const sw_kind *kind)
{
    return kind->class_ == SW_MONSTER && !kind->temperament->disguise &&
           !kind->temperament->leash && !sw_kind_has(kind, SW_STAKE) &&
           (!kind->household || kind->household == s->to.household);
}

static bool fits_crowd(const sw_kind *kind, const void *context)
{
    const crowd_draft *draft = context;
    int alike = 0;
    for (int i = 0; i < draft->crowd->count; i++)
        alike += kind->role == SW_MARKER ? draft->crowd->kinds[i] == kind
                                         : draft->crowd->kinds[i]->role == kind->role;
    if (draft->next != ANYONE &&
        (kind->role != SW_MARKER || kind->carries != (draft->next == CARRIER)))
        return false;
    return alike < (kind->role == SW_MARKER ? 2 : 1) && suits_level(draft->s, kind) &&
           kind->threat * kind->group.low <= draft->budget &&
           draft->crowd->count + kind->group.low <= SW_MAX_CROWD;
}

static bool has_marker(const sw_crowd *crowd, bool carrier)
{
    for (int i = 0; i < crowd->count; i++)
        if (crowd->kinds[i]->role == SW_MARKER && crowd->kinds[i]->carries == carrier)
            return true;
    return false;
}

static bool add_to_crowd(crowd_draft *draft, sw_crowd *crowd)
{
    const sw_kind *kind = sw_pick_kind(draft->s->world, draft->s->random, fits_crowd, draft);
    for (int i = 0; kind && i < kind->group.low; i++) {
        crowd->kinds[crowd->count++] = kind;
        draft->budget -= kind->threat;
    }
    return kind != NULL;
}

static void fill_crowd(const sw_populator *s, sw_crowd *crowd, int budget)
{
    crowd_draft draft = {s, crowd, budget, FLOOR_MARKER};
    for (; draft.next != ANYONE; draft.next++)
        if (!has_marker(crowd, draft.next == CARRIER))
            add_to_crowd(&draft, crowd);
    while (add_to_crowd(&draft, crowd))
        continue;
}

bool sw_can_fill_fight(const sw_populator *s)
{
    sw_crowd crowd = {.count = 0};
    fill_crowd(s, &crowd, s->depth->budget.high);
    return crowd.count > 0;
}

static bool is_free(const sw_populator *s, int room)
{
    return room > 0 && room != s->piece_room && !s->crowds[room].count;
}

static void assign_keeper(sw_populator *s)
{
    sw_crowd *crowd = &s->crowds[s->keeper_room];
    const sw_kind *keeper = s->depth->keeper;
    crowd->kinds[crowd->count++] = keeper;
    crowd->easy = keeper->depths.low == s->world->run.depth;
    const sw_range budget = s->depth->budget;
    fill_crowd(s, crowd, (crowd->easy ? budget.low : budget.high) - keeper->threat);
}

static void maybe_add_decree(const sw_populator *s, int room)
{
    if (s->depth->arena && room == s->keeper_room)
        return; /* one could leave its keeper with no way to be beaten */
    /* An easy room has no decree, unless every fight at this depth has one. */
    if ((!s->crowds[room].easy || s->depth->decrees == 100) &&
        sw_roll_percent(s, s->depth->decrees))
        sw_builder_decree(s->builder, room, sw_pick_of(s, SW_ANNOUNCER));
}

void sw_plan_encounters(sw_populator *s)
{
    const int rooms = s->world->plan->room_count;
    int order[SW_MAX_ROOMS];
    int left = s->fights;
    if (s->depth->keeper)
        assign_keeper(s);
    else if (s->depth->errand.kind)
        fill_crowd(s, &s->crowds[s->keeper_room], s->depth->budget.low);
    sw_shuffle(s->random, order, rooms);
    for (int i = 0; i < rooms && left > 0; i++) {
        /* The room after an arena is for her escape, so it is the last to be filled. */
        const int room = s->depth->arena ? i : order[i];
        if (!is_free(s, room))
            continue;
        const int budget = sw_roll_range(s->random, s->depth->budget);
        s->crowds[room].easy = room == 1 && rooms > 2;
        fill_crowd(s, &s->crowds[room], s->crowds[room].easy ? s->depth->budget.low : budget);
        left--;
    }
    for (int room = 1; room < rooms; room++)
        if (s->crowds[room].count)
            maybe_add_decree(s, room);
}

static bool is_guard(const sw_kind *kind, const void *context)
{
    (void)context;
    return kind->class_ == SW_MONSTER && kind->temperament->leash;
}

static bool is_stake(const sw_kind *kind, const void *context)
{
    (void)context;
    return sw_kind_has(kind, SW_STAKE) && sw_trait_suits(SW_STAKE, kind->class_);
}

/* Puts it where the shape has a place for it, or else anywhere in the room. */
static void add_at_letter(const sw_populator *s, const sw_kind *kind, int room, char letter)
{
    sw_point at;
    const bool drawn = sw_find_drawn_tile(s, room, letter, sw_is_vacant, &at);
    sw_add_anywhere(s, kind, drawn ? sw_rect_around(at, 0) : sw_area_of(s, room));
}

/* Decor is placed away from the walls, so that it is in the middle of the fight. */
static void add_stakes(const sw_populator *s, int room)
{
    const sw_kind *kind = sw_roll_percent(s, s->depth->stakes)
                              ? sw_pick_kind(s->world, s->random, is_stake, NULL)
                              : NULL;
    sw_point at;
    for (int left = kind ? sw_roll_range(s->random, kind->group) : 0; left > 0; left--) {
        if (kind->class_ != SW_DECOR)
            add_at_letter(s, kind, room, SW_SHAPE_STAKE);
        else if (sw_find_drawn_tile(s, room, SW_SHAPE_STAKE, sw_can_obstruct, &at) ||
                 sw_find_tile(s->world, sw_rect_grown(sw_area_of(s, room), -1), sw_can_obstruct,
                              s->random, &at))
            sw_spawn(s->world, kind, at);
    }
}

static bool suits_title(const sw_object *monster, const sw_title *title, int depth)
{
    for (sw_trait trait = 0; trait < SW_TRAITS; trait++)
        if (sw_traits_include(title->traits, trait) && sw_kind_has(monster->kind, trait))
            return false;
    return monster->kind->household && monster->kind->role == SW_MARKER &&
           sw_range_holds(title->depths, depth);
}

static void maybe_add_title(const sw_populator *s, int room)
{
    const sw_court *court = &s->world->content->court;
    sw_object *bearer = NULL;
    const sw_title *chosen = NULL;
    int seen = 0;
    if (s->crowds[room].easy || !sw_roll_percent(s, s->depth->titles))
        return;
    SW_EACH_OF (monster, &s->world->objects, SW_MONSTER) {
        for (int i = 0; monster->fight_id == room + 1 && i < court->title_count; i++) {
            if (suits_title(monster, &court->titles[i], s->world->run.depth) &&
                sw_one_in(s->random, ++seen)) {
                bearer = monster;
                chosen = &court->titles[i];
            }
        }
    }
    if (bearer)
        bearer->title = chosen;
}

static bool fits_reserves(const sw_kind *kind, const void *context)
{
    return kind->group.low == 1 && fits_crowd(kind, context);
}

/* Carriers and floor markers alternate, since either sort alone is easy to dodge. */
static sw_reserves choose_reserves(const sw_populator *s, int room, int threat)
{
    sw_reserves reserves = {.threat = threat, .entrance = sw_room_exit(s, room)};
    const int wanted = sw_roll_range(s->random, s->depth->reserves);
    const int first = sw_roll(s->random, 0, 1);
    for (int i = first; i < first + wanted; i++) {
        const sw_crowd nobody = {.count = 0};
        const crowd_draft draft = {s, &nobody, s->depth->budget.high,
                                   i % 2 ? CARRIER : FLOOR_MARKER};
        const sw_kind *kind = sw_pick_kind(s->world, s->random, fits_reserves, &draft);
        if (kind)
            reserves.kinds[reserves.count++] = kind;
    }
    return reserves;
}

void sw_add_monsters(sw_populator *s)
{
    for (int room = 0; room < s->world->plan->room_count; room++) {
        for (int i = 0; i < s->crowds[room].count; i++)
            add_at_letter(s, s->crowds[room].kinds[i], room, SW_SHAPE_MONSTER);
        const int threat = s->crowds[room].count ? sw_threat_in(s->world, room) : 0;
        if (threat < SW_LEAST_FIGHT)
            continue;
        add_stakes(s, room);
        const sw_reserves reserves = choose_reserves(s, room, threat);
        sw_create_fight(s->world, room, s->depth->brisk * (threat + reserves.count));
        s->world->progress.fights[room].reserves = reserves;
        maybe_add_title(s, room);
    }
}

void sw_add_guard(sw_populator *s)
{
    if (s->depth->fights.high > 0)
        sw_add_anywhere(s, sw_pick_kind(s->world, s->random, is_guard, NULL),
                        sw_rect_around(s->guarded_way, 1));
}
