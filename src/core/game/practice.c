/* In practice a defeat or a spoilt task only restarts the room, and a task may be skipped. */
#include "dungeon/path.h"
#include "dungeon/traits.h"
#include "game/state.h"
#include "player/observe.h"
#include "rules/spikes.h"
#include "rules/tasks.h"
#include "softwind/lessons.h"

enum { MOST_STEPS_BETWEEN_LESSONS = 100 };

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

/* A monster that is pushed into another room may never come back to be dealt with. */
static bool has_monster_strayed(const sw_world *world, int room)
{
    SW_EACH_OF (monster, &world->objects, SW_MONSTER) {
        const int now = sw_room_at(world->plan, sw_where(world, monster));
        if (sw_room_at(world->plan, monster->mind.post) == room && now != room && now != SW_NO_ROOM)
            return true;
    }
    return false;
}

void sw_game_practise(sw_game *game)
{
    sw_world *world = game->world;
    if (!game->checkpoint) {
        sw_forgive_task(world);
        return;
    }
    const int room = sw_room_at(world->plan, sw_player_at(world));
    const bool lost_monster = sw_task_in_hand(world) && has_monster_strayed(world, room) &&
                              !has_monster_strayed(game->checkpoint, room);
    if (sw_player_is_dead(world))
        restart_room(world, game->checkpoint, SW_EVENT_RESTARTED);
    else if (sw_is_task_spoilt(world) || lost_monster)
        restart_room(world, game->checkpoint, SW_EVENT_TASK_SPOILT);
    else if (room != SW_NO_ROOM && room != sw_room_at(world->plan, sw_player_at(game->checkpoint)))
        sw_world_copy(game->checkpoint, world);
}

bool sw_game_has_task(const sw_game *game)
{
    return sw_task_in_hand(game->world) != NULL;
}

static bool is_in_lessons(const sw_game *game)
{
    return game->checkpoint && !game->busy && !sw_is_over(game->world);
}

static void finish_task(sw_game *game)
{
    game->busy = true;
    sw_view_begin_command(&game->view);
    sw_finish_task(game->world);
    sw_bus_deliver(&game->bus);
    sw_view_observe(&game->view, game->world);
    game->busy = false;
}

bool sw_game_report(sw_game *game, sw_event_type type)
{
    const sw_task *task = is_in_lessons(game) ? sw_task_in_hand(game->world) : NULL;
    if (!task || task->until != type || (type != SW_EVENT_LOOKED && type != SW_EVENT_PREVIEWED))
        return false;
    finish_task(game);
    return true;
}

/* The first link that leads from a finished lesson into an unfinished one, or NULL. A room with no
 * task is finished once she has entered it. */
static const sw_link *way_to_next_lesson(const sw_world *world)
{
    const sw_plan *plan = world->plan;
    for (const sw_link *link = plan->links; link < plan->links + plan->link_count; link++)
        if (plan->tasks[link->rooms[0]].until && !sw_is_task_waiting(world, link->rooms[0]) &&
            (sw_is_task_waiting(world, link->rooms[1]) ||
             !world->progress.spoken[link->rooms[1] + 1]))
            return link;
    return NULL;
}

/* She is put at the near end and takes real steps from there, so that the room greets her, and she
 * picks up what lies on its threshold, as if she had walked all the way. */
static bool go_through(sw_game *game, const sw_link *link)
{
    sw_world *world = game->world;
    const sw_point from = sw_player_at(world);
    sw_point next;
    if (sw_admits(world, link->thresholds[0], SW_AS_MONSTER)) {
        sw_put(world, sw_player(world), link->thresholds[0]);
        sw_refresh_traits(world);
        sw_view_observe(&game->view, world);
    }
    for (int steps = 0;
         steps < MOST_STEPS_BETWEEN_LESSONS && sw_player_room(world) != link->rooms[1] &&
         sw_path_step(world, sw_player(world), link->thresholds[1], &next);
         steps++)
        sw_game_submit(game, (sw_command){.type = SW_COMMAND_STEP,
                                          .direction = sw_line_between(sw_player_at(world), next)});
    return !sw_same_point(from, sw_player_at(world));
}

bool sw_game_skip_task(sw_game *game)
{
    if (!is_in_lessons(game))
        return false;
    const bool had_task = sw_game_has_task(game);
    if (had_task)
        finish_task(game);
    const sw_link *link = way_to_next_lesson(game->world);
    return (link && go_through(game, link)) || had_task;
}
