#include "tool/bot_rooms.h"

#include <inttypes.h>
#include <stdio.h>

#include "bots/room.h"
#include "cli/json.h"

static void write_json(const sw_status *status, sw_room_result result)
{
    sw_json json = {0};
    sw_json_open(&json, NULL, '{');
    sw_json_seed(&json, status->seed);
    sw_json_number(&json, "depth", status->depth);
    sw_json_string(&json, "state", sw_fate_name(status->fate));
    sw_json_flag(&json, "cleared", result.cleared);
    sw_json_number(&json, "harm", result.harm);
    sw_json_number(&json, "healed", result.healed);
    sw_json_number(&json, "uses", result.uses);
    sw_json_number(&json, "turns", result.turns);
    sw_json_number(&json, "favour", result.favour);
    sw_json_number(&json, "stakes", result.stakes);
    sw_json_number(&json, "stakes_lost", result.stakes_lost);
    sw_json_close(&json, '}');
    putchar('\n');
    fflush(stdout);
}

void sw_play_room(sw_room_report *report, sw_game *game, sw_bot *bot, bool json)
{
    const sw_room_result result = sw_bot_play_room(bot, game);
    const sw_status *status = sw_view_status(sw_game_view(game));
    report->rooms++;
    report->cleared += result.cleared;
    report->unhurt += result.harm == 0;
    report->deaths += status->fate == SW_DEAD;
    report->harm += (uint64_t)result.harm;
    report->turns += (uint64_t)result.turns;
    report->favour += (uint64_t)result.favour;
    report->stakes += (uint64_t)result.stakes;
    report->stakes_lost += (uint64_t)result.stakes_lost;
    if (json)
        write_json(status, result);
}

void sw_room_report_print(const sw_room_report *report, const char *skill)
{
    const double rooms = (double)report->rooms;
    printf("Skill   %s\nRooms   %" PRIu64 ": %" PRIu64 " cleared, %" PRIu64 " unhurt, %" PRIu64
           " fatal\n",
           skill, report->rooms, report->cleared, report->unhurt, report->deaths);
    printf("Harm    %.2f on average\nTurns   %.1f on average\nFavour  %.2f on average\n",
           (double)report->harm / rooms, (double)report->turns / rooms,
           (double)report->favour / rooms);
    printf("Stakes  %" PRIu64 " lost of %" PRIu64 "\n", report->stakes_lost, report->stakes);
}
