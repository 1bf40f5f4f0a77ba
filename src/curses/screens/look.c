/* Looking: a cursor on the map, and a description where the crawl was. */
#include <ctype.h>
#include <stdio.h>

#include "curses/screens/bindings.h"
#include "curses/screens/screens.h"

#define MARKED "Marked: whoever is here after your next move will be struck."

typedef struct gaze {
    sw_point at;
    const sw_thing *thing; /* or NULL for the bare tile */
} gaze;

static gaze gaze_at(const sw_view *view, sw_point at)
{
    return (gaze){at, sw_view_thing_at(view, at, 0)};
}

static sw_point stepped_within(const sw_status *status, sw_point from, sw_direction direction)
{
    const sw_point to = sw_step(from, direction);
    return (sw_point){sw_clamp(to.x, 0, status->width - 1), sw_clamp(to.y, 0, status->height - 1)};
}

static sw_point draw_tile(sw_session *session, sw_point at)
{
    static const char *const titles[] = {
        [SW_ROCK] = "Unknown", [SW_WALL] = "Wall", [SW_FLOOR] = "Floor"};
    static const char *const texts[] = {[SW_ROCK] = "You have not seen this.",
                                        [SW_WALL] = "Solid, and without secrets.",
                                        [SW_FLOOR] = "You can walk here."};
    const sw_view *view = sw_session_view(session);
    const sw_tile_type type = sw_view_tile(view, at).type;
    return sw_draw_frame(
        session->terminal, view, &session->camera,
        (sw_frame){at, titles[type], sw_view_marker(view, at, 0) ? MARKED : texts[type], false});
}

static sw_point draw_thing(sw_session *session, const sw_thing *thing)
{
    const sw_view *view = sw_session_view(session);
    const sw_description description = sw_view_describe(view, thing);
    char text[sizeof description.text + sizeof MARKED + 1];
    char title[128];
    snprintf(text, sizeof text, "%s%s", sw_view_marker(view, thing->at, 0) ? MARKED "\n" : "",
             description.text);
    const int length = snprintf(title, sizeof title, "%s", sw_kind_name(thing->kind, 1));
    if (sw_view_status(view)->developer)
        snprintf(title + length, sizeof title - (size_t)length, " #%u at %d,%d",
                 (unsigned)thing->id, thing->at.x, thing->at.y);
    if (isascii((unsigned char)title[0]))
        title[0] = (char)toupper((unsigned char)title[0]);
    return sw_draw_frame(session->terminal, view, &session->camera,
                         (sw_frame){thing->at, title, text, false});
}

/* After the last thing it comes back to her. */
static gaze next_thing(const sw_view *view, gaze from)
{
    const bool listed =
        from.thing && from.thing->lit && sw_kind_class(from.thing->kind) != SW_PLAYER;
    const sw_thing *next = sw_next_in_sight(view, listed ? from.thing : NULL);
    return next ? (gaze){next->at, next} : gaze_at(view, sw_view_status(view)->at);
}

/* Returns the key that ended it. The camera goes back to where it was. */
static sw_key look(sw_session *session, const char *hints, gaze *now)
{
    const sw_view *view = sw_session_view(session);
    const sw_camera before = session->camera;
    sw_key key;
    do {
        const sw_point cursor =
            now->thing ? draw_thing(session, now->thing) : draw_tile(session, now->at);
        sw_direction direction;
        sw_draw_hints(session->terminal, hints);
        key = sw_terminal_ask(session->terminal, cursor);
        if (sw_key_direction(key, &direction))
            *now = gaze_at(view, stepped_within(sw_view_status(view), now->at, direction));
        else if (key == SW_KEY_TAB)
            *now = next_thing(view, *now);
    } while (key != SW_KEY_ESCAPE && key != SW_KEY_ENTER && key != 'x' && key != 'q');
    session->camera = before;
    return key;
}

#define LOOKING "Looking:||arrows|move the cursor|Tab|next thing|Esc|back to the game"

void sw_look_around(sw_session *session)
{
    gaze start = gaze_at(sw_session_view(session), sw_session_status(session)->at);
    look(session, LOOKING, &start);
}

void sw_look_at_things(sw_session *session)
{
    gaze start = next_thing(sw_session_view(session), (gaze){0});
    look(session, LOOKING, &start);
}

bool sw_pick_tile(sw_session *session, const char *hints, sw_point *at)
{
    gaze now = gaze_at(sw_session_view(session), *at);
    const bool picked = look(session, hints, &now) == SW_KEY_ENTER;
    *at = now.at;
    return picked;
}

static sw_point draw_whole_map(const sw_session *session, sw_camera *camera, sw_point focus)
{
    const sw_view *view = sw_session_view(session);
    const sw_status *status = sw_view_status(view);
    const sw_room *room = sw_view_room(view, sw_view_tile(view, focus).room);
    const sw_point last = sw_terminal_area().max;
    const sw_rect area = {{0, 1}, {last.x, last.y - 1}};
    char title[256];
    snprintf(title, sizeof title, "%s%s%s", status->level_name, room && *room->name ? ": " : "",
             room ? room->name : "");
    sw_erase_screen();
    sw_pen pen = sw_pen_in(session->terminal, area, -1);
    sw_write_rule(&pen, title, SW_BOLD);
    sw_draw_hints(session->terminal,
                  "arrows|move the cursor|Tab|next place|Enter|travel there|Esc|back");
    return sw_draw_map(session->terminal, view, area, camera, focus,
                       2 * status->width <= sw_width_of(area) ? 2 : 1);
}

static bool is_worth_a_visit(const sw_thing *thing)
{
    const sw_class class_ = sw_kind_class(thing->kind);
    return class_ == SW_WAY_DOWN || class_ == SW_KEY || class_ == SW_LOOT ||
           (class_ == SW_CHEST && thing->state != SW_EMPTY) ||
           (class_ == SW_DOOR && thing->state != SW_OPEN);
}

/* The next in reading order, and after the last the first. */
static sw_point next_place(const sw_view *view, sw_point from)
{
    enum { TILES = SW_MAX_WIDTH * SW_MAX_HEIGHT };
    const sw_thing *thing;
    sw_point best = from;
    int least = TILES;
    for (int i = 0; (thing = sw_view_thing(view, i)) != NULL; i++) {
        const int ahead =
            ((thing->at.y - from.y) * SW_MAX_WIDTH + thing->at.x - from.x + TILES) % TILES;
        if (is_worth_a_visit(thing) && ahead > 0 && ahead < least) {
            least = ahead;
            best = thing->at;
        }
    }
    return best;
}

void sw_show_whole_map(sw_session *session)
{
    sw_camera camera = {0};
    sw_point focus = sw_session_status(session)->at;
    sw_key key;
    do {
        sw_direction direction;
        key = sw_terminal_ask(session->terminal, draw_whole_map(session, &camera, focus));
        if (sw_key_direction(key, &direction))
            focus = stepped_within(sw_session_status(session), focus, direction);
        else if (key == SW_KEY_TAB)
            focus = next_place(sw_session_view(session), focus);
    } while (key != SW_KEY_ESCAPE && key != SW_KEY_ENTER && key != 'M' && key != 'q');
    if (key == SW_KEY_ENTER)
        sw_go_on_journey(session, (sw_goal){SW_TRAVEL, focus}, SW_KEY_NONE);
}
