#include "levels/encounter.h"

#include "dungeon/path.h"

/* Levels use the streams from 1 up, and each kind's first depth one from here. */
enum { DEBUT_STREAMS = 1000, FIRST_VARIED_DEPTH = 3 };

typedef struct casting {
    const sw_stocker *s;
    const sw_crowd *crowd;
    int budget;
} casting;

static bool roams(const sw_kind *kind)
{
    return kind->class_ == SW_MONSTER && !kind->temperament->disguise && !kind->temperament->leash;
}

/* Later kinds come a level late in some runs, so that no two runs unfold alike. */
static int debut_of(const sw_stocker *s, const sw_kind *kind)
{
    sw_random random = sw_random_stream(s->world->run.seed, DEBUT_STREAMS + (uint32_t)kind->index);
    const bool varies =
        kind->depths.low >= FIRST_VARIED_DEPTH && kind->depths.low + 1 < kind->depths.high;
    return kind->depths.low + (varies && sw_one_in(&random, 2));
}

static bool is_newcomer(const sw_stocker *s, const sw_kind *kind)
{
    const int depth = s->world->run.depth;
    return roams(kind) && kind->weight && depth > 1 && debut_of(s, kind) == depth;
}

static bool fits_crowd(const sw_kind *kind, const void *context)
{
    const casting *cast = context;
    int alike = 0;
    for (int i = 0; i < cast->crowd->count; i++)
        alike += kind->role == SW_MARKER ? cast->crowd->kinds[i] == kind
                                         : cast->crowd->kinds[i]->role == kind->role;
    return alike < (kind->role == SW_MARKER ? 2 : 1) && roams(kind) &&
           kind->threat <= cast->budget && debut_of(cast->s, kind) <= cast->s->world->run.depth &&
           !is_newcomer(cast->s, kind);
}

static void fill_crowd(const sw_stocker *s, sw_crowd *crowd, int budget)
{
    casting cast = {s, crowd, budget};
    const sw_kind *kind;
    while (crowd->count < SW_MAX_CROWD && (kind = sw_pick(s, fits_crowd, &cast)) != NULL) {
        crowd->kinds[crowd->count++] = kind;
        cast.budget -= kind->threat;
    }
}

static bool is_free(const sw_stocker *s, int room)
{
    return room > 0 && room != s->piece_room && !s->crowds[room].count;
}

static int tiles_in(sw_rect area)
{
    return (area.max.x - area.min.x + 1) * (area.max.y - area.min.y + 1);
}

/* The largest room, but not the way down's, so that there is some way to go afterwards. */
static void seat_keeper(sw_stocker *s)
{
    int best = 0;
    for (int room = 1; room < s->world->plan->room_count; room++)
        if (is_free(s, room) && !sw_rect_holds(sw_area_of(s, room), s->way_down) &&
            (!best || tiles_in(sw_area_of(s, room)) > tiles_in(sw_area_of(s, best))))
            best = room;
    sw_crowd *crowd = &s->crowds[best];
    const sw_kind *keeper = s->depth->keeper;
    crowd->kinds[crowd->count++] = keeper;
    crowd->easy = keeper->depths.low == s->world->run.depth;
    if (!crowd->easy)
        fill_crowd(s, crowd, s->depth->budget.high - keeper->threat);
}

static int nearest_free_room(const sw_stocker *s)
{
    const sw_point start = sw_player_at(s->world);
    int best = 0;
    for (int room = 1; room < s->world->plan->room_count; room++)
        if (is_free(s, room) &&
            (!best || sw_distance(start, sw_rect_centre(sw_area_of(s, room))) <
                          sw_distance(start, sw_rect_centre(sw_area_of(s, best)))))
            best = room;
    return best;
}

/* Each has a room near the start, with at most one familiar face, and is nowhere else on the level.
 * Returns how many there are. */
static int seat_newcomers(sw_stocker *s)
{
    const sw_kind *kind;
    int seated = 0;
    for (int i = 0; (kind = sw_content_kind(s->world->content, i)) != NULL; i++) {
        const int room = is_newcomer(s, kind) ? nearest_free_room(s) : 0;
        if (!room)
            continue;
        s->crowds[room] = (sw_crowd){{kind}, 1, true};
        if (kind->role == SW_MEDDLER)
            fill_crowd(s, &s->crowds[room], 3);
        seated++;
    }
    return seated;
}

static void proclaim_decree(const sw_stocker *s, int room)
{
    /* A new kind is met without one, unless every fight is to have one. */
    if ((!s->crowds[room].easy || s->depth->decrees == 100) && sw_by_chance(s, s->depth->decrees))
        sw_builder_decree(s->builder, room, sw_pick_of(s, SW_ANNOUNCER));
}

void sw_plan_encounters(sw_stocker *s)
{
    const int rooms = s->world->plan->room_count;
    int order[SW_MAX_ROOMS];
    int left = sw_roll_range(s->random, s->depth->fights);
    if (s->depth->keeper)
        seat_keeper(s);
    if (left > 0)
        left -= seat_newcomers(s) / 2;
    sw_shuffle(s->random, order, rooms);
    for (int i = 0; i < rooms && left > 0; i++) {
        if (!is_free(s, order[i]))
            continue;
        fill_crowd(s, &s->crowds[order[i]], sw_roll_range(s->random, s->depth->budget));
        left--;
    }
    for (int room = 1; room < rooms; room++)
        if (s->crowds[room].count)
            proclaim_decree(s, room);
}

static bool guards(const sw_kind *kind, const void *context)
{
    (void)context;
    return kind->class_ == SW_MONSTER && kind->temperament->leash;
}

void sw_add_monsters(sw_stocker *s)
{
    for (int room = 0; room < s->world->plan->room_count; room++)
        for (int i = 0; i < s->crowds[room].count; i++)
            sw_add_loose(s, s->crowds[room].kinds[i], sw_area_of(s, room));
    if (s->depth->fights.high > 0)
        sw_add_loose(s, sw_pick(s, guards, NULL), sw_rect_around(s->way_down, 1));
}
