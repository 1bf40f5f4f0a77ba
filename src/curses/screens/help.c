#include "curses/screens/help.h"

#include <stdio.h>

#define INTRODUCTION                                                                          \
    "Go down to the last level. Walk into things to attack, open, search or pull them. Most " \
    "monsters keep three paces off and back away from you: drive them into corners, spikes, " \
    "pits and one another's marks. The forecast says what each move would cost."

/* The symbols that the frontend chooses. The look command explains those that come from data. */
static const struct {
    const char *sign, *meaning;
} legend[] = {
    {"", ""},
    {"@", "You. Look at anything else to learn about it"},
    {"+  '", "A door, shut or open"},
    {">", "The way down"},
    {"OO", "A pit"},
    {")  [", "A tool, and regalia"},
    {"=  =!  =_", "A chest: locked, open with loot inside, or empty"},
    {"^,  ^~  ^^", "Spikes: down, about to rise, or up"},
    {"^_", "Spikes that a lever holds down"},
    {"/  \\", "A lever, before and after a pull"},
    {"p3  p!", "A monster's count. At zero it marks tiles"},
    {"xx  XX", "One mark or several, which go off after your next move"},
    {"**", "A monster has just died here"},
    {"s<  s*", "A monster that is cornered, or angry"},
    {"?", "Developer mode: an announcer's proxy"},
    {"::  ..", "Developer mode: a primary link, and a secondary one"},
};

enum { LEGEND_ROWS = sizeof legend / sizeof *legend, DEVELOPER_ROWS = 2 };

static bool help_item(const void *context, int index, sw_list_item *item)
{
    const sw_session *session = context;
    const bool developer = session->game && sw_session_status(session)->developer;
    const int actions = (int)sw_key_actions_end(developer);
    const int signs =
        session->terminal->screen_reader ? 0 : LEGEND_ROWS - DEVELOPER_ROWS * !developer;
    if (index >= actions + signs)
        return false;
    if (index >= actions) {
        snprintf(item->label, sizeof item->label, "%s", legend[index - actions].sign);
        snprintf(item->text, sizeof item->text, "%s", legend[index - actions].meaning);
        return true;
    }
    /* The movement keys come last in the menu, but first here. */
    const int steps = SW_ACTION_JUMP - SW_ACTION_NORTH;
    const int action =
        index >= SW_ACTION_JUMP ? index : (index + SW_ACTION_JUMP - steps) % SW_ACTION_JUMP;
    const sw_keys *keys = &sw_terminal_keys(session->terminal)->keys[action];
    snprintf(item->label, sizeof item->label, "%.40s",
             keys->count ? sw_format_keys(keys, sw_key_name).text : "(no key)");
    snprintf(item->text, sizeof item->text, "%s", sw_key_actions[action].help);
    return true;
}

void sw_show_help(sw_session *session)
{
    sw_list list = {
        .title = "Help", .introduction = INTRODUCTION, .source = help_item, .context = session};
    sw_list_run(session->terminal, &list);
}
