/* The screens of developer mode. */
#include <stdio.h>

#include "curses/screens/screens.h"

static int choose(sw_session *session, const char *title, sw_item_source *source, int selected)
{
    sw_list list = sw_session_menu(session, title, source, session->content);
    list.selected = selected;
    return sw_list_run(session->terminal, &list);
}

static bool depth_item(const void *content, int index, sw_item *item)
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

static bool kind_item(const void *content, int index, sw_item *item)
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

typedef struct party_text {
    char text[56];
} party_text;

static party_text name_party(sw_party party)
{
    party_text name = {"-"};
    if (party.kind)
        snprintf(name.text, sizeof name.text, "%s#%u", sw_kind_id(party.kind), (unsigned)party.id);
    return name;
}

void sw_trace_event(const sw_event *event, void *session)
{
    sw_trace *trace = &((sw_session *)session)->trace;
    snprintf(trace->lines[trace->total++ % SW_TRACE_LINES], sizeof trace->lines[0],
             "%-12s %s > %s at %d,%d amount %d", sw_event_name(event->type),
             name_party(event->actor).text, name_party(event->target).text, event->at.x,
             event->at.y, event->amount);
}

static bool trace_item(const void *context, int index, sw_item *item)
{
    const sw_trace *trace = context;
    const int number = sw_max(0, trace->total - SW_TRACE_LINES) + index;
    snprintf(item->label, sizeof item->label, "%d", number + 1);
    snprintf(item->text, sizeof item->text, "%s", trace->lines[number % SW_TRACE_LINES]);
    return number < trace->total;
}

void sw_show_trace(sw_session *session)
{
    sw_list list = {.title = "The bus: event, actor > target",
                    .source = trace_item,
                    .context = &session->trace,
                    .scroll = SW_LIST_END};
    sw_list_run(session->terminal, &list);
}
