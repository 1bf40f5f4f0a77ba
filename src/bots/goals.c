#include "bots/goals.h"

#include "bots/moves.h"
#include "bots/shopping.h"
#include "softwind/forecast.h"
#include "softwind/journey.h"

/* The one that she stands on, or else any. */
static const sw_thing *way_down(const sw_view *view)
{
    const sw_thing *thing;
    for (int i = 0; (thing = sw_view_thing_at(view, sw_view_status(view)->at, i)) != NULL; i++)
        if (sw_kind_class(thing->kind) == SW_WAY_DOWN)
            return thing;
    for (int i = 0; (thing = sw_view_thing(view, i)) != NULL; i++)
        if (sw_kind_class(thing->kind) == SW_WAY_DOWN)
            return thing;
    return NULL;
}

bool sw_is_short_of_time(const sw_view *view)
{
    const sw_status *status = sw_view_status(view);
    return status->wind != SW_WIND_SOFT || (status->wind_turns && status->wind_turns < 80);
}

static bool head_for(const sw_view *view, sw_point to, sw_command *command)
{
    return sw_view_route(view, (sw_goal){SW_TRAVEL, .to = to}, command);
}

static bool head_down(const sw_view *view, sw_command *command)
{
    const sw_thing *way = way_down(view);
    if (!way || way->state == SW_BARRED)
        return false;
    *command = (sw_command){.type = SW_COMMAND_DESCEND};
    return sw_same_point(way->at, sw_view_status(view)->at) ||
           sw_view_route(view, (sw_goal){.errand = SW_TO_WAY_DOWN}, command);
}

static bool go_to_open(const sw_goals *goals, const sw_view *view, const sw_thing *chest,
                       sw_command *command)
{
    const sw_status *status = sw_view_status(view);
    const bool opens = chest->state == SW_OPEN || chest->state == SW_OFFERING ||
                       (chest->state == SW_RESTING && status->keys > 0);
    if (sw_kind_class(chest->kind) != SW_CHEST || !opens || !head_for(view, chest->at, command))
        return false;
    if (chest->state == SW_OFFERING && sw_distance(chest->at, status->at) == 1)
        *command = (sw_command){.type = SW_COMMAND_CHOOSE,
                                .kind = sw_best_offer(view, chest, goals->builds)};
    return true;
}

/* It keeps to the chest that it has chosen. The view's order changes as things come into sight, so
 * choosing afresh would send it to and fro between two. */
static bool head_for_chest(sw_goals *goals, const sw_view *view, bool only_in_sight,
                           sw_command *command)
{
    const sw_thing *thing;
    for (int i = 0; (thing = sw_view_thing(view, i)) != NULL; i++)
        if (thing->id == goals->chest && go_to_open(goals, view, thing, command))
            return true;
    for (int i = 0; (thing = sw_view_thing(view, i)) != NULL; i++) {
        if ((thing->lit || !only_in_sight) && go_to_open(goals, view, thing, command)) {
            goals->chest = thing->id;
            return true;
        }
    }
    return false;
}

/* It visits the dressmaker once on each level, on arriving. */
static bool shop(sw_goals *goals, const sw_view *view, sw_command *command)
{
    const sw_status *status = sw_view_status(view);
    const sw_thing *thing;
    for (int i = 0; goals->shopped_at != status->depth && (thing = sw_view_thing(view, i)) != NULL;
         i++) {
        if (sw_kind_class(thing->kind) != SW_DRESSMAKER)
            continue;
        const bool beside = sw_distance(thing->at, status->at) == 1;
        *command =
            (sw_command){SW_COMMAND_BUY,
                         .kind = beside ? sw_best_purchase(view, thing, goals->stocks_up) : NULL};
        if (command->kind ||
            (!beside && sw_can_shop_at(view, thing) && head_for(view, thing->at, command)))
            return true;
        goals->shopped_at = status->depth;
    }
    return false;
}

static bool can_use(const sw_goals *goals, const sw_view *view, const char *id, sw_command *command)
{
    *command =
        (sw_command){.type = SW_COMMAND_USE, .kind = sw_content_find(goals->content, SW_LOOT, id)};
    const sw_forecast forecast = sw_view_forecast(view, *command);
    return forecast.possible && forecast.most <= 1 && !forecast.lethal;
}

bool sw_choose_medicine(const sw_goals *goals, const sw_view *view, sw_command *command)
{
    const sw_body *body = &sw_view_status(view)->body;
    const bool wants_health =
        2 * body->health < body->limit || (goals->stocks_up && !sw_foes_in_sight(view).count);
    return (body->poison > 1 && can_use(goals, view, "antidote", command)) ||
           (wants_health && can_use(goals, view, "tonic", command));
}

/* Health returns so slowly that it is worth the wind only when she is badly hurt. */
static bool rest(const sw_view *view, sw_command *command)
{
    enum { TURNS_FOR_THE_REST = 150 };
    const sw_status *status = sw_view_status(view);
    return 2 * status->body.health < status->body.limit &&
           (!status->wind_turns || status->wind_turns > TURNS_FOR_THE_REST) &&
           !sw_foes_in_sight(view).count &&
           sw_view_route(view, (sw_goal){.errand = SW_REST}, command);
}

/* When all is explored and the way down is still barred, the bot goes from room to room to find the
 * keeper. */
static bool patrol(sw_goals *goals, const sw_view *view, sw_command *command)
{
    enum { ROOMS = 64 };
    for (int tried = 0; tried < ROOMS;
         tried++, goals->patrol_room = (goals->patrol_room + 1) % ROOMS) {
        const sw_room *room = sw_view_room(view, goals->patrol_room);
        if (!room)
            continue;
        const sw_point edge = {(room->area.min.x + room->area.max.x) / 2, room->area.min.y};
        if (sw_distance(edge, sw_view_status(view)->at) > 1 && head_for(view, edge, command))
            return true;
    }
    return false;
}

void sw_track_goals(sw_goals *goals, const sw_view *view, const sw_thing *keeper)
{
    const sw_status *status = sw_view_status(view);
    sw_track_errand(&goals->errand.tracker, view);
    goals->hunting = keeper || (goals->hunting && goals->depth == status->depth);
    goals->keeper_at = keeper ? keeper->at : goals->keeper_at;
    goals->depth = status->depth;
}

static bool head_for_keeper(sw_goals *goals, const sw_view *view, sw_command *command)
{
    goals->hunting = goals->hunting &&
                     sw_distance(goals->keeper_at, sw_view_status(view)->at) > 1 &&
                     head_for(view, goals->keeper_at, command);
    return goals->hunting;
}

static bool head_for_any(const sw_view *view, const sw_kind *kind, sw_command *command)
{
    const sw_thing *thing;
    for (int i = 0; (thing = sw_view_thing(view, i)) != NULL; i++)
        if (thing->kind == kind)
            return head_for(view, thing->at, command);
    return false;
}

/* It takes what lies in the last room, but does not walk back for what it has passed. */
static bool has_only_the_stairs_left(const sw_view *view)
{
    const sw_thing *way = way_down(view);
    const int room = sw_view_tile(view, sw_view_status(view)->at).room;
    const sw_thing *thing;
    for (int i = 0; (thing = sw_view_thing(view, i)) != NULL; i++)
        if (sw_kind_class(thing->kind) == SW_LOOT && !sw_kind_slot(thing->kind) &&
            thing->state != SW_EMPTY && sw_view_tile(view, thing->at).room == room)
            return false;
    return way && sw_view_tile(view, way->at).room == room;
}

/* Its keeper may be out of her light, but is never far from the middle. */
static bool head_into_arena(const sw_view *view, sw_command *command)
{
    const sw_status *status = sw_view_status(view);
    if (!status->in_arena)
        return false;
    const sw_rect area = sw_view_room(view, sw_view_tile(view, status->at).room)->area;
    const sw_point middle = {(area.min.x + area.max.x) / 2, (area.min.y + area.max.y) / 2};
    return sw_distance(middle, status->at) > 1 && head_for(view, middle, command);
}

sw_command sw_step_toward_goal(sw_goals *goals, const sw_view *view)
{
    const bool in_a_hurry = goals->rushes || sw_is_short_of_time(view);
    sw_command command;
    if (head_for_any(view, sw_content_find(goals->content, SW_LOOT, "keyring"), &command) ||
        (!way_down(view) &&
         head_for_any(view, sw_content_find(goals->content, SW_PATHFINDER, "pathfinder"),
                      &command)))
        return command;
    if (head_into_arena(view, &command) ||
        (goals->builds && !in_a_hurry && shop(goals, view, &command)))
        return command;
    if (in_a_hurry
            ? head_down(view, &command) || head_for_keeper(goals, view, &command)
            : (goals->rests && rest(view, &command)) || head_for_chest(goals, view, true, &command))
        return command;
    if ((has_only_the_stairs_left(view) && head_down(view, &command)) ||
        sw_step_toward_errand(&goals->errand, view, &command) ||
        sw_view_route(view, (sw_goal){.errand = SW_EXPLORE}, &command) ||
        (!in_a_hurry && head_for_chest(goals, view, false, &command)) ||
        head_down(view, &command) || head_for_keeper(goals, view, &command) ||
        patrol(goals, view, &command))
        return command;
    return sw_move(SW_WAIT_MOVE);
}
