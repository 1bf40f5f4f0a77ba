#include "levels/errand_search.h"

#include <stdlib.h>

#include "dungeon/sight.h"
#include "levels/tile_search.h"
#include "rules/errand.h"

/* Tiles are numbered within a square of this side, whose corner is the room's. */
enum { SIDE = 16, TILES = SIDE * SIDE, NOWHERE = -1 };

enum { MOST_STATES = 50000, TABLE_BITS = 16, WAIT = SW_DIRECTIONS };

typedef struct state {
    sw_point her;
    sw_figure figures[SW_MAX_ERRAND_CREATURES];
} state;

/* A state, packed into one number. */
typedef struct node {
    uint64_t key;
    uint8_t moves, first_move;
} node;

typedef enum light { NOT_ASKED, LIT, DARK } light;

typedef struct search {
    const sw_world *world;
    const sw_errand_kind *errand;
    sw_point corner;
    state now;
    int mover; /* the figure whose move is being worked out */
    bool walkable[TILES];
    uint8_t footings[SW_MAX_ERRAND_CREATURES][TILES];
    uint8_t lights[TILES][TILES];
    uint16_t table[1 << TABLE_BITS]; /* one more than the index of a node, or 0 */
    int count;
    node nodes[MOST_STATES];
} search;

static int tile_of(const search *s, sw_point at)
{
    const unsigned x = (unsigned)(at.x - s->corner.x);
    const unsigned y = (unsigned)(at.y - s->corner.y);
    return x < SIDE && y < SIDE ? (int)(y * SIDE + x) : NOWHERE;
}

static sw_point point_of(const search *s, int tile)
{
    return (sw_point){s->corner.x + tile % SIDE, s->corner.y + tile / SIDE};
}

static uint64_t packed(const search *s)
{
    uint64_t key = (uint64_t)tile_of(s, s->now.her);
    for (int i = 0; i < s->errand->creatures.count; i++)
        key = (key * TILES + (uint64_t)tile_of(s, s->now.figures[i].at)) * SW_DIRECTIONS +
              s->now.figures[i].course;
    return key;
}

static void unpack(search *s, uint64_t key)
{
    for (int i = s->errand->creatures.count - 1; i >= 0; i--) {
        s->now.figures[i].course = (sw_direction)(key % SW_DIRECTIONS);
        s->now.figures[i].at = point_of(s, (int)(key / SW_DIRECTIONS % TILES));
        key = key / SW_DIRECTIONS / TILES;
    }
    s->now.her = point_of(s, (int)key);
}

static void add_if_new(search *s, int moves, int first_move)
{
    const uint64_t key = packed(s);
    uint16_t slot = (uint16_t)(key * UINT64_C(0x9e3779b97f4a7c15) >> (64 - TABLE_BITS));
    for (; s->table[slot]; slot++)
        if (s->nodes[s->table[slot] - 1].key == key)
            return;
    if (s->count == MOST_STATES)
        return;
    s->nodes[s->count++] = (node){key, (uint8_t)moves, (uint8_t)first_move};
    s->table[slot] = (uint16_t)s->count;
}

static sw_figure *figure_at(search *s, sw_point at)
{
    for (int i = 0; i < s->errand->creatures.count; i++)
        if (sw_same_point(s->now.figures[i].at, at))
            return &s->now.figures[i];
    return NULL;
}

static sw_footing footing(void *context, sw_point at)
{
    search *s = context;
    const int tile = tile_of(s, at);
    const sw_figure *other = figure_at(s, at);
    return tile == NOWHERE || (other && other != &s->now.figures[s->mover])
               ? SW_BARRIER
               : (sw_footing)s->footings[s->mover][tile];
}

static bool is_seen(search *s, sw_point eye, sw_point at)
{
    uint8_t *known = &s->lights[tile_of(s, eye)][tile_of(s, at)];
    if (*known == NOT_ASKED)
        *known = sw_is_lit_from(s->world, eye, at) ? LIT : DARK;
    return *known == LIT;
}

/* Walking into a friendly creature changes places with it, and does not count as a step. */
static bool move_her(search *s, int move, sw_gait_scene *scene)
{
    const sw_point from = s->now.her;
    const sw_point to = move == WAIT ? from : sw_step(from, (sw_direction)move);
    sw_figure *other = figure_at(s, to);
    if (tile_of(s, to) == NOWHERE || !s->walkable[tile_of(s, to)] ||
        (other && !sw_kind_has(other->kind, SW_ALLY)))
        return false;
    if (other)
        other->at = from;
    s->now.her = to;
    *scene = (sw_gait_scene){to, other ? to : from, (sw_direction)(move % WAIT), footing, s};
    return true;
}

/* The rules move the farthest first, and then the oldest. */
static int next_to_move(const search *s, const bool waiting[])
{
    int next = NOWHERE;
    for (int i = 0; i < s->errand->creatures.count; i++)
        if (waiting[i] && (next == NOWHERE || sw_distance(s->now.figures[i].at, s->now.her) >
                                                  sw_distance(s->now.figures[next].at, s->now.her)))
            next = i;
    return next;
}

typedef enum outcome { REJECTED, GOES_ON, SOLVED } outcome;

static outcome judge(const search *s)
{
    const sw_footing wanted = s->errand->goal == SW_FELL_TOGETHER ? SW_DEADLY : SW_TARGET;
    bool done = s->errand->goal != SW_CATCH;
    bool safe = true;
    for (int i = 0; i < s->errand->creatures.count; i++) {
        const sw_footing under = s->footings[i][tile_of(s, s->now.figures[i].at)];
        done &= under == wanted;
        safe &= under >= SW_PLAIN_FLOOR;
    }
    if (done)
        return SOLVED;
    return safe ? GOES_ON : REJECTED;
}

static outcome play(search *s, int move)
{
    bool waiting[SW_MAX_ERRAND_CREATURES] = {false};
    sw_gait_scene scene;
    for (int i = 0; i < s->errand->creatures.count; i++)
        waiting[i] =
            sw_moves_unseen(s->now.figures[i].kind) || is_seen(s, s->now.her, s->now.figures[i].at);
    if (!move_her(s, move, &scene))
        return REJECTED;
    while ((s->mover = next_to_move(s, waiting)) != NOWHERE) {
        const sw_gait_result result = sw_follow_gait(&s->now.figures[s->mover], &scene);
        waiting[s->mover] = false;
        if (result == SW_STRIKES)
            return REJECTED;
        if (result == SW_CAUGHT && s->errand->goal == SW_CATCH)
            return SOLVED;
    }
    return judge(s);
}

static void cache_footings(search *s, const sw_errand_problem *problem)
{
    const sw_world *world = s->world;
    for (int tile = 0; tile < TILES; tile++) {
        const sw_point at = point_of(s, tile);
        if (sw_room_at(world->plan, at) != world->plan->errand_room)
            continue;
        const sw_object *monster = sw_resident(world, at, SW_MONSTER);
        if (problem->monsters_block && monster && !monster->kind->gait)
            continue;
        for (int i = 0; i < s->errand->creatures.count; i++)
            s->footings[i][tile] = (uint8_t)sw_footing_for(world, problem->figures[i].kind, at);
        s->walkable[tile] = s->footings[0][tile] >= SW_PLAIN_FLOOR && sw_is_safe_footing(world, at);
    }
}

static bool set_up(search *s, const sw_world *world, const sw_errand_problem *problem)
{
    s->world = world;
    s->errand = world->plan->errand;
    s->corner = world->plan->rooms[world->plan->errand_room].area.min;
    s->now.her = problem->her;
    bool fits = tile_of(s, problem->her) != NOWHERE;
    for (int i = 0; i < s->errand->creatures.count; i++) {
        s->now.figures[i] = problem->figures[i];
        fits &= tile_of(s, problem->figures[i].at) != NOWHERE;
    }
    cache_footings(s, problem);
    return fits;
}

static int breadth_first(search *s, int most_moves, sw_command *first)
{
    add_if_new(s, 0, WAIT);
    for (int i = 0; i < s->count && s->nodes[i].moves < most_moves; i++) {
        const node from = s->nodes[i];
        unpack(s, from.key);
        const state start = s->now;
        for (int move = 0; move <= WAIT; move++) {
            const int first_move = from.moves ? from.first_move : move;
            s->now = start;
            const outcome result = play(s, move);
            if (result == GOES_ON)
                add_if_new(s, from.moves + 1, first_move);
            if (result != SOLVED)
                continue;
            *first = (sw_command){first_move == WAIT ? SW_COMMAND_WAIT : SW_COMMAND_STEP,
                                  .direction = (sw_direction)(first_move % WAIT)};
            return from.moves + 1;
        }
    }
    return 0;
}

int sw_solve_errand(const sw_world *world, const sw_errand_problem *problem, sw_command *first)
{
    search *s = calloc(1, sizeof *s);
    const int moves =
        s && set_up(s, world, problem) ? breadth_first(s, problem->most_moves, first) : 0;
    free(s);
    return moves;
}
