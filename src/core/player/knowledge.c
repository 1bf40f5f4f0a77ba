#include "player/knowledge.h"

#include <stdlib.h>
#include <string.h>

#include "softwind/forecast.h"

bool sw_view_open(sw_view *view, const sw_content *content, const sw_plan *plan)
{
    view->content = content;
    view->plan = plan;
    view->lookahead = sw_lookahead_new();
    view->things = malloc(SW_OBJECT_SLOTS * sizeof *view->things);
    view->known = malloc(SW_OBJECT_SLOTS * sizeof *view->known);
    return view->lookahead && view->things && view->known;
}

void sw_view_close(sw_view *view)
{
    sw_lookahead_free(view->lookahead);
    free(view->things);
    free(view->known);
}

void sw_view_copy(sw_view *to, const sw_view *from)
{
    const sw_plan *plan = to->plan;
    sw_lookahead *lookahead = to->lookahead;
    sw_thing *things = memcpy(to->things, from->things, (size_t)from->thing_count * sizeof *things);
    sw_object *known = memcpy(to->known, from->known, (size_t)from->thing_count * sizeof *known);
    *to = *from;
    to->plan = plan;
    to->lookahead = lookahead;
    to->things = things;
    to->known = known;
    /* Its strings must point into its own memory. */
    to->status.ending = to->ending;
    to->status.level_name = plan->name;
    for (int i = 0; i < to->thing_count; i++)
        things[i].label = sw_note_text(plan, known[i].label);
    for (int i = 0; i < to->crawl.count; i++)
        to->crawl.lines[i].text = to->crawl.texts + (from->crawl.lines[i].text - from->crawl.texts);
    for (int i = 0; i < SW_MAX_DEPTH; i++)
        if (to->history.chapters[i].name)
            to->history.chapters[i].name = to->history.names[i];
}

void sw_view_forget_level(sw_view *view)
{
    memset(view->tiles, 0, sizeof view->tiles);
    view->status.tiles_seen = 0;
    memset(view->rooms_seen, 0, sizeof view->rooms_seen);
    memset(view->top, 0, sizeof view->top);
    view->thing_count = 0;
}
