/* In practice a defeat or a spoilt task only restarts the room, and a task may be skipped. */
#include "game/state.h"
#include "rules/spikes.h"
#include "rules/tasks.h"
#include "softwind/lessons.h"

/* Restores the checkpoint, but keeps the turn number, the dice and the next object id. */
static void restart_room(sw_world *world, const sw_world *checkpoint, sw_event_type why)
{
    const sw_run run = world->run;
    const sw_id next_id = world->objects.next_id;
    sw_world_copy(world, checkpoint);
    world->objects.next_id = next_id;
    world->progress.arrived += run.turn - world->run.turn;
    for (int room = 0; room < world->plan->room_count; room++)
        if (world->progress.fights[room].stage == SW_FIGHT_ON)
            world->progress.fights[room].began += run.turn - world->run.turn;
    world->run.turn = run.turn;
    world->run.dice = run.dice;
    sw_settle_spikes(world);
    sw_body *body = &sw_player(world)->body;
    body->health = sw_max(body->health, body->limit);
    body->poison = 0;
    world->run.leaps_spent = 0;
    sw_publish(world, why, sw_player(world), NULL, 0);
    sw_bus_deliver(world->bus);
}

void sw_game_practise(sw_game *game)
{
    sw_world *world = game->world;
    if (!game->checkpoint) {
        sw_forgive_task(world);
        return;
    }
    const int room = sw_room_at(world->plan, sw_player_at(world));
    if (sw_player_is_dead(world))
        restart_room(world, game->checkpoint, SW_EVENT_RESTARTED);
    else if (sw_is_task_spoilt(world))
        restart_room(world, game->checkpoint, SW_EVENT_TASK_SPOILT);
    else if (room != SW_NO_ROOM && room != sw_room_at(world->plan, sw_player_at(game->checkpoint)))
        sw_world_copy(game->checkpoint, world);
}

bool sw_game_has_task(const sw_game *game)
{
    return sw_task_in_hand(game->world) != NULL;
}

static bool can_finish_task(const sw_game *game)
{
    return game->checkpoint && !game->busy && !sw_is_over(game->world) && sw_game_has_task(game);
}

bool sw_game_skip_task(sw_game *game)
{
    if (!can_finish_task(game))
        return false;
    game->busy = true;
    sw_view_begin_command(&game->view);
    sw_finish_task(game->world);
    sw_bus_deliver(&game->bus);
    sw_view_observe(&game->view, game->world);
    game->busy = false;
    return true;
}

bool sw_game_report(sw_game *game, sw_event_type type)
{
    return (type == SW_EVENT_LOOKED || type == SW_EVENT_PREVIEWED) && can_finish_task(game) &&
           sw_task_in_hand(game->world)->until == type && sw_game_skip_task(game);
}
