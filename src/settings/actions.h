/* Everything that a key can do in play. The keys, the menu, the help, the settings and the manual
 * all come from this one table. */
#ifndef SW_SETTINGS_ACTIONS_H
#define SW_SETTINGS_ACTIONS_H

#include <stdbool.h>

/* In the order of the menu. Each four are in the order of sw_direction. */
typedef enum sw_action {
    SW_DO_WAIT,
    SW_DO_LEAP,
    SW_DO_EXPLORE,
    SW_DO_REST,
    SW_DO_DESCEND,
    SW_DO_GO,
    SW_DO_LOOK,
    SW_DO_NEXT,
    SW_DO_PACK,
    SW_DO_DROP,
    SW_DO_MAP,
    SW_DO_HISTORY,
    SW_DO_BOOK,
    SW_DO_MENU,
    SW_DO_HELP,
    SW_DO_OPTIONS,
    SW_DO_TITLE,
    SW_DO_SAVE,
    SW_DO_ABANDON,
    SW_DO_MONSTERS,
    SW_DO_THINGS,
    SW_DO_EXITS,
    SW_DO_FORECAST,
    SW_DO_STATUS,
    SW_DO_NORTH,
    SW_DO_EAST,
    SW_DO_SOUTH,
    SW_DO_WEST,
    SW_DO_RUN_NORTH,
    SW_DO_RUN_EAST,
    SW_DO_RUN_SOUTH,
    SW_DO_RUN_WEST,
    SW_DO_JUMP, /* from here on, developer mode's */
    SW_DO_PLACE,
    SW_DO_TRACE,
    SW_ACTIONS,
    SW_NO_ACTION = SW_ACTIONS,
} sw_action;

/* Keys are written as in the settings. */
typedef struct sw_action_row {
    const char *id, *help;
    const char *keys;     /* until it is rebound */
    const char *standing; /* even then, unless another action takes them; or NULL */
    const char *wasd;     /* in place of `keys` in that preset; or NULL */
} sw_action_row;

extern const sw_action_row sw_actions[SW_ACTIONS];

/* The actions on offer are those below this. */
static inline sw_action sw_actions_end(bool developer)
{
    return developer ? SW_ACTIONS : SW_DO_JUMP;
}

static inline bool sw_is_step(sw_action action)
{
    return action >= SW_DO_NORTH && action <= SW_DO_WEST;
}

static inline bool sw_is_run(sw_action action)
{
    return action >= SW_DO_RUN_NORTH && action <= SW_DO_RUN_WEST;
}

/* Or SW_NO_ACTION. */
sw_action sw_action_named(const char *id);

#endif
