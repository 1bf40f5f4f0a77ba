#include "bots/room.h"

enum { MOST_TURNS = 100 };

static void tally(const sw_event *event, void *context)
{
    sw_room_result *result = context;
    if (sw_is_harm(event->type) && sw_kind_class(event->target.kind) == SW_PLAYER)
        result->harm += event->amount;
    result->healed +=
        event->type == SW_EVENT_HEALED && sw_kind_class(event->target.kind) == SW_PLAYER
            ? event->amount
            : 0;
    result->uses += event->type == SW_EVENT_USED;
    result->stakes_lost += event->type == SW_EVENT_STAKE_LOST;
    result->cleared |= event->type == SW_EVENT_CLEARED;
}

sw_room_result sw_bot_play_room(sw_bot *bot, sw_game *game)
{
    const sw_view *view = sw_game_view(game);
    const sw_status *status = sw_view_status(view);
    sw_room_result result = {0};
    bool begun = false;
    sw_game_subscribe(game, SW_EVENT_ANY, tally, &result);
    while (status->fate == SW_PLAYING && status->turn < MOST_TURNS && !result.cleared) {
        sw_game_submit(game, sw_bot_choose(bot, view));
        result.turns += begun;
        begun |= status->fight.on;
        result.stakes =
            sw_max(result.stakes, status->fight.stakes_kept + status->fight.stakes_lost);
    }
    result.favour = status->favour;
    return result;
}
