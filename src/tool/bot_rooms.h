/* `bot --rooms`: single fights, and the report on them. */
#ifndef SW_TOOL_BOT_ROOMS_H
#define SW_TOOL_BOT_ROOMS_H

#include "bots/bot.h"

/* Start it zeroed. */
typedef struct sw_room_report {
    uint64_t rooms, cleared, unhurt, deaths;
    uint64_t harm, turns, favour, stakes, stakes_lost;
} sw_room_report;

/* Plays the game's one fight and adds it to the report. With `json`, also prints a line. */
void sw_play_room(sw_room_report *report, sw_game *game, sw_bot *bot, bool json);

void sw_room_report_print(const sw_room_report *report, const char *skill);

#endif
