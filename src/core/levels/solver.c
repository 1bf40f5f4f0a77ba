#include "levels/solver.h"

#include <stdlib.h>

#include "levels/fingerprint.h"
#include "rules/action.h"
#include "rules/listeners.h"

enum { MOST_MOVES = 128, FIRST_CAPACITY = 1024, ROOT = 0 };

/* A world is too large to keep for each position, so a position is only the move that led to it. */
typedef struct position {
    int parent, depth;
    sw_command move;
    uint64_t fingerprint;
} position;

typedef struct search {
    sw_puzzle puzzle;
    sw_bus bus;
    sw_world *board; /* on which every move is played */
    /* The worlds on the way to the latest position, by depth. Positions are searched in order, so
     * the next one shares most of its way, and little has to be played again. */
    sw_world *line[SW_LONGEST_SOLUTION];
    int line_positions[SW_LONGEST_SOLUTION];
    position *positions;
    int count, capacity;
    int *table; /* twice `capacity` slots, by fingerprint: a position's index plus one, or 0 */
} search;

static int *slot_for(const search *s, uint64_t fingerprint)
{
    const size_t size = 2 * (size_t)s->capacity;
    size_t slot = fingerprint % size;
    while (s->table[slot] && s->positions[s->table[slot] - 1].fingerprint != fingerprint)
        slot = (slot + 1) % size;
    return &s->table[slot];
}

static bool grow(search *s)
{
    const int capacity = s->capacity ? 2 * s->capacity : FIRST_CAPACITY;
    position *positions = realloc(s->positions, (size_t)capacity * sizeof *positions);
    if (!positions)
        return false;
    s->positions = positions;
    free(s->table);
    s->table = calloc(2 * (size_t)capacity, sizeof *s->table);
    s->capacity = capacity;
    for (int i = 0; s->table && i < s->count; i++)
        *slot_for(s, positions[i].fingerprint) = i + 1;
    return s->table != NULL;
}

/* Adds a position unless it is known. False if there is no memory. */
static bool remember(search *s, position found)
{
    if (s->count == s->capacity && !grow(s))
        return false;
    int *slot = slot_for(s, found.fingerprint);
    if (!*slot) {
        s->positions[s->count] = found;
        *slot = ++s->count;
    }
    return true;
}

static void play(search *s, const sw_world *from, sw_command move)
{
    sw_world_copy(s->board, from);
    s->board->bus = &s->bus;
    sw_play_turn(s->board, move);
    sw_bus_deliver(&s->bus);
}

/* NULL if there is no memory. */
static const sw_world *world_at(search *s, int index)
{
    int way[SW_LONGEST_SOLUTION];
    int count = 0;
    for (int i = index; s->line_positions[s->positions[i].depth] != i; i = s->positions[i].parent)
        way[count++] = i;
    while (count-- > 0) {
        const position *next = &s->positions[way[count]];
        if (!s->line[next->depth] && !(s->line[next->depth] = sw_world_new(NULL, NULL, NULL)))
            return NULL;
        play(s, s->line[next->depth - 1], next->move);
        sw_world_copy(s->line[next->depth], s->board);
        s->line_positions[next->depth] = way[count];
    }
    return s->line[s->positions[index].depth];
}

typedef struct move_list {
    sw_command moves[MOST_MOVES];
    int count;
    bool cut; /* there were more than fit */
} move_list;

static void offer(move_list *list, const sw_world *world, sw_command move)
{
    move.confirmed = true;
    if (sw_refusal(world, move) != SW_SAY_NOTHING)
        return;
    list->cut |= list->count == MOST_MOVES;
    if (!list->cut)
        list->moves[list->count++] = move;
}

static void offer_uses(move_list *list, const sw_world *world, const sw_kind *kind)
{
    if (!sw_kind_is_aimed(kind)) {
        offer(list, world, (sw_command){SW_COMMAND_USE, .kind = kind});
        return;
    }
    SW_EACH_OF (target, &world->objects, sw_effect_subject(&kind->effect))
        offer(list, world, (sw_command){SW_COMMAND_USE, .kind = kind, sw_where(world, target)});
}

static void list_moves(move_list *list, const sw_world *world, bool on_foot)
{
    list->count = 0;
    list->cut = false;
    for (sw_direction way = 0; way <= SW_WEST; way++)
        offer(list, world, (sw_command){SW_COMMAND_STEP, .direction = way});
    offer(list, world, (sw_command){.type = SW_COMMAND_WAIT});
    if (on_foot)
        return;
    for (sw_direction way = 0; way <= SW_WEST; way++)
        offer(list, world, (sw_command){SW_COMMAND_LEAP, .direction = way});
    SW_EACH_CARRIED (kind, world->content, &world->run)
        offer_uses(list, world, kind);
}

static void write_out(const search *s, position last, sw_solution *solution)
{
    solution->length = last.depth;
    for (; last.depth > 0; last = s->positions[last.parent])
        solution->moves[last.depth - 1] = last.move;
}

static sw_search_result search_all(search *s, sw_solution *solution)
{
    const int most_positions =
        s->puzzle.most_positions ? s->puzzle.most_positions : SW_MOST_POSITIONS;
    bool cut = false;
    move_list list;
    for (int index = ROOT; index < s->count; index++) {
        const int depth = s->positions[index].depth;
        if (depth == s->puzzle.most_moves || s->count >= most_positions)
            return SW_SEARCH_TOO_LARGE;
        const sw_world *before = world_at(s, index);
        if (!before)
            return SW_SEARCH_NO_MEMORY;
        list_moves(&list, before, s->puzzle.on_foot);
        cut |= list.cut;
        for (int i = 0; i < list.count; i++) {
            play(s, before, list.moves[i]);
            const position found = {index, depth + 1, list.moves[i], sw_fingerprint(s->board)};
            const sw_standing standing = s->puzzle.judge(before, s->board);
            if (s->bus.lost_event || (standing == SW_UNSOLVED && !remember(s, found)))
                return SW_SEARCH_NO_MEMORY;
            if (standing == SW_SOLVED) {
                write_out(s, found, solution);
                return cut ? SW_SEARCH_TOO_LARGE : SW_SOLUTION_FOUND;
            }
        }
    }
    return cut ? SW_SEARCH_TOO_LARGE : SW_NO_SOLUTION;
}

sw_solution sw_solve(const sw_world *start, sw_puzzle puzzle)
{
    sw_solution solution = {.result = SW_SEARCH_NO_MEMORY};
    search s = {.puzzle = puzzle, .board = sw_world_new(NULL, NULL, NULL)};
    s.line[0] = sw_world_new(NULL, NULL, NULL);
    if (s.board && s.line[0] && remember(&s, (position){.fingerprint = sw_fingerprint(start)})) {
        sw_world_copy(s.line[0], start);
        sw_bus_subscribe(&s.bus, SW_EVENT_ANY, sw_rules_listen, s.board);
        solution.result = search_all(&s, &solution);
    }
    solution.positions = s.count;
    for (int depth = 0; depth < SW_LONGEST_SOLUTION; depth++)
        sw_world_free(s.line[depth]);
    sw_world_free(s.board);
    sw_bus_close(&s.bus);
    free(s.positions);
    free(s.table);
    return solution;
}
