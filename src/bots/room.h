/* Has a bot play one generated fight, which is quick enough to tune by. */
#ifndef SW_BOTS_ROOM_H
#define SW_BOTS_ROOM_H

#include "bots/bot.h"

typedef struct sw_room_result {
    int harm, favour;
    int turns; /* since the fight began */
    int stakes, stakes_lost;
    bool cleared;
    int healed; /* Health that she was given, apart from by resting */
    int uses;   /* of tools and other items */
} sw_room_result;

/* Plays until the room is cleared, she dies or goes down, or the fight has gone on too long. The
 * game must have been set up as one fight, and can only be freed afterwards. */
sw_room_result sw_bot_play_room(sw_bot *bot, sw_game *game);

#endif
