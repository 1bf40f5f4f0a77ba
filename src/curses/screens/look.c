#include "curses/screens/look.h"

#include <stdio.h>

#include "curses/panes/in_sight.h"
#include "curses/panes/last_row.h"
#include "curses/terminal/speech.h"
#include "curses/words/describe.h"
#include "files/text.h"

typedef struct look_target {
    sw_point at;
    const sw_thing *thing; /* or NULL for the bare tile */
} look_target;

static look_target target_at(const sw_view *view, sw_point at)
{
    return (look_target){at, sw_view_thing_at(view, at, 0)};
}

bool sw_move_cursor(const sw_session *session, sw_key key, sw_point *at)
{
    const sw_status *status = sw_session_status(session);
    sw_direction direction;
    if (!sw_key_direction(sw_terminal_keys(session->terminal), key, &direction))
        return false;
    const sw_point to = sw_step(*at, direction);
    *at = (sw_point){sw_clamp(to.x, 0, status->width - 1), sw_clamp(to.y, 0, status->height - 1)};
    return true;
}

/* The marks on a tile, and any terrain that reaches it. */
static sw_spoken_text describe_threats(const sw_view *view, sw_point at)
{
    sw_spoken_text words = sw_describe_marks_on(view, at);
    const sw_spoken_text influence = sw_describe_influence_on(view, at);
    sw_add_spoken(&words, "%s%s", *words.text && *influence.text ? " " : "", influence.text);
    return words;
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
    const sw_spoken_text marks = describe_threats(view, at);
    return sw_draw_panes(
        session->terminal, view, &session->camera,
        (sw_pane_options){at, titles[type], *marks.text ? marks.text : texts[type], false});
}

static sw_point draw_thing(sw_session *session, const sw_thing *thing)
{
    const sw_view *view = sw_session_view(session);
    const sw_description description = sw_view_describe(view, thing);
    const sw_spoken_text marks = describe_threats(view, thing->at);
    char text[sizeof description.text + sizeof marks.text];
    sw_spoken_text title = sw_name_thing(thing);
    snprintf(text, sizeof text, "%s%s%s", marks.text, *marks.text ? "\n" : "", description.text);
    if (sw_view_status(view)->developer)
        sw_add_spoken(&title, " #%u at %d,%d", (unsigned)thing->id, thing->at.x, thing->at.y);
    sw_capitalise(title.text);
    return sw_draw_panes(session->terminal, view, &session->camera,
                         (sw_pane_options){thing->at, title.text, text, false});
}

/* After the last thing, the cursor returns to her. */
static look_target next_thing(const sw_view *view, look_target from)
{
    const bool listed =
        from.thing && from.thing->lit && sw_kind_class(from.thing->kind) != SW_PLAYER;
    const sw_thing *next = sw_next_in_sight(view, listed ? from.thing : NULL);
    return next ? (look_target){next->at, next} : target_at(view, sw_view_status(view)->at);
}

bool sw_clicked_tile(const sw_session *session, sw_key key, sw_point *at)
{
    return (key == SW_KEY_CLICK || key == SW_KEY_RIGHT_CLICK) &&
           sw_camera_tile(&session->camera, session->terminal->keyboard.pointer, at);
}

/* Returns the key that ended it. The camera goes back to where it was. */
static sw_key look(sw_session *session, const char *hints, look_target *now)
{
    sw_terminal *terminal = session->terminal;
    const sw_view *view = sw_session_view(session);
    const sw_camera before = session->camera;
    sw_key key = SW_KEY_NONE;
    sw_speak(terminal, "Looking. Arrows move, Tab goes to the next thing, and Escape stops.");
    for (bool done = false; !done;) {
        sw_speak(terminal, "%s:", sw_describe_position(view, now->at).text);
        const sw_point cursor =
            now->thing ? draw_thing(session, now->thing) : draw_tile(session, now->at);
        sw_draw_hints(terminal, hints);
        if (now->thing && sw_kind_class(now->thing->kind) != SW_PLAYER)
            session->to_report = SW_EVENT_LOOKED;
        key = sw_terminal_get_key(terminal, cursor);
        if (sw_move_cursor(session, key, &now->at) || sw_clicked_tile(session, key, &now->at))
            *now = target_at(view, now->at);
        else if (key == SW_KEY_TAB ||
                 sw_action_for_key(sw_terminal_keys(terminal), key) == SW_ACTION_NEXT)
            *now = next_thing(view, *now);
        else
            done = key == SW_KEY_ENTER || key == SW_KEY_CLICK ||
                   sw_key_closes(terminal, key, SW_ACTION_LOOK);
    }
    session->camera = before;
    return key;
}

#define LOOKING "Looking:||{steps}|move the cursor|{next}|next thing|Esc|back to the game"

void sw_look_at(sw_session *session, sw_point at)
{
    look_target start = target_at(sw_session_view(session), at);
    look(session, LOOKING, &start);
}

void sw_look_around(sw_session *session)
{
    sw_look_at(session, sw_session_status(session)->at);
}

void sw_look_at_things(sw_session *session)
{
    look_target start = next_thing(sw_session_view(session), (look_target){0});
    look(session, LOOKING, &start);
}

bool sw_pick_tile(sw_session *session, const char *hints, sw_point *at)
{
    look_target now = target_at(sw_session_view(session), *at);
    const bool picked = look(session, hints, &now) == SW_KEY_ENTER;
    *at = now.at;
    return picked;
}
