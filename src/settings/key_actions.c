#include "settings/key_actions.h"

#include "softwind/records.h"

const sw_key_action_row sw_key_actions[SW_KEY_ACTIONS] = {
    [SW_ACTION_WAIT] = {"wait", "Wait a turn", ". Space", .extra_keys = "5"},
    [SW_ACTION_LEAP] = {"leap", "Leap two tiles, and strike", .keys = "f"},
    [SW_ACTION_PREVIEW] = {"preview", "Preview a move on the map", "p", .wasd = "z",
                           .yields = true},
    [SW_ACTION_EXPLORE] = {"explore", "Explore", .keys = "o"},
    [SW_ACTION_REST] = {"rest", "Rest until healed", .keys = "r"},
    [SW_ACTION_DESCEND] = {"descend", "Take the way down, or travel to it", .keys = ">"},
    [SW_ACTION_GO] = {"go", "Go to a place that you have seen", .keys = "g"},
    [SW_ACTION_LOOK] = {"look", "Look around", .keys = "x"},
    [SW_ACTION_NEXT] = {"next", "Look at the next thing", .keys = "Tab"},
    [SW_ACTION_PACK] = {"pack", "Use something from the pack", .keys = "i"},
    /* Not the digits, since the number pad steps with them. */
    [SW_ACTION_TOOL_1] = {"tool-1", "Use your first tool", "F1", .yields = true},
    [SW_ACTION_TOOL_2] = {"tool-2", "Use your second tool", "F2", .yields = true},
    [SW_ACTION_TOOL_3] = {"tool-3", "Use your third tool", "F3", .yields = true},
    [SW_ACTION_TOOL_4] = {"tool-4", "Use your fourth tool", "F4", .yields = true},
    [SW_ACTION_DROP] = {"drop", "Drop something, or swap it", "d", .wasd = "p"},
    [SW_ACTION_MAP] = {"map", "See the whole map, and travel", .keys = "M"},
    [SW_ACTION_HISTORY] = {"history", "Read the history", .keys = "m"},
    [SW_ACTION_BOOK] = {"book", "Read the book of monsters and items", .keys = "B"},
    [SW_ACTION_MENU] = {"menu", "Choose from every command", .keys = "Enter"},
    [SW_ACTION_HELP] = {"help", "Help", .keys = "?"},
    [SW_ACTION_OPTIONS] = {"options", "Options: colours, keys and more", .keys = "O"},
    [SW_ACTION_TITLE] = {"title", "Title screen; the run is kept", .keys = "t"},
    [SW_ACTION_SAVE] = {"save", "Save and exit", "S", "Ctrl-C", .wasd = "X"},
    [SW_ACTION_ABANDON] = {"abandon", "Abandon the run", .keys = "Q"},
    [SW_ACTION_MONSTERS] = {"monsters", "List the monsters in sight", .keys = "v"},
    [SW_ACTION_THINGS] = {"things", "List the things in sight", .keys = "V"},
    [SW_ACTION_EXITS] = {"exits", "List the exits", .keys = "e"},
    [SW_ACTION_FORECAST] = {"forecast", "List what each move would cost", .keys = "c"},
    [SW_ACTION_STATUS] = {"status", "Say where and how you are", .keys = "@"},
    [SW_ACTION_NORTH] = {"north", "Step north", "k", "Up 8", .wasd = "w"},
    [SW_ACTION_EAST] = {"east", "Step east", "l", "Right 6", .wasd = "d"},
    [SW_ACTION_SOUTH] = {"south", "Step south", "j", "Down 2", .wasd = "s"},
    [SW_ACTION_WEST] = {"west", "Step west", "h", "Left 4", .wasd = "a"},
    [SW_ACTION_RUN_NORTH] = {"run-north", "Run north", "K", "Shift-Up", .wasd = "W"},
    [SW_ACTION_RUN_EAST] = {"run-east", "Run east", "L", "Shift-Right", .wasd = "D"},
    [SW_ACTION_RUN_SOUTH] = {"run-south", "Run south", "J", "Shift-Down", .wasd = "S"},
    [SW_ACTION_RUN_WEST] = {"run-west", "Run west", "H", "Shift-Left", .wasd = "A"},
    [SW_ACTION_UNDO] = {"undo", "Undo a move of an etude", "u", .yields = true},
    [SW_ACTION_RESTART] = {"restart", "Start an etude again", "R", .yields = true},
    [SW_ACTION_HINT] = {"hint", "Be told the next move of an etude", "n", .yields = true},
    [SW_ACTION_SKIP] = {"skip", "Skip a lesson", "N", .yields = true},
    [SW_ACTION_JUMP] = {"jump", "Jump to a depth", .keys = "G"},
    [SW_ACTION_PLACE] = {"place", "Place an object", .keys = "P"},
    [SW_ACTION_TRACE] = {"trace", "Trace the bus", .keys = "T"},
};

sw_key_action sw_key_action_named(const char *id)
{
    sw_key_action action = 0;
    while (action < SW_KEY_ACTIONS && !sw_same_word(sw_key_actions[action].id, id))
        action++;
    return action;
}
