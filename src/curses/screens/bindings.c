#include "curses/screens/bindings.h"

#include <stdio.h>
#include <string.h>

#include "curses/screens/screens.h"

/* It asks nothing, but will not lose turns at the first press. */
static void save_and_exit(sw_session *session)
{
    sw_keeper *keeper = session->keeper;
    const bool safe = !keeper || !sw_keeper_at_risk(keeper) || sw_keeper_save(keeper);
    session->terminal->quitting = safe || session->warned;
    session->warned = true;
}

static void leave_for_title(sw_session *session)
{
    session->leaving = true;
}

#define STEP(way) .command = {.type = SW_COMMAND_STEP, .direction = (way)}

static const sw_binding bindings[] = {
    {{SW_KEY_UP, 'k', '8'}, "Step north", STEP(SW_NORTH)},
    {{SW_KEY_DOWN, 'j', '2'}, "Step south", STEP(SW_SOUTH)},
    {{SW_KEY_LEFT, 'h', '4'}, "Step west", STEP(SW_WEST)},
    {{SW_KEY_RIGHT, 'l', '6'}, "Step east", STEP(SW_EAST)},
    {{'.', ' ', '5'}, "Wait a turn", .command = {.type = SW_COMMAND_WAIT}},
    {{'f'}, "Leap two tiles, and strike", .run = sw_leap},
    {{'o'}, "Explore", .run = sw_explore},
    {{'r'}, "Rest until healed", .run = sw_rest},
    {{'>'}, "Take the way down, or travel to it", .run = sw_descend_or_travel},
    {{'x'}, "Look around", .run = sw_look_around},
    {{SW_KEY_TAB}, "Look at the next thing", .run = sw_look_at_things},
    {{'i'}, "Use or drop something from the pack", .run = sw_show_pack},
    {{'M'}, "See the whole map, and travel", .run = sw_show_whole_map},
    {{'m'}, "Read the history", .run = sw_show_history},
    {{'b'}, "Read the book of monsters and items", .run = sw_show_book},
    {{SW_KEY_ENTER}, "Choose from every command", .run = sw_show_menu},
    {{'?'}, "Help", .run = sw_show_help},
    {{'t'}, "Title screen; the run is kept", .run = leave_for_title},
    {{'S', SW_KEY_INTERRUPT}, "Save and exit", .run = save_and_exit},
    {{'Q'}, "Abandon the run", .command = {.type = SW_COMMAND_ABANDON}},
    {{'J'}, "Jump to a depth", .run = sw_jump_to_depth, .developer = true},
    {{'P'}, "Place an object", .run = sw_place_object, .developer = true},
    {{'T'}, "Trace the bus", .run = sw_show_trace, .developer = true},
};

const sw_binding *sw_binding_at(bool developer, int index)
{
    if ((size_t)index >= sizeof bindings / sizeof *bindings)
        return NULL;
    return developer || !bindings[index].developer ? &bindings[index] : NULL;
}

const sw_binding *sw_binding_for(bool developer, sw_key key)
{
    const sw_binding *binding;
    for (int i = 0; key != SW_KEY_NONE && (binding = sw_binding_at(developer, i)) != NULL; i++)
        for (int k = 0; k < SW_MOST_KEYS; k++)
            if (binding->keys[k] == key)
                return binding;
    return NULL;
}

/* The bump that uncovers a chest's choice leads straight to it, and so does any later one. */
static void step(sw_session *session, sw_command command)
{
    const sw_point from = sw_session_status(session)->at;
    if (!sw_choose_at_chest(session, command.direction) && sw_session_submit(session, command) &&
        sw_same_point(from, sw_session_status(session)->at))
        sw_choose_at_chest(session, command.direction);
}

void sw_binding_run(const sw_binding *binding, sw_session *session)
{
    if (binding->run)
        binding->run(session);
    else if (binding->command.type == SW_COMMAND_STEP)
        step(session, binding->command);
    else
        sw_session_submit(session, binding->command);
}

bool sw_key_direction(sw_key key, sw_direction *direction)
{
    const sw_binding *binding = sw_binding_for(false, key);
    if (!binding || binding->command.type != SW_COMMAND_STEP)
        return false;
    *direction = binding->command.direction;
    return true;
}

sw_key_text sw_key_name(sw_key key)
{
    static const struct {
        sw_key key;
        sw_key_text name;
    } names[] = {
        {SW_KEY_NONE, {""}},       {SW_KEY_UP, {"Up"}},       {SW_KEY_DOWN, {"Down"}},
        {SW_KEY_LEFT, {"Left"}},   {SW_KEY_RIGHT, {"Right"}}, {SW_KEY_TAB, {"Tab"}},
        {SW_KEY_ENTER, {"Enter"}}, {' ', {"Space"}},          {SW_KEY_INTERRUPT, {"Ctrl-C"}}};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++)
        if (names[i].key == key)
            return names[i].name;
    return (sw_key_text){{(char)key}};
}

sw_key_text sw_binding_keys(const sw_binding *binding)
{
    sw_key_text all = {""};
    for (int k = 0; k < SW_MOST_KEYS && binding->keys[k]; k++) {
        const size_t used = strlen(all.text);
        snprintf(all.text + used, sizeof all.text - used, "%s%.6s", k ? " " : "",
                 sw_key_name(binding->keys[k]).text);
    }
    return all;
}
