#include "bots/bot.h"

#include <limits.h>
#include <stdlib.h>

#include "bots/duel.h"
#include "bots/moves.h"
#include "bots/search.h"
#include "softwind/journey.h"

/* A bot leaves a fight after this many turns without progress, and later tries again. */
enum { GIVE_UP_AFTER_TURNS = 15, RETRY_AFTER_TURNS = 40 };

/* After this many turns of retracing its steps, each further one adds to the value of its planned
 * move, until it takes that move despite the harm. */
enum { MAX_LOOPING_TURNS = 10, VALUE_PER_LOOPING_TURN = 50 };

/* Each turn without progress against a lone monster adds this to the value of hurting it. */
enum { VALUE_PER_STALLED_TURN = 100 };

const char *const sw_skill_names[SW_SKILLS] = {"random", "reckless", "careful", "expert",
                                               "rusher", "planner",  "stabber"};

bool sw_bot_open(sw_bot *bot, sw_skill skill, const sw_content *content, uint64_t seed)
{
    *bot = (sw_bot){skill,
                    {content, .rushes = skill == SW_RUSHER, .rests = skill != SW_RECKLESS,
                     .builds = skill == SW_PLANNER || skill == SW_EXPERT,
                     .stocks_up = skill == SW_EXPERT},
                    sw_lookahead_new(),
                    .random_state = seed};
    return bot->lookahead != NULL;
}

void sw_bot_close(sw_bot *bot)
{
    sw_lookahead_free(bot->lookahead);
}

static int random_below(sw_bot *bot, int choices)
{
    bot->random_state =
        bot->random_state * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
    return (int)((bot->random_state >> 33) % (uint64_t)choices);
}

static sw_command choose_at_random(sw_bot *bot, const sw_view *view)
{
    const sw_thing *underfoot = sw_view_thing_at(view, sw_view_status(view)->at, 1);
    sw_command command = {.type = SW_COMMAND_DESCEND};
    if (underfoot && sw_kind_class(underfoot->kind) == SW_WAY_DOWN && underfoot->state != SW_BARRED)
        return command;
    do
        command = sw_move(random_below(bot, SW_MOVES));
    while (!sw_view_forecast(view, command).possible);
    return command;
}

/* An attack counts only if the harm dealt to monsters really rose. A wounded monster coming into
 * sight is not progress. */
static void track_harm_dealt(sw_bot *bot, const sw_view *view, sw_foes foes)
{
    const int harm_dealt =
        foes.wounds + 1000 * sw_view_chapter(view, sw_view_status(view)->depth)->kills;
    bot->attacked = bot->attacked && harm_dealt > bot->harm_dealt;
    bot->harm_dealt = harm_dealt;
}

static void track_looping(sw_bot *bot, const sw_status *status, sw_foes foes)
{
    bool retraced = false;
    for (int i = 0; i < SW_RECENT_POSITIONS; i++)
        retraced |= sw_same_point(bot->recent_positions[i], status->at);
    bot->recent_positions[status->turn % SW_RECENT_POSITIONS] = status->at;
    if (bot->attacked)
        bot->looping_turns = 0;
    else
        bot->looping_turns =
            sw_clamp(bot->looping_turns + (retraced && (foes.count || !bot->waited) ? 1 : -1), 0,
                     6 * MAX_LOOPING_TURNS);
}

static bool should_fight(sw_bot *bot, const sw_view *view, sw_foes foes)
{
    const bool progress = bot->attacked && bot->stalled_turns < GIVE_UP_AFTER_TURNS;
    bot->stalled_turns =
        progress || bot->stalled_turns >= RETRY_AFTER_TURNS
            ? 0
            : bot->stalled_turns + (foes.count || bot->stalled_turns >= GIVE_UP_AFTER_TURNS);

    return foes.keeper || (foes.count && bot->stalled_turns < GIVE_UP_AFTER_TURNS &&
                           bot->skill != SW_RUSHER && !sw_is_short_of_time(view));
}

/* The forecast assumes the worst luck, so melee never looks worthwhile. But a monster that is angry
 * or fights at close range cannot be escaped, so its counterattack is discounted. */
static int melee_value(const sw_view *view, sw_command command, sw_forecast turn)
{
    const sw_thing *foe = sw_foe_attacked(view, command);
    return foe && (foe->angry || foe->ring == 1) && !turn.lethal
               ? SW_HARM_COST * sw_min(turn.most, foe->body.strength) + 150
               : 0;
}

static bool strikes_with_blade(const sw_view *view, sw_command command, sw_forecast turn)
{
    for (sw_direction way = 0; way <= SW_WEST && !sw_same_point(turn.at, sw_view_status(view)->at);
         way++) {
        const sw_thing *foe = sw_view_thing_at(view, sw_step(turn.at, way), 0);
        if (foe && sw_kind_class(foe->kind) == SW_MONSTER && !foe->peaceful &&
            (foe->cornered || command.type == SW_COMMAND_LEAP))
            return turn.damage > 0;
    }
    const sw_thing *foe = sw_foe_attacked(view, command);
    return foe && !foe->peaceful;
}

/* The stabber avoids harm and lost stakes as the others do, but values only its own blows. */
static int value_to_stabber(const sw_view *view, sw_command command, sw_forecast turn)
{
    enum { BLOW = 600 };
    const sw_forecast costs = {.most = turn.most, .lethal = turn.lethal, .loses = turn.loses};
    return sw_turn_value(costs, command) + (strikes_with_blade(view, command, turn) ? BLOW : 0);
}

static int value_to(const sw_bot *bot, const sw_view *view, sw_command command, sw_forecast turn)
{
    if (bot->skill == SW_STABBER)
        return value_to_stabber(view, command, turn);
    return (bot->goals.builds ? sw_herders_turn_value : sw_turn_value)(turn, command);
}

/* A leap is cheaper while she has more than the two that she usually holds. */
static int spare_leap_value(const sw_view *view, sw_command command)
{
    enum { EACH = 120 };
    return command.type == SW_COMMAND_LEAP ? EACH * sw_clamp(sw_view_status(view)->leaps - 2, 0, 2)
                                           : 0;
}

/* The expert keeps its last leap, and a tool's last charge, for a turn on which nothing is safe. */
static int cost_of_last_resort(const sw_bot *bot, const sw_view *view, sw_command command)
{
    enum { COST = 300 };
    const bool last = command.type == SW_COMMAND_USE
                          ? sw_view_charges(view, command.kind) == 1
                          : command.type == SW_COMMAND_LEAP && sw_view_status(view)->leaps == 1;
    return bot->skill == SW_EXPERT && last ? COST : 0;
}

static int continuation_value(sw_bot *bot, sw_command command, int turns)
{
    const sw_forecast turn = sw_lookahead_push(bot->lookahead, command);
    if (!turn.possible)
        return 0;
    const int value = sw_best_continuation(bot->lookahead, turn.at, turns);
    sw_lookahead_pop(bot->lookahead);
    return value;
}

/* A move, and its value so far. */
typedef struct choice {
    sw_command command;
    int option;       /* its place among the options */
    int value;        /* of this turn */
    int continuation; /* of the turns after it */
    bool searched;    /* otherwise the turns after it do not count */
} choice;

/* The best first, and then in the order of the options, so that there are no ties. */
static int compare_choices(const void *a, const void *b)
{
    const choice *first = a;
    const choice *second = b;
    const int lead = second->value + second->continuation - first->value - first->continuation;
    return lead ? lead : first->option - second->option;
}

/* Searches after each of the choices, and puts them in order. */
static void search_after(sw_bot *bot, choice *choices, int count, int turns)
{
    for (choice *next = choices; next < choices + count && turns > 0; next++)
        next->continuation = next->searched ? continuation_value(bot, next->command, turns) : 0;
    qsort(choices, (size_t)count, sizeof *choices, compare_choices);
}

/* Takes the planned move unless the forecast, or a search of `turns` more turns, finds a better
 * one. Only the most promising few are searched beyond the next turn. */
static sw_command best_move(sw_bot *bot, const sw_view *view, sw_command planned, int plan_bonus,
                            int turns)
{
    enum { PROMISING = 4, NEAR = 10 };
    choice choices[SW_MAX_OPTIONS];
    int count = 0;
    const sw_options options = sw_options_of(view, bot->goals.builds && turns);
    for (int i = 0; i < options.count; i++) {
        const sw_command command = options.commands[i];
        const sw_forecast turn = sw_view_forecast(view, command);
        const bool is_planned =
            command.type == planned.type && command.direction == planned.direction;
        if (!turn.possible || (turn.unknown && !is_planned))
            continue;
        const int melee = melee_value(view, command, turn);
        const int value =
            value_to(bot, view, command, turn) + melee + spare_leap_value(view, command) -
            cost_of_last_resort(bot, view, command) + (turn.damage ? bot->damage_bonus : 0) +
            (is_planned ? plan_bonus : 0) + random_below(bot, 8);
        choices[count++] = (choice){command, i, value, 0, !melee};
    }
    if (turns)
        sw_lookahead_start_near(bot->lookahead, view, NEAR);
    search_after(bot, choices, count, sw_min(turns, 1));
    if (turns > 1)
        search_after(bot, choices, sw_min(count, PROMISING), turns);
    return count ? choices[0].command : planned;
}

/* Sometimes makes a random safe move, to break out of a repeating pattern. */
static void maybe_random_move(sw_bot *bot, const sw_view *view, sw_command *command)
{
    const sw_command random_move = sw_move(random_below(bot, SW_FIRST_LEAP));
    const sw_forecast forecast = sw_view_forecast(view, random_move);
    if (random_below(bot, 4) == 0 && forecast.possible && !forecast.unknown && !forecast.most)
        *command = random_move;
}

/* A monster chased along a wall just turns the corner, so a long chase mixes in random moves. */
static bool approach(sw_bot *bot, const sw_view *view, const sw_thing *foe, sw_command *command)
{
    if (!sw_view_route(view, (sw_goal){SW_TRAVEL, .to = foe->at}, command))
        return false;
    if (bot->stalled_turns > GIVE_UP_AFTER_TURNS / 2)
        maybe_random_move(bot, view, command);
    return true;
}

/* A step toward the goal is worth one point of Health, and more as the wind grows. */
static int progress_value(const sw_view *view)
{
    return 10 + SW_HARM_COST * (1 + 2 * (int)sw_view_status(view)->wind);
}

/* How many turns to search beyond the one that the forecast covers. */
static int turns_to_search(sw_skill skill, bool fighting, int foes)
{
    if (skill == SW_EXPERT)
        return fighting ? 4 - (foes > 2) : 3 * (foes > 0);
    return skill == SW_PLANNER && foes > 0;
}

/* A keeper that only one thing can fell. The search deepens while that does not happen, and at last
 * the moves grow more random, to break a loop. */
static sw_command best_duel_move(sw_bot *bot, const sw_view *view, const sw_thing *keeper)
{
    enum { TURNS_TO_DEEPEN = 8, MOST_DEEPENING = 2, TURNS_IN_A_RUT = 60 };
    static const int turns_for[SW_SKILLS] = {[SW_PLANNER] = 3, [SW_EXPERT] = 5};
    const sw_options options = sw_options_of(view, bot->goals.builds);
    const int deepening = sw_min(bot->turns_since_fall++ / TURNS_TO_DEEPEN, MOST_DEEPENING);
    const int noise =
        8 + 8 * deepening + 10 * sw_clamp(bot->turns_since_fall - TURNS_IN_A_RUT, 0, 40);
    sw_command best = sw_move(SW_WAIT_MOVE);
    int most = INT_MIN;
    sw_duel duel;
    sw_duel_start(&duel, bot->lookahead, view, keeper, bot->turns_since_fall);
    for (int i = 0; i < options.count; i++) {
        const sw_command command = options.commands[i];
        const sw_forecast turn = sw_view_forecast(view, command);
        if (!turn.possible || turn.unknown)
            continue;
        const sw_forecast costs = {.most = turn.most, .lethal = turn.lethal};
        const int value = value_to(bot, view, command, costs) + random_below(bot, noise) +
                          sw_duel_value(&duel, command, turns_for[bot->skill] + deepening);
        if (value > most) {
            most = value;
            best = command;
        }
    }
    if (sw_view_forecast(view, best).falls)
        bot->turns_since_fall = 0;
    return best;
}

static sw_command choose(sw_bot *bot, const sw_view *view)
{
    const sw_foes foes = sw_foes_in_sight(view);
    sw_command planned;
    if (bot->skill != SW_RECKLESS && sw_choose_medicine(&bot->goals, view, &planned))
        return planned;
    track_harm_dealt(bot, view, foes);
    sw_track_goals(&bot->goals, view, foes.keeper);
    if (sw_is_duel(view, foes.keeper))
        return best_duel_move(bot, view, foes.keeper);
    track_looping(bot, sw_view_status(view), foes);
    const int looping_bonus =
        VALUE_PER_LOOPING_TURN * sw_max(0, bot->looping_turns - MAX_LOOPING_TURNS);
    const sw_thing *foe =
        foes.keeper && foes.nearest->ring > 1 && !foes.nearest->angry ? foes.keeper : foes.nearest;
    const bool fighting = should_fight(bot, view, foes) &&
                          (foes.keeper || !looping_bonus || foe->ring == 1 || foe->angry) &&
                          approach(bot, view, foe, &planned);
    if (!fighting)
        planned = sw_step_toward_goal(&bot->goals, view);
    if (bot->skill == SW_RECKLESS || planned.type == SW_COMMAND_DESCEND ||
        ((planned.type == SW_COMMAND_CHOOSE || planned.type == SW_COMMAND_BUY) &&
         !sw_view_forecast(view, planned).most))
        return planned;
    if (!fighting && bot->looping_turns > 2 * MAX_LOOPING_TURNS)
        maybe_random_move(bot, view, &planned);
    bot->damage_bonus =
        fighting && foes.count == 1
            ? VALUE_PER_STALLED_TURN * sw_min(bot->stalled_turns, GIVE_UP_AFTER_TURNS)
            : 0;
    return best_move(bot, view, planned, looping_bonus + (fighting ? 10 : progress_value(view)),
                     turns_to_search(bot->skill, fighting, foes.count));
}

sw_command sw_bot_choose(sw_bot *bot, const sw_view *view)
{
    sw_command command = bot->skill == SW_RANDOM ? choose_at_random(bot, view) : choose(bot, view);
    /* A route may end on something, such as a pathfinder, that she cannot enter or bump. */
    if (command.type == SW_COMMAND_STEP && !sw_view_forecast(view, command).possible)
        command = (sw_command){.type = SW_COMMAND_WAIT};
    const sw_thing *foe = sw_foe_attacked(view, command);
    bot->attacked = sw_view_forecast(view, command).damage > 0 || (foe && foe->angry);
    bot->waited = command.type == SW_COMMAND_WAIT;
    command.confirmed = true;
    return command;
}
