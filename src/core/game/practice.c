/* In practice a defeat only restarts the room. */
#include "game/state.h"
#include "rules/spikes.h"

/* Restores the checkpoint, but keeps the turn number, the dice and the next object id. */
static void restart_room(sw_world *world, const sw_world *checkpoint)
{
    const sw_run run = world->run;
    const sw_id next_id = world->objects.next_id;
    sw_world_copy(world, checkpoint);
    world->objects.next_id = next_id;
    world->progress.arrived += run.turn - world->run.turn;
    world->run.turn = run.turn;
    world->run.dice = run.dice;
    sw_settle_spikes(world);
    sw_body *body = &sw_player(world)->body;
    body->health = sw_max(body->health, body->limit);
    body->poison = 0;
    world->run.leaps_spent = 0;
    sw_publish(world, SW_EVENT_RESTARTED, sw_player(world), NULL, 0);
    sw_bus_deliver(world->bus);
}

void sw_game_practise(sw_game *game)
{
    sw_world *world = game->world;
    if (!game->checkpoint)
        return;
    const int room = sw_room_at(world->plan, sw_player_at(world));
    if (sw_player_is_dead(world))
        restart_room(world, game->checkpoint);
    else if (room != SW_NO_ROOM && room != sw_room_at(world->plan, sw_player_at(game->checkpoint)))
        sw_world_copy(game->checkpoint, world);
}
