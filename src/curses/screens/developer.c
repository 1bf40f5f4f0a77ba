#include "curses/screens/developer.h"

#include <stdio.h>

#include "curses/screens/look.h"

static int choose(sw_session *session, const char *title, sw_list_source *source, int selected)
{
    sw_list list = sw_session_menu(session, title, source, session->content);
    list.selected = selected;
    return sw_list_run(session->terminal, &list);
}

static bool depth_item(const void *content, int index, sw_list_item *item)
{
    snprintf(item->text, sizeof item->text, "Depth %d", index + 1);
    return index < sw_content_depths(content);
}

void sw_jump_to_depth(sw_session *session)
{
    const int chosen =
        choose(session, "Jump to", depth_item, sw_session_status(session)->depth - 1);
    if (chosen >= 0)
        sw_session_submit(session, (sw_command){.type = SW_COMMAND_JUMP, .depth = chosen + 1});
}

static bool kind_item(const void *content, int index, sw_list_item *item)
{
    const sw_kind *kind = sw_content_kind(content, index);
    if (!kind)
        return false;
    snprintf(item->label, sizeof item->label, "%s", sw_kind_glyph(kind, false));
    snprintf(item->text, sizeof item->text, "%s %s", sw_class_name(sw_kind_class(kind)),
             sw_kind_id(kind));
    return true;
}

void sw_place_object(sw_session *session)
{
    const int chosen = choose(session, "Place", kind_item, 0);
    sw_command command = {.type = SW_COMMAND_PLACE,
                          .kind = sw_content_kind(session->content, chosen),
                          .at = sw_session_status(session)->at};
    if (command.kind &&
        sw_pick_tile(session, "arrows|move the cursor|Enter|place it here|Esc|cancel", &command.at))
        sw_session_submit(session, command);
}
