/* sw_game_submit. Each command is first validated, which changes nothing, and only then carried
 * out. */
#include "dungeon/arbiter.h"
#include "dungeon/traits.h"
#include "game/state.h"
#include "levels/level.h"
#include "player/observe.h"
#include "rules/action.h"
#include "rules/score.h"
#include "rules/spikes.h"
#include "rules/upkeep.h"
#include "softwind/forecast.h"

static sw_phrase validate_turn(const sw_game *game, sw_command command)
{
    return sw_refusal(game->world, command);
}

static void play_turn(sw_game *game, sw_command command)
{
    sw_play_turn(game->world, command);
}

static sw_phrase validate_descent(const sw_game *game, sw_command command)
{
    (void)command;
    const sw_object *way = sw_resident(game->world, sw_player_at(game->world), SW_WAY_DOWN);
    if (!way)
        return SW_SAY_NO_WAY_DOWN;
    return way->state == SW_BARRED ? SW_SAY_BARRED : SW_SAY_NOTHING;
}

static void descend(sw_game *game, sw_command command)
{
    (void)command;
    sw_world *world = game->world;
    const sw_object *way = sw_resident(world, sw_player_at(world), SW_WAY_DOWN);
    const bool wins = world->plan->last || world->run.depth >= world->content->depth_count;
    world->run.turn++;
    sw_end_visit(world);
    sw_publish(world, wins ? SW_EVENT_WON : SW_EVENT_DESCENDED, sw_player(world), NULL, 0);
    if (wins) {
        world->run.ending = SW_TRIUMPHANT;
        return;
    }
    const sw_destination to = sw_destination_below(world->content, &world->run, way->branch);
    sw_rest_on_stairs(world, sw_settings_for(world->content, to).mends);
    sw_game_go_to_level(game, to);
}

static sw_phrase always_valid(const sw_game *game, sw_command command)
{
    (void)game;
    (void)command;
    return SW_SAY_NOTHING;
}

static void abandon(sw_game *game, sw_command command)
{
    (void)command;
    game->world->run.ending = SW_ABANDONED;
    sw_publish(game->world, SW_EVENT_ABANDONED, sw_player(game->world), NULL, 0);
}

static sw_phrase validate_jump(const sw_game *game, sw_command command)
{
    if (!game->view.status.developer)
        return SW_SAY_NOT_DEVELOPER;
    return command.depth >= 1 && command.depth <= game->world->content->depth_count
               ? SW_SAY_NOTHING
               : SW_SAY_NO_SUCH_DEPTH;
}

static void jump(sw_game *game, sw_command command)
{
    sw_world *world = game->world;
    sw_game_go_to_level(game, sw_follow_first_ways(world->content, &world->run, command.depth));
}

static sw_phrase validate_placing(const sw_game *game, sw_command command)
{
    const sw_world *world = game->world;
    if (!game->view.status.developer)
        return SW_SAY_NOT_DEVELOPER;
    if (!command.kind || command.kind->class_ == SW_PLAYER)
        return command.kind && sw_admits(world, command.at, SW_AS_MONSTER) ? SW_SAY_NOTHING
                                                                           : SW_SAY_CANNOT_PLACE;
    const bool needs_room = command.kind->class_ == SW_DOOR ||
                            sw_arbitrate(command.kind->class_, SW_AS_MONSTER).verdict == SW_REFUSE;
    const bool fits = sw_admits(world, command.at, needs_room ? SW_AS_MONSTER : SW_AS_PATHFINDER);
    return fits && world->objects.count < SW_MAX_OBJECTS ? SW_SAY_NOTHING : SW_SAY_CANNOT_PLACE;
}

/* There is only one player, so placing her moves her. */
static void place(sw_game *game, sw_command command)
{
    sw_world *world = game->world;
    if (command.kind->class_ == SW_PLAYER) {
        sw_put(world, sw_player(world), command.at);
        sw_refresh_traits(world);
        return;
    }
    sw_publish(world, SW_EVENT_APPEARED, sw_spawn(world, command.kind, command.at), NULL, 0);
    world->progress.spoken[0] &= command.kind->class_ != SW_ANNOUNCER;
    if (command.kind->class_ == SW_SPIKES)
        sw_settle_spikes(world);
}

static const struct {
    sw_phrase (*validate)(const sw_game *game, sw_command command);
    void (*carry_out)(sw_game *game, sw_command command);
} handlers[] = {
    [SW_COMMAND_WAIT] = {validate_turn, play_turn},
    [SW_COMMAND_STEP] = {validate_turn, play_turn},
    [SW_COMMAND_DESCEND] = {validate_descent, descend},
    [SW_COMMAND_USE] = {validate_turn, play_turn},
    [SW_COMMAND_ABANDON] = {always_valid, abandon},
    [SW_COMMAND_JUMP] = {validate_jump, jump},
    [SW_COMMAND_PLACE] = {validate_placing, place},
    [SW_COMMAND_LEAP] = {validate_turn, play_turn},
    [SW_COMMAND_DROP] = {validate_turn, play_turn},
    [SW_COMMAND_CHOOSE] = {validate_turn, play_turn},
    [SW_COMMAND_BUY] = {validate_turn, play_turn},
};

static sw_phrase validate(const sw_game *game, sw_command command)
{
    if (game->busy)
        return SW_SAY_BUSY;
    if (sw_is_over(game->world))
        return SW_SAY_RUN_OVER;
    if ((unsigned)command.type >= SW_COUNT(handlers))
        return SW_SAY_UNKNOWN_COMMAND;
    return handlers[command.type].validate(game, command);
}

static sw_phrase question_about(const sw_game *game, sw_command command)
{
    if (command.type == SW_COMMAND_ABANDON)
        return game->view.status.practice ? SW_SAY_ASK_STOP_PRACTICE : SW_SAY_ASK_ABANDON;
    const sw_forecast forecast = sw_view_forecast(&game->view, command);
    if (forecast.fatal)
        return SW_SAY_ASK_FATAL;
    return forecast.lethal ? SW_SAY_ASK_LETHAL : SW_SAY_NOTHING;
}

sw_answer sw_game_submit(sw_game *game, sw_command command)
{
    const sw_content *content = game->world->content;
    const sw_phrase refusal = validate(game, command);
    if (refusal != SW_SAY_NOTHING)
        return (sw_answer){SW_REFUSED, sw_say_in_view(&game->view, refusal)};
    const sw_phrase question = command.confirmed ? SW_SAY_NOTHING : question_about(game, command);
    if (question != SW_SAY_NOTHING)
        return (sw_answer){SW_NEEDS_CONFIRMATION, sw_say(content, question)};
    game->busy = true;
    sw_view_begin_command(&game->view);
    sw_begin_tally(&game->view.history.feats, game->world);
    handlers[command.type].carry_out(game, command);
    sw_bus_deliver(&game->bus);
    sw_award_feats(&game->view.history.feats, game->world);
    sw_game_practise(game);
    sw_view_observe(&game->view, game->world);
    game->busy = false;
    return (sw_answer){SW_DONE, ""};
}
