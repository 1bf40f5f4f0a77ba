#include "curses/screens/trace.h"

#include <stdio.h>

#include "curses/screens/list.h"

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

void sw_trace_event(const sw_event *event, void *context)
{
    sw_trace *trace = context;
    snprintf(trace->lines[trace->total++ % SW_TRACE_LINES], sizeof trace->lines[0],
             "%-12s %s > %s at %d,%d amount %d", sw_event_name(event->type),
             name_party(event->actor).text, name_party(event->target).text, event->at.x,
             event->at.y, event->amount);
}

static bool trace_item(const void *context, int index, sw_list_item *item)
{
    const sw_trace *trace = context;
    const int number = sw_max(0, trace->total - SW_TRACE_LINES) + index;
    snprintf(item->label, sizeof item->label, "%d", number + 1);
    snprintf(item->text, sizeof item->text, "%s", trace->lines[number % SW_TRACE_LINES]);
    return number < trace->total;
}

void sw_show_trace(sw_terminal *terminal, const sw_trace *trace)
{
    sw_list list = {.title = "The bus: event, actor > target",
                    .source = trace_item,
                    .context = trace,
                    .scroll = SW_LIST_END};
    sw_list_run(terminal, &list);
}
