#include <stdio.h>

#include "curses/screens/bindings.h"
#include "curses/screens/list.h"
#include "curses/screens/screens.h"

#define INTRODUCTION                                                                          \
    "Go down to the last level. Walk into things to attack, open, search or pull them. Most " \
    "monsters keep three paces off and back away from you: drive them into corners, spikes, " \
    "pits and one another's marks. The forecast says what each move would cost."

/* The signs that are the frontend's own. Looking explains every other glyph. */
static const struct {
    const char *sign, *meaning;
} legend[] = {
    {"", ""},
    {"@", "You. Press x or Tab to learn about anything else"},
    {"+  '", "A door, shut or open"},
    {">", "The way down"},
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

static bool help_item(const void *context, int index, sw_item *item)
{
    const bool developer = *(const bool *)context;
    const sw_binding *binding = sw_binding_at(developer, index);
    for (int i = 0; !binding && sw_binding_at(developer, i); i++)
        index--;
    if (!binding && index >= LEGEND_ROWS - (developer ? 0 : DEVELOPER_ROWS))
        return false;
    snprintf(item->label, sizeof item->label, "%s",
             binding ? sw_binding_keys(binding).text : legend[index].sign);
    snprintf(item->text, sizeof item->text, "%s", binding ? binding->help : legend[index].meaning);
    return true;
}

void sw_show_help(sw_session *session)
{
    const bool developer = session->game && sw_session_status(session)->developer;
    sw_list list = {
        .title = "Help", .introduction = INTRODUCTION, .source = help_item, .context = &developer};
    sw_list_run(session->terminal, &list);
}
