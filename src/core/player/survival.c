#include "player/survival.h"

#include "player/forecast.h"
#include "player/lookahead.h"
#include "softwind/advice.h"

/* The wait, then the steps, then the leaps. */
static sw_command usual_move(int number)
{
    if (number == 0)
        return (sw_command){.type = SW_COMMAND_WAIT};
    return (sw_command){number <= SW_DIRECTIONS ? SW_COMMAND_STEP : SW_COMMAND_LEAP,
                        .direction = (sw_direction)((number - 1) % SW_DIRECTIONS)};
}

/* Moves that are not lethal, in order of their harm, and otherwise in the order of adding. */
typedef struct candidates {
    sw_surviving_moves list;
    int harms[SW_MAX_SURVIVING_MOVES];
} candidates;

static void consider(candidates *c, const sw_view *view, sw_command command)
{
    if (c->list.count == SW_MAX_SURVIVING_MOVES)
        return;
    const sw_forecast forecast = sw_forecast_harm(view, command);
    if (!forecast.possible || forecast.lethal)
        return;
    int at = c->list.count++;
    for (; at > 0 && c->harms[at - 1] > forecast.most; at--) {
        c->harms[at] = c->harms[at - 1];
        c->list.moves[at] = c->list.moves[at - 1];
    }
    c->harms[at] = forecast.most;
    c->list.moves[at] = command;
}

static void consider_uses(candidates *c, const sw_view *view, const sw_kind *item)
{
    sw_command use;
    for (int place = 0; sw_view_next_use(view, item, &place, &use);)
        consider(c, view, use);
}

/* Adds an imagined turn, unless it cannot be played, kills her, or leaves her poisoned to death. */
static bool push_if_alive(sw_lookahead *lookahead, sw_command command, bool is_last, int *budget)
{
    const sw_forecast turn = sw_lookahead_push(lookahead, command);
    if (!turn.possible)
        return false;
    --*budget;
    const sw_body *body = &sw_player(lookahead->worlds[lookahead->depth])->body;
    if (!turn.lethal && (!is_last || body->poison < body->health))
        return true;
    sw_lookahead_pop(lookahead);
    return false;
}

/* A depth-first search of the usual moves after the first. It leaves the lookahead as it was. */
static bool can_outlive(sw_lookahead *lookahead, sw_command first, int turns, int *budget)
{
    int tried[SW_MAX_LOOKAHEAD + 1] = {0};
    push_if_alive(lookahead, first, turns == 1, budget);
    while (*budget > 0 && lookahead->depth > 0 && lookahead->depth < turns) {
        const int depth = lookahead->depth;
        if (tried[depth] == SW_USUAL_MOVES)
            sw_lookahead_pop(lookahead);
        else if (push_if_alive(lookahead, usual_move(tried[depth]++), depth + 1 == turns, budget))
            tried[depth + 1] = 0;
    }
    const bool lived = lookahead->depth == turns;
    while (lookahead->depth > 0)
        sw_lookahead_pop(lookahead);
    return lived;
}

sw_surviving_moves sw_find_surviving_moves(const sw_view *view, int turns, int most, int *budget)
{
    /* A forecast plays its turn at least twice. */
    enum { COST_OF_FORECASTS = 2 * SW_USUAL_MOVES };
    candidates c = {.list.count = 0};
    sw_surviving_moves found = {.count = 0};
    *budget -= COST_OF_FORECASTS;
    for (int i = 0; i < SW_USUAL_MOVES; i++)
        consider(&c, view, usual_move(i));
    SW_EACH_CARRIED (kind, view->content, &view->run)
        if (kind->slot != SW_REGALIA)
            consider_uses(&c, view, kind);
    for (int i = 0; *budget > 0 && i < c.list.count && found.count < most; i++)
        if (can_outlive(view->lookahead, c.list.moves[i], turns, budget))
            found.moves[found.count++] = c.list.moves[i];
    return found;
}
