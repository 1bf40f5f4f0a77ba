#include "curses/screens/session.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "curses/panes/carried.h"
#include "curses/panes/last_row.h"
#include "curses/screens/confirm.h"
#include "curses/screens/unsaved.h"
#include "curses/words/describe.h"
#include "files/array.h"
#include "files/profile_runs.h"
#include "softwind/feats.h"

/* On a new level the camera starts afresh, and does not scroll from where it was. */
static void reset_camera(const sw_event *event, void *context)
{
    (void)event;
    ((sw_session *)context)->camera = (sw_camera){0};
}

void sw_session_open(sw_session *session, sw_terminal *terminal, const sw_content *content,
                     sw_game *game)
{
    *session = (sw_session){.terminal = terminal, .content = content, .game = game};
    while (sw_view_feat(sw_game_view(game), session->feats_told).id)
        session->feats_told++;
    sw_game_subscribe(game, SW_EVENT_ARRIVED, reset_camera, session);
    sw_game_subscribe(game, SW_EVENT_ANY, sw_hit_animation_listen, &session->hit_animation);
    sw_game_subscribe(game, SW_EVENT_ANY, sw_occasion_listen, &session->occasion);
    if (sw_session_status(session)->developer)
        sw_game_subscribe(game, SW_EVENT_ANY, sw_trace_event, &session->trace);
}

bool sw_session_allows(const sw_session *session, sw_key_action action)
{
    if (action == SW_ACTION_SKIP)
        return sw_session_status(session)->practice;
    if (action >= SW_ACTION_UNDO && action <= SW_ACTION_HINT)
        return session->etude_moves != NULL;
    return action < sw_key_actions_end(sw_session_status(session)->developer);
}

void sw_session_notify(sw_session *session, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(session->notice, sizeof session->notice, format, arguments);
    va_end(arguments);
}

sw_point sw_session_draw(sw_session *session)
{
    const sw_point cursor =
        sw_draw_panes(session->terminal, sw_session_view(session), &session->camera,
                      (sw_pane_options){.focus = sw_session_status(session)->at,
                                        .title = session->config_warning ? "Settings" : NULL,
                                        .text = session->config_warning});
    if (!session->config_warning)
        sw_draw_occasion(session->terminal, sw_session_view(session), session->occasion);
    return cursor;
}

void sw_session_backdrop(void *session)
{
    sw_session_draw(session);
}

sw_list sw_session_menu(sw_session *session, const char *title, sw_list_source *source,
                        const void *context)
{
    return (sw_list){.title = title,
                     .source = source,
                     .context = context,
                     .draw_backdrop = sw_session_backdrop,
                     .backdrop = session,
                     .min_top = 1,
                     .sits_low = true,
                     .is_menu = true};
}

void sw_draw_move_hints(const sw_session *session, const char *hints)
{
    static const char usual[] = "{leap}|leap|";
    const sw_kind *tool = sw_tool_in_place_of_leap(sw_session_view(session));
    const char *leap = strstr(hints, usual);
    char named[32] = "";
    char changed[256];
    if (tool)
        snprintf(named, sizeof named, "{leap}|%.10s|", sw_kind_name(tool, 1));
    if (leap && !sw_session_status(session)->leap_limit) {
        snprintf(changed, sizeof changed, "%.*s%s%s", (int)(leap - hints), hints, named,
                 leap + strlen(usual));
        hints = changed;
    }
    sw_draw_hints(session->terminal, hints);
}

void sw_draw_last_row(const sw_session *session)
{
    const sw_terminal *terminal = session->terminal;
    const char *error = session->autosave ? session->autosave->error : "";
    const int unrecorded = session->recorder ? session->recorder->error : 0;
    char warning[200];
    char again[200];
    snprintf(warning, sizeof warning, "Could not %s: %s.", *error ? "save" : "add to the recording",
             *error ? error : strerror(unrecorded));
    snprintf(again, sizeof again, " %s again exits anyway.",
             sw_first_key(sw_terminal_keys(terminal), SW_ACTION_SAVE).text);
    if (*error && session->knows_exit_loses_turns)
        sw_draw_whole_notice(terminal, warning, again);
    else if (*session->notice)
        sw_draw_whole_notice(terminal, session->notice, "");
    else if (*error || unrecorded)
        sw_draw_whole_notice(terminal, warning, " Will keep trying.");
    else
        sw_draw_move_hints(session, sw_hints_for_play(sw_session_view(session)));
}

/* A key ends the animation early, and is then handled as usual. The last turn is not animated,
 * because a death must be saved before it is shown. */
static void animate(sw_session *session)
{
    sw_terminal *terminal = session->terminal;
    const sw_view *view = sw_session_view(session);
    const int frames = sw_hit_animation_frames(&session->hit_animation, view);
    if (!sw_is_set(terminal, SW_ANIMATION) || sw_is_set(terminal, SW_LEAN) ||
        terminal->screen_reader || sw_session_status(session)->fate != SW_PLAYING)
        return;
    for (int frame = 0; frame < frames && !sw_terminal_key_ready(terminal, 0); frame++) {
        const sw_point cursor = sw_session_draw(session);
        sw_hit_animation_draw(&session->hit_animation, frame, terminal, view, &session->camera);
        sw_draw_last_row(session);
        sw_terminal_show(terminal, cursor);
        sw_terminal_key_ready(terminal, sw_frame_milliseconds(frames));
    }
}

/* Returns whether the turn may be shown: it is saved, or she has agreed to play on without. */
static bool save_command(sw_session *session, sw_command command)
{
    sw_autosave *autosave = session->autosave;
    session->plays_unsaved &= sw_autosave_at_risk(autosave);
    sw_autosave_log_command(autosave, command);
    if (sw_autosave_at_risk(autosave) && !session->plays_unsaved)
        session->plays_unsaved = sw_ask_to_play_unsaved(session->terminal, autosave);
    return session->plays_unsaved || !sw_autosave_at_risk(autosave);
}

static void tell_of_new_feats(sw_session *session)
{
    sw_spoken_text words = {""};
    sw_feat_words feat;
    for (; (feat = sw_view_feat(sw_session_view(session), session->feats_told)).id;
         session->feats_told++)
        if (session->autosave && sw_is_new_feat(session->profile, &session->autosave->run, feat.id))
            sw_add_spoken(&words, "%sNew feat: %s. %s", *words.text ? " " : "", feat.name,
                          feat.says);
    if (*words.text)
        sw_session_notify(session, "%s", words.text);
}

static void show_result(sw_session *session)
{
    const sw_view *view = sw_session_view(session);
    if (sw_view_has_new_danger(view))
        sw_terminal_drop_keys(session->terminal);
    sw_reader_speak_messages(&session->reader, session->terminal, view);
    animate(session);
    tell_of_new_feats(session);
}

static bool make_room_in(sw_move_log *log)
{
    sw_command *moves = sw_room_for_one_more(log->moves, (size_t)log->count, sizeof *moves);
    log->moves = moves ? moves : log->moves;
    return moves != NULL;
}

void sw_session_update_hindsight(sw_session *session)
{
    if (session->autosave && !session->hindsight)
        session->hindsight = sw_hindsight_new(session->game);
    else if (session->hindsight && session->has_unnoted)
        sw_hindsight_note(session->hindsight, session->game, session->unnoted);
    session->has_unnoted = false;
}

bool sw_session_submit(sw_session *session, sw_command command)
{
    if (session->terminal->quitting)
        return false;
    if (session->etude_moves && !make_room_in(session->etude_moves)) {
        sw_session_notify(session, "Out of memory.");
        return false;
    }
    sw_session_update_hindsight(session);
    command.confirmed |= session->etude_moves != NULL; /* since she can undo it */
    session->hit_animation = (sw_hit_animation){0};
    session->occasion = (sw_occasion){0};
    sw_answer answer = sw_game_submit(session->game, command);
    if (answer.outcome == SW_NEEDS_CONFIRMATION &&
        sw_confirm(session->terminal, answer.reason, sw_session_backdrop, session)) {
        command.confirmed = true;
        answer = sw_game_submit(session->game, command);
    }
    session->knows_exit_loses_turns = false;
    session->knows_rest_cost &= command.type == SW_COMMAND_WAIT;
    if (answer.outcome == SW_REFUSED)
        sw_session_notify(session, "%s", answer.reason);
    session->unnoted = command;
    session->has_unnoted = answer.outcome == SW_DONE;
    if (answer.outcome != SW_DONE || (session->autosave && !save_command(session, command)))
        return false;
    if (session->etude_moves)
        session->etude_moves->moves[session->etude_moves->count++] = command;
    show_result(session);
    return true;
}
