#include "curses/screens/places.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

#include "curses/panes/last_row.h"
#include "curses/panes/map.h"
#include "curses/screens/look.h"
#include "curses/screens/travel.h"
#include "curses/words/describe.h"
#include "softwind/errand.h"

static bool is_worth_a_visit(const sw_thing *thing)
{
    const sw_class class_ = sw_kind_class(thing->kind);
    return class_ == SW_WAY_DOWN || class_ == SW_KEY || class_ == SW_LOOT ||
           class_ == SW_DRESSMAKER ||
           ((class_ == SW_CHEST || class_ == SW_LEVER) && thing->state != SW_EMPTY &&
            thing->state != SW_PULLED) ||
           (class_ == SW_DOOR && thing->state != SW_OPEN);
}

enum { MAX_PLACES = 64 };

typedef struct place {
    sw_point at;
    const sw_thing *thing; /* or NULL for the room of the level's errand */
    int distance;
    int index; /* in the view; it breaks ties, since qsort is not stable */
} place;

/* The nearest first. */
typedef struct places {
    const sw_session *session;
    place items[MAX_PLACES + 1]; /* one spare, for a candidate that may displace the farthest */
    int count;
} places;

static int nearest_first(const void *first, const void *second)
{
    const place *a = first;
    const place *b = second;
    return a->distance != b->distance ? a->distance - b->distance : a->index - b->index;
}

static void add_place(places *found, place next)
{
    found->items[found->count++] = next;
    qsort(found->items, (size_t)found->count, sizeof *found->items, nearest_first);
    found->count = sw_min(found->count, MAX_PLACES);
}

/* An errand's creatures are forgotten once out of sight, so the place is their room's nearest bare
 * floor. */
static void add_errand_room(places *found, const sw_view *view)
{
    const sw_point her = sw_view_status(view)->at;
    const int room = sw_view_errand_room(view);
    place nearest = {.distance = INT_MAX};
    if (room == SW_NO_ROOM || room == sw_view_tile(view, her).room)
        return;
    const sw_rect area = sw_view_room(view, room)->area;
    for (sw_point at = area.min; at.y <= area.max.y; at.y++)
        for (at.x = area.min.x; at.x <= area.max.x; at.x++)
            if (sw_view_tile(view, at).type == SW_FLOOR && !sw_view_thing_at(view, at, 0) &&
                sw_distance(at, her) < nearest.distance)
                nearest = (place){at, NULL, sw_distance(at, her), -1};
    if (nearest.distance != INT_MAX)
        add_place(found, nearest);
}

static places find_places(const sw_session *session)
{
    const sw_view *view = sw_session_view(session);
    const sw_point her = sw_view_status(view)->at;
    const sw_thing *thing;
    places found = {.session = session};
    for (int i = 0; (thing = sw_view_thing(view, i)) != NULL; i++)
        if (is_worth_a_visit(thing))
            add_place(&found, (place){thing->at, thing, sw_distance(thing->at, her), i});
    add_errand_room(&found, view);
    return found;
}

static bool place_item(const void *context, int index, sw_list_item *item)
{
    const places *found = context;
    if (index >= found->count)
        return false;
    item->key = sw_letter_for(found->session->terminal, index);
    const sw_view *view = sw_session_view(found->session);
    const place *there = &found->items[index];
    if (there->thing)
        snprintf(item->text, sizeof item->text, "%s", sw_describe_thing(view, there->thing).text);
    else
        snprintf(item->text, sizeof item->text, "the errand, %.40s: %.100s",
                 sw_describe_position(view, there->at).text, sw_view_status(view)->errand_wants);
    return true;
}

void sw_go_to_place(sw_session *session)
{
    const places found = find_places(session);
    sw_list list = sw_session_menu(session, "Go to", place_item, &found);
    list.introduction = found.count ? NULL : "You have seen nowhere that is worth the walk.";
    list.is_menu = found.count > 0;
    const int chosen = sw_list_run(session->terminal, &list);
    if (chosen >= 0)
        sw_travel_to(session, found.items[chosen].at);
}

static sw_point draw_whole_map(const sw_session *session, sw_camera *camera, sw_point focus)
{
    const sw_view *view = sw_session_view(session);
    const sw_status *status = sw_view_status(view);
    const sw_room *room = sw_view_room(view, sw_view_tile(view, focus).room);
    const sw_point last = sw_terminal_area(session->terminal).max;
    const sw_rect area = {{0, 1}, {last.x, last.y - 1}};
    char title[256];
    snprintf(title, sizeof title, "%s%s%s", status->level_name,
             *status->level_name && room && *room->name ? ": " : "", room ? room->name : "");
    sw_erase_screen(session->terminal);
    sw_pen pen = sw_pen_in(session->terminal, area, -1);
    sw_write_rule(&pen, title, SW_BOLD);
    sw_draw_hints(session->terminal,
                  "{steps}|move the cursor|Tab|next place|Enter|travel there|Esc|back");
    return sw_draw_map(session->terminal, view, area, 0, camera, focus,
                       2 * status->width <= sw_width_of(area) ? 2 : 1);
}

void sw_show_whole_map(sw_session *session)
{
    if (session->terminal->screen_reader) {
        sw_go_to_place(session);
        return;
    }
    const places found = find_places(session);
    sw_camera camera = {0};
    sw_point focus = sw_session_status(session)->at;
    for (int tabs = 0;;) {
        const sw_key key =
            sw_terminal_get_key(session->terminal, draw_whole_map(session, &camera, focus));
        if (sw_move_cursor(session, key, &focus))
            continue;
        if (key == SW_KEY_ENTER ||
            (key == SW_KEY_CLICK &&
             sw_camera_tile(&camera, session->terminal->keyboard.pointer, &focus)))
            break;
        if (key == SW_KEY_TAB && found.count)
            focus = found.items[tabs++ % found.count].at;
        if (sw_key_closes(session->terminal, key, SW_ACTION_MAP))
            return;
    }
    sw_travel_to(session, focus);
}
