/* A bot's goals apart from fighting: healing, looting, exploring and going down. */
#ifndef SW_BOTS_GOALS_H
#define SW_BOTS_GOALS_H

#include "bots/errand.h"

/* Set the first five fields and zero the rest. */
typedef struct sw_goals {
    const sw_content *content;
    bool rushes;    /* heads for the way down as soon as it knows of it */
    bool rests;     /* when it is hurt and no monster is in sight */
    bool builds;    /* buys things, and uses tools */
    bool stocks_up; /* heals before it needs to, since Health may pass its limit */
    int depth;      /* at the last sw_track_goals */
    bool hunting;   /* it has seen the keeper of the way down, at `keeper_at` */
    sw_point keeper_at;
    int patrol_room; /* the room that it is searching for the keeper */
    sw_id chest;     /* that it last set out to open */
    int shopped_at;  /* the last depth at which it finished with the dressmaker */
    sw_errand_memory errand;
} sw_goals;

/* Call it each turn, with the keeper of the way down if that is in sight, or else NULL. */
void sw_track_goals(sw_goals *goals, const sw_view *view, const sw_thing *keeper);

/* The next command if there were no monsters to fight. */
sw_command sw_step_toward_goal(sw_goals *goals, const sw_view *view);

/* If the bot needs an antidote or a tonic, has one and can spare the turn, fills in `command` and
 * returns true. */
bool sw_choose_medicine(const sw_goals *goals, const sw_view *view, sw_command *command);

/* Whether the wind leaves no time for anything but the way down. */
bool sw_is_short_of_time(const sw_view *view);

#endif
