#include "bots/search.h"

#include <limits.h>

#include "bots/moves.h"

/* Using a tool costs a charge, and using anything else costs the item. */
enum { CHARGE = 80, ITEM = 400 };

enum { KILL = 300, DAMAGE = 25, ANGER = 150, LEAP = 260, DEATH = 3000, FAVOUR = 40, STAKE = 140 };

static int cost_of(sw_command command)
{
    if (command.type == SW_COMMAND_USE)
        return sw_kind_slot(command.kind) ? CHARGE : ITEM;
    return command.type == SW_COMMAND_LEAP ? LEAP : 0;
}

int sw_turn_value(sw_forecast turn, sw_command command)
{
    return KILL * turn.kills + FAVOUR * turn.favour - STAKE * turn.loses + DAMAGE * turn.damage -
           SW_HARM_COST * turn.most - ANGER * turn.angered - cost_of(command) - DEATH * turn.lethal;
}

int sw_herders_turn_value(sw_forecast turn, sw_command command)
{
    enum { UNPAID_KILL = 200, ANY_HARM = 250 };
    return sw_turn_value(turn, command) - UNPAID_KILL * sw_max(0, turn.kills - turn.favour) -
           ANY_HARM * (turn.most > 0);
}

/* One turn in the sequence of moves being searched. */
typedef struct ply {
    sw_point from;
    int next_move;
    int value; /* of the move that led here */
    int best;  /* of those that follow */
} ply;

static int discounted(int value)
{
    return value * 7 / 8;
}

/* Skips a bump, which is no better than waiting, and a leap that hits nothing, which is only a
 * costly step. */
static bool is_pointless(sw_forecast turn, sw_command command, sw_point from)
{
    return command.type == SW_COMMAND_LEAP
               ? !turn.damage
               : command.type == SW_COMMAND_STEP && sw_same_point(turn.at, from);
}

int sw_best_continuation(sw_lookahead *lookahead, sw_point from, int turns)
{
    ply line[SW_MAX_LOOKAHEAD] = {{from, .best = INT_MIN}};
    for (int depth = 0; turns > 0;) {
        ply *now = &line[depth];
        if (now->next_move == (depth == 0 ? SW_MOVES : SW_FIRST_LEAP)) {
            if (depth-- == 0)
                return discounted(now->best);
            line[depth].best = sw_max(line[depth].best, now->value + discounted(now->best));
            sw_lookahead_pop(lookahead);
            continue;
        }
        const sw_command command = sw_move(now->next_move++);
        const sw_forecast turn = depth + 1 < turns ? sw_lookahead_push(lookahead, command)
                                                   : sw_lookahead_push_last(lookahead, command);
        if (!turn.possible)
            continue;
        const bool pointless = is_pointless(turn, command, now->from);
        if (!pointless && depth + 1 < turns && !turn.most) {
            line[++depth] = (ply){turn.at, 0, sw_herders_turn_value(turn, command), INT_MIN};
            continue;
        }
        now->best = pointless ? now->best : sw_max(now->best, sw_herders_turn_value(turn, command));
        sw_lookahead_pop(lookahead);
    }
    return 0;
}
