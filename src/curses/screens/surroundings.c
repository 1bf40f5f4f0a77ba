#include "curses/screens/surroundings.h"

#include <stdio.h>

#include "curses/panes/forecast.h"
#include "curses/panes/in_sight.h"
#include "curses/screens/carried.h"
#include "curses/words/moves.h"

static void show(sw_session *session, const char *title, sw_list_source *source,
                 const char *if_none)
{
    sw_list list = sw_session_menu(session, title, source, sw_session_view(session));
    list.is_menu = false;
    list.introduction = source(list.context, 0, &(sw_list_item){0}) ? NULL : if_none;
    sw_list_run(session->terminal, &list);
}

static bool fill(sw_list_item *item, sw_spoken_text words)
{
    snprintf(item->text, sizeof item->text, "%s", words.text);
    return true;
}

static bool sighted_item(const sw_view *view, bool monsters, int index, sw_list_item *item)
{
    for (const sw_thing *thing = NULL; (thing = sw_next_in_sight(view, thing)) != NULL;)
        if ((sw_kind_class(thing->kind) == SW_MONSTER) == monsters && index-- == 0)
            return fill(item, sw_describe_thing(view, thing));
    return false;
}

static bool monster_item(const void *view, int index, sw_list_item *item)
{
    return sighted_item(view, true, index, item);
}

static bool thing_item(const void *view, int index, sw_list_item *item)
{
    return sighted_item(view, false, index, item);
}

void sw_list_monsters(sw_session *session)
{
    show(session, "Monsters", monster_item, "None in sight.");
}

void sw_list_things(sw_session *session)
{
    show(session, "Things", thing_item, "None in sight.");
}

static bool is_floor(const sw_view *view, sw_point at)
{
    return sw_view_tile(view, at).type == SW_FLOOR;
}

static sw_spoken_text describe_straight_lines(const sw_view *view)
{
    sw_spoken_text words = {"Floor runs"};
    for (sw_direction way = 0; way <= SW_WEST; way++) {
        int length = 0;
        for (sw_point at = sw_view_status(view)->at; is_floor(view, at = sw_step(at, way));)
            length++;
        sw_add_spoken(&words, "%s %d %s", way ? "," : "", length, sw_direction_name(way));
    }
    return words;
}

/* The first tile of a gap in the wall of her room. */
static bool is_opening(const sw_view *view, sw_point at)
{
    const sw_room *room = sw_view_room(view, sw_view_tile(view, sw_view_status(view)->at).room);
    if (!room || !is_floor(view, at) || sw_rect_holds(room->area, at))
        return false;
    for (sw_direction way = 0; way <= SW_WEST; way++) {
        const sw_point before =
            sw_step(at, way == SW_NORTH || way == SW_SOUTH ? SW_WEST : SW_NORTH);
        if (sw_rect_holds(room->area, sw_step(at, way)))
            return !is_floor(view, before) || !sw_rect_holds(room->area, sw_step(before, way));
    }
    return false;
}

static bool describe_exit(const sw_view *view, sw_point at, sw_spoken_text *words)
{
    const sw_thing *thing;
    for (int i = 0; (thing = sw_view_thing_at(view, at, i)) != NULL; i++) {
        const sw_class class_ = sw_kind_class(thing->kind);
        if (class_ == SW_WAY_DOWN || (class_ == SW_DOOR && (thing->lit || is_opening(view, at)))) {
            *words = sw_describe_thing(view, thing);
            return true;
        }
    }
    if (!is_opening(view, at))
        return false;
    *words = (sw_spoken_text){"opening, "};
    sw_add_spoken(words, "%s", sw_describe_position(view, at).text);
    return true;
}

static bool exit_item(const void *view, int index, sw_list_item *item)
{
    const sw_status *status = sw_view_status(view);
    sw_spoken_text words;
    for (int y = 0; y < status->height; y++)
        for (int x = 0; x < status->width; x++)
            if (describe_exit(view, (sw_point){x, y}, &words) && index-- == 0)
                return fill(item, words);
    return index == 0 && fill(item, describe_straight_lines(view));
}

void sw_list_exits(sw_session *session)
{
    show(session, "Exits", exit_item, NULL);
}

/* The four steps, the wait, any leaps, and every use of each tool. False after the last. */
static bool nth_move(const sw_session *session, int index, sw_command *command)
{
    const sw_view *view = sw_session_view(session);
    const int moves = SW_DIRECTIONS + 1 + (sw_view_status(view)->leaps ? SW_DIRECTIONS : 0);
    const bool leaps = index > SW_DIRECTIONS;
    *command = (sw_command){leaps ? SW_COMMAND_LEAP : SW_COMMAND_STEP,
                            .direction = (sw_direction)((index - leaps) % SW_DIRECTIONS)};
    command->type = index == SW_DIRECTIONS ? SW_COMMAND_WAIT : command->type;
    index -= moves;
    for (sw_key_action key = SW_ACTION_TOOL_1; index >= 0 && sw_tool_for(session, key); key++) {
        *command = sw_nth_use(view, sw_tool_for(session, key), index);
        index -= sw_count_uses(view, command->kind);
    }
    return index < 0;
}

static bool forecast_item(const void *context, int index, sw_list_item *item)
{
    const sw_session *session = context;
    const sw_view *view = sw_session_view(session);
    sw_command command;
    if (!nth_move(session, index, &command))
        return false;
    snprintf(item->label, sizeof item->label, "%.60s", sw_describe_move(view, command).text);
    return fill(item, sw_describe_forecast(sw_shown_forecast(session->terminal, view, command)));
}

void sw_list_forecast(sw_session *session)
{
    sw_list list = sw_session_menu(session, "If you go", forecast_item, session);
    list.is_menu = false;
    sw_list_run(session->terminal, &list);
}

static bool status_item(const void *view, int index, sw_list_item *item)
{
    return index == 0 && fill(item, sw_describe_status(view));
}

void sw_list_status(sw_session *session)
{
    show(session, "Status", status_item, NULL);
}
