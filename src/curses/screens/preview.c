#include "curses/screens/preview.h"

#include <stdio.h>

#include "curses/panes/carried.h"
#include "curses/panes/forecast.h"
#include "curses/panes/last_row.h"
#include "curses/panes/preview.h"
#include "curses/screens/carried.h"
#include "curses/screens/look.h"
#include "curses/screens/step.h"
#include "curses/terminal/speech.h"
#include "curses/words/moves.h"
#include "files/text.h"
#include "softwind/advice.h"

typedef struct choice {
    bool chosen; /* otherwise `command` has only its type, which is a step or a leap */
    sw_command command;
    int target;       /* which use it is, as sw_nth_use counts them */
    bool lists_leaps; /* the leap key was pressed, so directions and the forecast are for leaps */
} choice;

typedef enum next_step { GO_ON, MAKE_IT, LEAVE } next_step;

static bool is_aimed(const choice *now)
{
    return now->command.type == SW_COMMAND_USE && sw_kind_is_aimed(now->command.kind);
}

static void draw_hints(const sw_session *session, const choice *now)
{
    const sw_terminal *terminal = session->terminal;
    if (is_aimed(now)) {
        sw_draw_hints(terminal, "arrows|next target|Enter|use it|Esc|keep it");
        sw_speak(terminal, "Arrows choose another target, Enter uses it, and Escape keeps it.");
    } else if (now->chosen) {
        sw_draw_move_hints(session, "Enter|or click again: do it|{steps}|another way|{wait}|wait|"
                                    "{leap}|leap|Esc|back");
        sw_speak(terminal, "Enter does it, another move previews that, and Escape goes back.");
    } else {
        sw_draw_move_hints(session, "{steps}|which way|{wait}|wait|{leap}|leap|Esc|back");
    }
}

static sw_pane_options pane_options(const sw_session *session, const choice *now, const char *title,
                                    const char *text)
{
    return (sw_pane_options){.focus =
                                 is_aimed(now) ? now->command.at : sw_session_status(session)->at,
                             .title = title,
                             .text = text,
                             .leaping = now->lists_leaps};
}

static sw_point draw_question(sw_session *session, const choice *now)
{
    const char *title = now->lists_leaps ? "Preview which leap" : "Preview which move";
    return sw_draw_panes(session->terminal, sw_session_view(session), &session->camera,
                         pane_options(session, now, title,
                                      "Press a direction, or the key to wait, leap or use a tool. "
                                      "No turn passes until you press Enter."));
}

/* The cursor rests on her target, or else where she will be. */
static sw_point draw_move(sw_session *session, const choice *now)
{
    const sw_terminal *terminal = session->terminal;
    const sw_view *view = sw_session_view(session);
    const bool spoken = terminal->screen_reader;
    sw_preview preview;
    char title[512];
    sw_view_preview(view, now->command, &preview);
    snprintf(title, sizeof title, "Preview: %.400s", sw_describe_move(view, now->command).text);
    const char *legend = spoken || !preview.forecast.possible ? "" : sw_preview_legend(terminal);
    sw_preview_text words = sw_describe_preview(view, &preview, spoken);
    sw_append(words.text, sizeof words.text, "%s",
              now->command.type == SW_COMMAND_USE
                  ? sw_view_describe_effect(view, now->command.kind).text
                  : legend);
    sw_point cursor = sw_draw_panes(terminal, view, &session->camera,
                                    pane_options(session, now, title, words.text));
    sw_point her;
    sw_draw_preview(terminal, view, &session->camera, &preview);
    if (preview.forecast.possible && !is_aimed(now) &&
        sw_camera_cell(&session->camera, preview.forecast.at, &her))
        cursor = her;
    return cursor;
}

/* The wait, step or leap that is made toward a tile, if there is one. */
static choice move_to(const sw_session *session, sw_point at)
{
    const sw_point her = sw_session_status(session)->at;
    for (sw_direction way = 0; way <= SW_WEST; way++) {
        const bool steps = sw_same_point(sw_step(her, way), at);
        if (steps || sw_same_point(sw_step(sw_step(her, way), way), at))
            return (choice){
                .chosen = true,
                .command = {steps ? SW_COMMAND_STEP : SW_COMMAND_LEAP, .direction = way}};
    }
    return (choice){.chosen = sw_same_point(her, at), .command = {.type = SW_COMMAND_WAIT}};
}

static choice use_of(const sw_session *session, const sw_kind *kind, int target)
{
    return (choice){.chosen = true,
                    .command = sw_nth_use(sw_session_view(session), kind, target),
                    .target = target};
}

static choice use_at(const sw_session *session, const sw_kind *kind, sw_point at)
{
    for (int i = sw_count_uses(sw_session_view(session), kind) - 1; i >= 0; i--)
        if (sw_same_point(use_of(session, kind, i).command.at, at))
            return use_of(session, kind, i);
    return (choice){0};
}

/* It starts on the target that the forecast advises, if it advises this item. */
static choice first_use(const sw_session *session, const sw_kind *kind)
{
    sw_command advised;
    const bool is_advised = sw_kind_is_aimed(kind) &&
                            sw_view_safest_use(sw_session_view(session), &advised) &&
                            advised.kind == kind;
    const choice use = is_advised ? use_at(session, kind, advised.at) : (choice){0};
    return use.chosen ? use : use_of(session, kind, 0);
}

/* The forecast pane is always beside the map, on the rows above the last. */
static choice clicked_row(const sw_session *session, bool leaping)
{
    const sw_terminal *terminal = session->terminal;
    const sw_point pointer = terminal->keyboard.pointer;
    const int row = pointer.y - (sw_terminal_area(terminal).max.y - SW_FORECAST_ROWS);
    choice clicked = {0};
    clicked.chosen =
        pointer.x > session->camera.area.max.x &&
        sw_forecast_row(terminal, sw_session_view(session), row, leaping, &clicked.command);
    return is_aimed(&clicked) ? use_at(session, clicked.command.kind, clicked.command.at) : clicked;
}

/* A left click on the move that is shown makes it. */
static next_step click(const sw_session *session, sw_key key, choice *now)
{
    choice clicked = clicked_row(session, now->lists_leaps);
    sw_point at;
    clicked.lists_leaps = now->lists_leaps;
    if (sw_clicked_tile(session, key, &at))
        clicked = is_aimed(now) ? use_at(session, now->command.kind, at) : move_to(session, at);
    if (!clicked.chosen)
        return LEAVE;
    const bool again = now->chosen && clicked.command.type == now->command.type &&
                       clicked.command.direction == now->command.direction &&
                       clicked.target == now->target;
    *now = clicked;
    return again && key == SW_KEY_CLICK ? MAKE_IT : GO_ON;
}

static void turn_to_next_target(const sw_session *session, bool backward, choice *now)
{
    const int count = sw_max(1, sw_count_uses(sw_session_view(session), now->command.kind));
    *now = use_of(session, now->command.kind, (now->target + (backward ? count - 1 : 1)) % count);
}

/* A step becomes the leap that goes the same way, and a leap the step. */
static void toggle_leap(choice *now)
{
    const sw_command_type type = now->command.type;
    *now = (choice){.chosen = now->chosen && (type == SW_COMMAND_STEP || type == SW_COMMAND_LEAP),
                    .command = {type == SW_COMMAND_LEAP ? SW_COMMAND_STEP : SW_COMMAND_LEAP,
                                .direction = now->command.direction},
                    .lists_leaps = type != SW_COMMAND_LEAP};
}

/* A tool's key shows its use, and then makes it. */
static next_step choose_tool(const sw_session *session, const sw_kind *tool, choice *now)
{
    if (tool && tool == now->command.kind)
        return MAKE_IT;
    if (tool)
        *now = first_use(session, tool);
    return GO_ON;
}

static next_step handle_key(const sw_session *session, sw_key key, choice *now)
{
    const sw_keymap *keymap = sw_terminal_keys(session->terminal);
    const sw_key_action action = sw_action_for_key(keymap, key);
    const bool leaps = now->lists_leaps;
    sw_direction way = SW_EAST;
    const bool points = sw_key_direction(keymap, key, &way);
    if (key == SW_KEY_ENTER)
        return now->chosen ? MAKE_IT : LEAVE;
    if (key == SW_KEY_CLICK || key == SW_KEY_RIGHT_CLICK)
        return click(session, key, now);
    if (sw_is_tool(action))
        return choose_tool(session, sw_tool_for(session, action), now);
    if (action == SW_ACTION_LEAP && !sw_session_status(session)->leap_limit)
        return choose_tool(session, sw_tool_in_place_of_leap(sw_session_view(session)), now);
    if (is_aimed(now) && (points || action == SW_ACTION_NEXT))
        turn_to_next_target(session, way == SW_NORTH || way == SW_WEST, now);
    else if (points)
        *now = (choice){.chosen = true,
                        .command = {leaps ? SW_COMMAND_LEAP : SW_COMMAND_STEP, .direction = way},
                        .lists_leaps = leaps};
    else if (action == SW_ACTION_WAIT)
        *now = (choice){.chosen = true, .command = {.type = SW_COMMAND_WAIT}};
    else if (action == SW_ACTION_LEAP)
        toggle_leap(now);
    else if (sw_key_closes(session->terminal, key, SW_ACTION_PREVIEW))
        return LEAVE;
    return GO_ON;
}

static void preview_from(sw_session *session, choice now)
{
    next_step next = GO_ON;
    while (next == GO_ON) {
        const sw_point cursor =
            now.chosen ? draw_move(session, &now) : draw_question(session, &now);
        draw_hints(session, &now);
        if (now.chosen)
            session->to_report = SW_EVENT_PREVIEWED;
        const sw_key key = sw_terminal_get_key(session->terminal, cursor);
        if (key != SW_KEY_NONE)
            next = handle_key(session, key, &now);
    }
    if (next == MAKE_IT && now.command.type == SW_COMMAND_STEP)
        sw_take_step(session, now.command.direction);
    else if (next == MAKE_IT)
        sw_session_submit(session, now.command);
}

void sw_preview_moves(sw_session *session)
{
    preview_from(session, (choice){.command = {.type = SW_COMMAND_STEP}});
}

void sw_preview_leaps(sw_session *session)
{
    preview_from(session, (choice){.command = {.type = SW_COMMAND_LEAP}, .lists_leaps = true});
}

/* A use that cannot be made is still submitted, so that the game's refusal says why. */
void sw_preview_use(sw_session *session, const sw_kind *kind)
{
    const choice first = first_use(session, kind);
    if (sw_count_uses(sw_session_view(session), kind))
        preview_from(session, first);
    else
        sw_session_submit(session, first.command);
}

void sw_preview_clicked_row(sw_session *session)
{
    const choice clicked = clicked_row(session, false);
    if (clicked.chosen)
        preview_from(session, clicked);
}

bool sw_preview_tile(sw_session *session, sw_point at)
{
    const sw_view *view = sw_session_view(session);
    const choice move = move_to(session, at);
    const bool shown = move.chosen && sw_view_forecast(view, move.command).possible &&
                       (move.command.type == SW_COMMAND_WAIT || !sw_view_thing_at(view, at, 0));
    if (shown)
        preview_from(session, move);
    return shown;
}
