#include "levels/encounter.h"

#include "levels/furnish.h"
#include "rules/room_fight.h"

/* Each kind has a random stream for its first depth, numbered from here to stay clear of the
 * levels' streams. */
enum { FIRST_DEPTH_STREAMS = 1000, FIRST_VARIED_DEPTH = 3 };

/* A fight first gets one monster with floor marks and one with carried marks, since either alone is
 * easy to dodge. */
typedef enum wanted_monster { FLOOR_MARKER, CARRIER, ANYONE } wanted_monster;

typedef struct crowd_draft {
    const sw_populator *s;
    const sw_crowd *crowd;
    int budget;
    wanted_monster next;
} crowd_draft;

static bool roams(const sw_kind *kind)
{
    return kind->class_ == SW_MONSTER && !kind->temperament->disguise &&
           !kind->temperament->leash && !sw_kind_has(kind, SW_STAKE);
}

/* Deeper kinds first appear one depth later in half of all runs, for variety. */
static int first_depth_of(const sw_populator *s, const sw_kind *kind)
{
    sw_random random =
        sw_random_stream(s->world->run.seed, FIRST_DEPTH_STREAMS + (uint32_t)kind->index);
    const bool varies =
        kind->depths.low >= FIRST_VARIED_DEPTH && kind->depths.low + 1 < kind->depths.high;
    return kind->depths.low + (varies && sw_one_in(&random, 2));
}

static bool is_newcomer(const sw_populator *s, const sw_kind *kind)
{
    const int depth = s->world->run.depth;
    return roams(kind) && kind->weight && depth > 1 && first_depth_of(s, kind) == depth;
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
    return alike < (kind->role == SW_MARKER ? 2 : 1) && roams(kind) &&
           kind->threat <= draft->budget &&
           first_depth_of(draft->s, kind) <= draft->s->world->run.depth;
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
    const sw_kind *kind = crowd->count < SW_MAX_CROWD ? sw_pick(draft->s, fits_crowd, draft) : NULL;
    if (!kind)
        return false;
    crowd->kinds[crowd->count++] = kind;
    draft->budget -= kind->threat;
    return true;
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

/* 0 if there is none. */
static int first_free_room(const sw_populator *s)
{
    for (int room = 1; room < s->layout.count; room++)
        if (is_free(s, room))
            return room;
    return 0;
}

/* Gives each kind that is new at this depth a room near the start, with the depth's lowest budget.
 * Returns how many rooms that took. */
static int assign_newcomers(sw_populator *s, int most)
{
    const sw_kind *kind;
    int assigned = 0;
    for (int i = 0; (kind = sw_content_kind(s->world->content, i)) != NULL; i++) {
        const int room = assigned < most && is_newcomer(s, kind) ? first_free_room(s) : 0;
        if (!room)
            continue;
        s->crowds[room] = (sw_crowd){{kind}, 1, true};
        fill_crowd(s, &s->crowds[room], s->depth->budget.low - kind->threat);
        assigned++;
    }
    return assigned;
}

static void maybe_add_decree(const sw_populator *s, int room)
{
    /* A room that introduces a kind has no decree, unless every fight at this depth has one. */
    if ((!s->crowds[room].easy || s->depth->decrees == 100) && sw_by_chance(s, s->depth->decrees))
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
    left -= assign_newcomers(s, left / 2);
    sw_shuffle(s->random, order, rooms);
    for (int i = 0; i < rooms && left > 0; i++) {
        /* The room after an arena is for her escape, so it is the last to be filled. */
        const int room = s->depth->arena ? i : order[i];
        if (!is_free(s, room))
            continue;
        fill_crowd(s, &s->crowds[room], sw_roll_range(s->random, s->depth->budget));
        left--;
    }
    for (int room = 1; room < rooms; room++)
        if (s->crowds[room].count)
            maybe_add_decree(s, room);
}

static bool guards(const sw_kind *kind, const void *context)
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
    sw_add_loose(s, kind, drawn ? sw_rect_around(at, 0) : sw_area_of(s, room));
}

/* Decor is placed away from the walls, so that it is in the middle of the fight. */
static void add_stakes(const sw_populator *s, int room)
{
    const sw_kind *kind = sw_by_chance(s, s->depth->stakes) ? sw_pick(s, is_stake, NULL) : NULL;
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

void sw_add_monsters(sw_populator *s)
{
    for (int room = 0; room < s->world->plan->room_count; room++) {
        for (int i = 0; i < s->crowds[room].count; i++)
            add_at_letter(s, s->crowds[room].kinds[i], room, SW_SHAPE_MONSTER);
        const int threat = s->crowds[room].count ? sw_threat_in(s->world, room) : 0;
        if (threat < SW_LEAST_FIGHT)
            continue;
        add_stakes(s, room);
        sw_create_fight(s->world, room, s->depth->brisk * threat);
    }
}

void sw_add_guard(sw_populator *s)
{
    if (s->depth->fights.high > 0)
        sw_add_loose(s, sw_pick(s, guards, NULL), sw_rect_around(s->guarded_way, 1));
}
