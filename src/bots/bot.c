#include "bots/bot.h"

#include <limits.h>

#include "bots/agenda.h"
#include "bots/moves.h"
#include "bots/search.h"
#include "softwind/journey.h"

/* Turns of a fight that is getting nowhere, before it walks on; and until it tries again. */
enum { PATIENCE = 15, SULK = 40 };

/* Turns of dithering before it presses on regardless, and what each further one is worth. */
enum { DITHERING = 10, EXASPERATION = 50 };

/* What each fruitless turn against a straggler adds to the worth of hurting it now. */
enum { HURRY = 100 };

const char *const sw_skill_names[SW_SKILLS] = {"random", "reckless", "careful", "expert", "rusher"};

bool sw_bot_open(sw_bot *bot, sw_skill skill, const sw_content *content, uint64_t seed)
{
    *bot = (sw_bot){skill, content, sw_lookahead_new(), .whim = seed};
    return bot->lookahead != NULL;
}

void sw_bot_close(sw_bot *bot)
{
    sw_lookahead_free(bot->lookahead);
}

static int whim(sw_bot *bot, int choices)
{
    bot->whim = bot->whim * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
    return (int)((bot->whim >> 33) % (uint64_t)choices);
}

static sw_command choose_at_random(sw_bot *bot, const sw_view *view)
{
    const sw_thing *underfoot = sw_view_thing_at(view, sw_view_status(view)->at, 1);
    sw_command command = {.type = SW_COMMAND_DESCEND};
    if (underfoot && sw_kind_class(underfoot->kind) == SW_WAY_DOWN && underfoot->state != SW_BARRED)
        return command;
    do
        command = sw_move(whim(bot, SW_MOVES));
    while (!sw_view_forecast(view, command).possible);
    return command;
}

static void note_keeper(sw_bot *bot, const sw_status *status, sw_foes foes)
{
    bot->hunting = foes.keeper || (bot->hunting && bot->depth == status->depth);
    bot->lair = foes.keeper ? foes.keeper->at : bot->lair;
    bot->depth = status->depth;
}

/* A monster that only came into sight, or a blow that was only imagined, is no progress. */
static void note_toll(sw_bot *bot, const sw_view *view, sw_foes foes)
{
    const int toll = foes.wounds + 1000 * sw_view_chapter(view, sw_view_status(view)->depth)->kills;
    bot->struck = bot->struck && toll > bot->toll;
    bot->toll = toll;
}

static void note_trail(sw_bot *bot, const sw_status *status, sw_foes foes)
{
    bool retraced = false;
    for (int i = 0; i < SW_TRAIL; i++)
        retraced |= sw_same_point(bot->trail[i], status->at);
    bot->trail[status->turn % SW_TRAIL] = status->at;
    if (bot->struck)
        bot->dithering = 0;
    else
        bot->dithering = sw_clamp(
            bot->dithering + (retraced && (foes.count || !bot->waited) ? 1 : -1), 0, 6 * DITHERING);
}

static bool has_stomach_for_fight(sw_bot *bot, const sw_view *view, sw_foes foes)
{
    const bool progress = bot->struck && bot->fruitless < PATIENCE;
    bot->fruitless = progress || bot->fruitless >= SULK
                         ? 0
                         : bot->fruitless + (foes.count || bot->fruitless >= PATIENCE);

    return foes.keeper || (foes.count && bot->fruitless < PATIENCE && bot->skill != SW_RUSHER &&
                           !sw_is_late(view));
}

/* With the worst of luck no blow would ever be worth striking, and what has no manners cannot be
 * shaken off. So the answer to such a blow is discounted. */
static int worth_of_duel(const sw_view *view, sw_command command, sw_forecast turn)
{
    const sw_thing *foe = sw_foe_attacked(view, command);
    return foe && (foe->angry || foe->ring == 1) && !turn.lethal
               ? SW_HARM_COST * sw_min(turn.most, foe->body.strength) + 150
               : 0;
}

static int worth_of_sequel(sw_bot *bot, sw_command command, int turns)
{
    const sw_forecast turn = sw_lookahead_push(bot->lookahead, command);
    if (!turn.possible)
        return 0;
    const int worth = sw_best_sequel(bot->lookahead, turn.at, turns);
    sw_lookahead_pop(bot->lookahead);
    return worth;
}

/* The wish is followed unless the forecast, or a search of `turns` more, shows something better. */
static sw_command weigh_moves(sw_bot *bot, const sw_view *view, sw_command wish, int wish_worth,
                              int turns)
{
    sw_command best = wish;
    int most = INT_MIN;
    if (turns)
        sw_lookahead_start(bot->lookahead, view);
    for (int i = 0; i < SW_MOVES; i++) {
        const sw_command command = sw_move(i);
        const sw_forecast turn = sw_view_forecast(view, command);
        const bool wished = command.type == wish.type && command.direction == wish.direction;
        if (!turn.possible || (turn.unknown && !wished))
            continue;
        const int duel = worth_of_duel(view, command, turn);
        const int sequel = turns && !duel && !turn.kills ? worth_of_sequel(bot, command, turns) : 0;
        const int worth = sw_worth(turn, command) + duel + sequel + (turn.damage ? bot->hurry : 0) +
                          (wished ? wish_worth : 0) + whim(bot, 8);
        if (worth > most) {
            most = worth;
            best = command;
        }
    }
    return best;
}

/* Now and then a random safe move, which breaks any dance that it has fallen into. */
static void improvise(sw_bot *bot, const sw_view *view, sw_command *command)
{
    const sw_command aside = sw_move(whim(bot, SW_FIRST_LEAP));
    const sw_forecast forecast = sw_view_forecast(view, aside);
    if (whim(bot, 4) == 0 && forecast.possible && !forecast.unknown && !forecast.most)
        *command = aside;
}

/* A monster that is chased along a wall only turns the corner, so a long chase needs variety. */
static bool close_on(sw_bot *bot, const sw_view *view, const sw_thing *foe, sw_command *command)
{
    if (!sw_view_route(view, (sw_goal){SW_TRAVEL, .to = foe->at}, command))
        return false;
    if (bot->fruitless > PATIENCE / 2)
        improvise(bot, view, command);
    return true;
}

/* A step on its way is worth one point of Health, and more as the wind grows. */
static int worth_of_progress(const sw_view *view)
{
    return 10 + SW_HARM_COST * (1 + 2 * (int)sw_view_status(view)->wind);
}

static sw_command choose(sw_bot *bot, const sw_view *view)
{
    const sw_foes foes = sw_foes_in_sight(view);
    sw_command wish;
    if (bot->skill != SW_RECKLESS && sw_takes_medicine(bot, view, &wish))
        return wish;
    note_toll(bot, view, foes);
    note_keeper(bot, sw_view_status(view), foes);
    note_trail(bot, sw_view_status(view), foes);
    const int exasperation = EXASPERATION * sw_max(0, bot->dithering - DITHERING);
    const sw_thing *foe =
        foes.keeper && foes.nearest->ring > 1 && !foes.nearest->angry ? foes.keeper : foes.nearest;
    const bool fighting = has_stomach_for_fight(bot, view, foes) &&
                          (foes.keeper || !exasperation || foe->ring == 1 || foe->angry) &&
                          close_on(bot, view, foe, &wish);
    if (!fighting)
        wish = sw_next_on_agenda(bot, view);
    if (bot->skill == SW_RECKLESS || wish.type == SW_COMMAND_DESCEND ||
        (wish.type == SW_COMMAND_CHOOSE && !sw_view_forecast(view, wish).most))
        return wish;
    if (!fighting && bot->dithering > 2 * DITHERING)
        improvise(bot, view, &wish);
    const int further = fighting ? 4 - (foes.count > 2) : 2 * (foes.count > 0);
    bot->hurry = fighting && foes.count == 1 ? HURRY * sw_min(bot->fruitless, PATIENCE) : 0;
    return weigh_moves(bot, view, wish, exasperation + (fighting ? 10 : worth_of_progress(view)),
                       bot->skill == SW_EXPERT ? further : 0);
}

sw_command sw_bot_choose(sw_bot *bot, const sw_view *view)
{
    sw_command command = bot->skill == SW_RANDOM ? choose_at_random(bot, view) : choose(bot, view);
    /* A route may end on something, such as a pathfinder, that can be neither entered nor bumped.
     */
    if (command.type == SW_COMMAND_STEP && !sw_view_forecast(view, command).possible)
        command = (sw_command){.type = SW_COMMAND_WAIT};
    const sw_thing *foe = sw_foe_attacked(view, command);
    bot->struck = sw_view_forecast(view, command).damage > 0 || (foe && foe->angry);
    bot->waited = command.type == SW_COMMAND_WAIT;
    command.confirmed = true;
    return command;
}
