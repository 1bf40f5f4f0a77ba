/* Everything that a key can do in play. The keys, the menu, the help, the settings and the manual
 * all come from this one table. */
#ifndef SW_SETTINGS_KEY_ACTIONS_H
#define SW_SETTINGS_KEY_ACTIONS_H

#include <stdbool.h>

/* In the order of the menu. The steps and the runs are each in the order of sw_direction. */
typedef enum sw_key_action {
    SW_ACTION_WAIT,
    SW_ACTION_LEAP,
    SW_ACTION_PREVIEW,
    SW_ACTION_EXPLORE,
    SW_ACTION_REST,
    SW_ACTION_DESCEND,
    SW_ACTION_GO,
    SW_ACTION_LOOK,
    SW_ACTION_NEXT,
    SW_ACTION_PACK,
    SW_ACTION_TOOL_1, /* her tools, in the order of sw_content_kind */
    SW_ACTION_TOOL_2,
    SW_ACTION_TOOL_3,
    SW_ACTION_TOOL_4,
    SW_ACTION_DROP,
    SW_ACTION_MAP,
    SW_ACTION_HISTORY,
    SW_ACTION_BOOK,
    SW_ACTION_MENU,
    SW_ACTION_HELP,
    SW_ACTION_OPTIONS,
    SW_ACTION_TITLE,
    SW_ACTION_SAVE,
    SW_ACTION_ABANDON,
    SW_ACTION_MONSTERS,
    SW_ACTION_THINGS,
    SW_ACTION_EXITS,
    SW_ACTION_FORECAST,
    SW_ACTION_STATUS,
    SW_ACTION_NORTH,
    SW_ACTION_EAST,
    SW_ACTION_SOUTH,
    SW_ACTION_WEST,
    SW_ACTION_RUN_NORTH,
    SW_ACTION_RUN_EAST,
    SW_ACTION_RUN_SOUTH,
    SW_ACTION_RUN_WEST,
    SW_ACTION_UNDO, /* this and the next two are for etudes */
    SW_ACTION_RESTART,
    SW_ACTION_HINT,
    SW_ACTION_SKIP, /* for the lessons */
    SW_ACTION_JUMP, /* this and the rest are for developer mode */
    SW_ACTION_PLACE,
    SW_ACTION_TRACE,
    SW_KEY_ACTIONS,
    SW_NO_ACTION = SW_KEY_ACTIONS,
} sw_key_action;

/* Keys are written as in the settings. */
typedef struct sw_key_action_row {
    const char *id, *help;
    const char *keys;       /* the defaults, replaced if it is rebound */
    const char *extra_keys; /* kept if it is rebound, unless taken by another; or NULL */
    const char *wasd;       /* in place of `keys` in that preset; or NULL */
    bool yields;            /* newer than some settings files, which may take its key unreported */
} sw_key_action_row;

extern const sw_key_action_row sw_key_actions[SW_KEY_ACTIONS];

/* The available actions are those below the value returned. */
static inline sw_key_action sw_key_actions_end(bool developer)
{
    return developer ? SW_KEY_ACTIONS : SW_ACTION_JUMP;
}

static inline bool sw_is_step(sw_key_action action)
{
    return action >= SW_ACTION_NORTH && action <= SW_ACTION_WEST;
}

static inline bool sw_is_run(sw_key_action action)
{
    return action >= SW_ACTION_RUN_NORTH && action <= SW_ACTION_RUN_WEST;
}

static inline bool sw_is_tool(sw_key_action action)
{
    return action >= SW_ACTION_TOOL_1 && action <= SW_ACTION_TOOL_4;
}

/* The action with this id, or SW_NO_ACTION. */
sw_key_action sw_key_action_named(const char *id);

#endif
