#include "softwind/view.h"

#include "player/knowledge.h"
#include "rules/counts.h"

const sw_content *sw_view_content(const sw_view *view)
{
    return view->content;
}

const sw_status *sw_view_status(const sw_view *view)
{
    return &view->status;
}

sw_known_tile sw_view_tile(const sw_view *view, sw_point at)
{
    if (!sw_on_grid(at))
        return (sw_known_tile){SW_ROCK, false, SW_NO_ROOM};
    const sw_tile tile = view->tiles[sw_grid_index(at)];
    return (sw_known_tile){(sw_tile_type)tile.type, view->lit[sw_grid_index(at)],
                           tile.room_plus_one - 1};
}

const sw_thing *sw_view_thing(const sw_view *view, int index)
{
    return index >= 0 && index < view->thing_count ? &view->things[index] : NULL;
}

const sw_thing *sw_view_thing_at(const sw_view *view, sw_point at, int index)
{
    if (!sw_on_grid(at) || index < 0 || index >= view->thing_count || !view->top[sw_grid_index(at)])
        return NULL;
    const sw_thing *thing = sw_view_thing(view, view->top[sw_grid_index(at)] - 1 + index);
    return thing && sw_same_point(thing->at, at) ? thing : NULL;
}

const sw_thing *sw_view_marker(const sw_view *view, sw_point at, int index)
{
    for (int i = 0; sw_view_tile(view, at).type == SW_FLOOR && i < view->thing_count; i++)
        if (sw_find_mark(&view->known[i].mind.marks, view->things[i].at, at) >= 0 && index-- == 0)
            return &view->things[i];
    return NULL;
}

const sw_kind *sw_view_fallen(const sw_view *view, sw_point at)
{
    for (int i = 0; i < view->fallen_count; i++)
        if (sw_same_point(view->fallen[i].at, at))
            return view->fallen[i].kind;
    return NULL;
}

const sw_room *sw_view_room(const sw_view *view, int room)
{
    return room >= 0 && room < SW_MAX_ROOMS && view->rooms_seen[room] ? &view->plan->rooms[room]
                                                                      : NULL;
}

const sw_link *sw_view_link(const sw_view *view, int index)
{
    return view->status.developer && index >= 0 && index < view->plan->link_count
               ? &view->plan->links[index]
               : NULL;
}

int sw_view_carried(const sw_view *view, const sw_kind *kind)
{
    return view->run.pack[kind->index];
}

int sw_view_charges(const sw_view *view, const sw_kind *kind)
{
    return kind->slot == SW_TOOL_SLOT && view->run.pack[kind->index]
               ? sw_max(0, kind->charges - view->run.uses[kind->index])
               : 0;
}

bool sw_view_has_met(const sw_view *view, const sw_kind *kind)
{
    return view->history.met[kind->index];
}

int sw_view_kills(const sw_view *view, const sw_kind *kind)
{
    return view->history.kills[kind->index];
}

const sw_chapter *sw_view_chapter(const sw_view *view, int depth)
{
    const sw_chapter *chapter =
        depth >= 1 && depth <= SW_MAX_DEPTH ? &view->history.chapters[depth - 1] : NULL;
    return chapter && chapter->name ? chapter : NULL;
}

const sw_line *sw_view_line(const sw_view *view, int index)
{
    return index >= 0 && index < view->crawl.count ? &view->crawl.lines[index] : NULL;
}

int sw_view_line_count(const sw_view *view)
{
    return view->crawl.count;
}
