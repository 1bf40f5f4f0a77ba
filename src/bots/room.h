/* Has a bot play one generated fight, which is quick enough to tune by. */
#ifndef SW_BOTS_ROOM_H
#define SW_BOTS_ROOM_H

#include "bots/bot.h"

typedef struct sw_room_result {
    int harm, favour;
    int turns; /* from when she first saw the company */
    int stakes, stakes_lost;
    bool cleared;
} sw_room_result;

/* The game was set up as one fight, and is fit only to be freed afterwards. It ends when the room
 * is cleared, she dies or goes down, or the fight has gone on too long. */
sw_room_result sw_bot_play_room(sw_bot *bot, sw_game *game);

#endif
