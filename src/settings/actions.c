#include "settings/actions.h"

#include "softwind/records.h"

const sw_action_row sw_actions[SW_ACTIONS] = {
    [SW_DO_WAIT] = {"wait", "Wait a turn", ". Space", .standing = "5"},
    [SW_DO_LEAP] = {"leap", "Leap two tiles, and strike", .keys = "f"},
    [SW_DO_EXPLORE] = {"explore", "Explore", .keys = "o"},
    [SW_DO_REST] = {"rest", "Rest until healed", .keys = "r"},
    [SW_DO_DESCEND] = {"descend", "Take the way down, or travel to it", .keys = ">"},
    [SW_DO_GO] = {"go", "Go to a place that you have seen", .keys = "g"},
    [SW_DO_LOOK] = {"look", "Look around", .keys = "x"},
    [SW_DO_NEXT] = {"next", "Look at the next thing", .keys = "Tab"},
    [SW_DO_PACK] = {"pack", "Use something from the pack", .keys = "i"},
    [SW_DO_DROP] = {"drop", "Drop something, or swap it", "d", .wasd = "p"},
    [SW_DO_MAP] = {"map", "See the whole map, and travel", .keys = "M"},
    [SW_DO_HISTORY] = {"history", "Read the history", .keys = "m"},
    [SW_DO_BOOK] = {"book", "Read the book of monsters and items", .keys = "B"},
    [SW_DO_MENU] = {"menu", "Choose from every command", .keys = "Enter"},
    [SW_DO_HELP] = {"help", "Help", .keys = "?"},
    [SW_DO_OPTIONS] = {"options", "Options: colours, keys and more", .keys = "O"},
    [SW_DO_TITLE] = {"title", "Title screen; the run is kept", .keys = "t"},
    [SW_DO_SAVE] = {"save", "Save and exit", "S", "Ctrl-C", "X"},
    [SW_DO_ABANDON] = {"abandon", "Abandon the run", .keys = "Q"},
    [SW_DO_MONSTERS] = {"monsters", "List the monsters in sight", .keys = "v"},
    [SW_DO_THINGS] = {"things", "List the things in sight", .keys = "V"},
    [SW_DO_EXITS] = {"exits", "List the exits", .keys = "e"},
    [SW_DO_FORECAST] = {"forecast", "List what each move would cost", .keys = "c"},
    [SW_DO_STATUS] = {"status", "Say where and how you are", .keys = "@"},
    [SW_DO_NORTH] = {"north", "Step north", "k", "Up 8", "w"},
    [SW_DO_EAST] = {"east", "Step east", "l", "Right 6", "d"},
    [SW_DO_SOUTH] = {"south", "Step south", "j", "Down 2", "s"},
    [SW_DO_WEST] = {"west", "Step west", "h", "Left 4", "a"},
    [SW_DO_RUN_NORTH] = {"run-north", "Run north", "K", "Shift-Up", "W"},
    [SW_DO_RUN_EAST] = {"run-east", "Run east", "L", "Shift-Right", "D"},
    [SW_DO_RUN_SOUTH] = {"run-south", "Run south", "J", "Shift-Down", "S"},
    [SW_DO_RUN_WEST] = {"run-west", "Run west", "H", "Shift-Left", "A"},
    [SW_DO_JUMP] = {"jump", "Jump to a depth", .keys = "G"},
    [SW_DO_PLACE] = {"place", "Place an object", .keys = "P"},
    [SW_DO_TRACE] = {"trace", "Trace the bus", .keys = "T"},
};

sw_action sw_action_named(const char *id)
{
    sw_action action = 0;
    while (action < SW_ACTIONS && !sw_same_word(sw_actions[action].id, id))
        action++;
    return action;
}
