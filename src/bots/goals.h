/* A bot's goals apart from fighting: healing, looting, exploring and going down. */
#ifndef SW_BOTS_GOALS_H
#define SW_BOTS_GOALS_H

#include "bots/bot.h"

sw_command sw_step_toward_goal(sw_bot *bot, const sw_view *view);

/* If the bot needs an antidote or a tonic, has one and can spare the turn, fills in `command` and
 * returns true. */
bool sw_choose_medicine(const sw_bot *bot, const sw_view *view, sw_command *command);

/* Whether the wind leaves no time for anything but the way down. */
bool sw_is_short_of_time(const sw_view *view);

#endif
