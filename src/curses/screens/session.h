/* One game on one terminal: the state that all the in-game screens share. */
#ifndef SW_SCREENS_SESSION_H
#define SW_SCREENS_SESSION_H

#include "curses/panes/hit_animation.h"
#include "curses/panes/layout.h"
#include "curses/screens/list.h"
#include "curses/screens/trace.h"
#include "curses/words/screen_reader.h"
#include "files/autosave.h"
#include "files/profile_store.h"
#include "recording/recorder.h"
#include "softwind/game.h"
#include "softwind/hindsight.h"
#include "softwind/journey.h"

/* Why the player has stopped a game that is not over. */
typedef enum sw_request_to_stop {
    SW_PLAYS_ON,
    SW_WANTS_TITLE,
    SW_WANTS_UNDO, /* this and the rest are only for an etude */
    SW_WANTS_RESTART,
    SW_WANTS_ETUDES,
    SW_WANTS_NEXT_ETUDE,
} sw_request_to_stop;

/* The moves made in an etude. Its owner frees `moves`. */
typedef struct sw_move_log {
    sw_command *moves;
    int count;
} sw_move_log;

typedef struct sw_session {
    sw_terminal *terminal;
    const sw_content *content;
    sw_game *game;
    sw_autosave *autosave;       /* or NULL if this game is not saved */
    const sw_recorder *recorder; /* or NULL if it is not recorded */
    sw_profile_store *profile;   /* or NULL; it is set if `autosave` is */
    sw_hindsight *hindsight;     /* of a saved run, whose manager frees it; or NULL */
    sw_command unnoted; /* the latest command, if `has_unnoted`: hindsight has yet to be told */
    bool has_unnoted;
    int feats_told;           /* how many of the run's feats have been considered for a notice */
    sw_move_log *etude_moves; /* NULL unless this is played as an etude */
    sw_request_to_stop request;
    sw_event_type to_report; /* she has looked or previewed, which a lesson may want; or 0 */
    int lessons_skipped;
    bool knows_exit_loses_turns; /* she was told so, and has not moved since */
    bool plays_unsaved;          /* she agreed to play on, and saving has not worked since */
    bool knows_rest_cost;        /* she was told it, and has only waited since */
    sw_camera camera;
    char notice[320];           /* shown on the last row until the next key */
    const char *config_warning; /* shown in place of the crawl; or NULL */
    sw_hit_animation hit_animation;
    sw_occasion occasion;
    sw_reader reader;
    sw_trace trace;
} sw_session;

/* Subscribes parts of the session to the game, so the session must not be moved afterwards. */
void sw_session_open(sw_session *session, sw_terminal *terminal, const sw_content *content,
                     sw_game *game);

static inline const sw_view *sw_session_view(const sw_session *session)
{
    return sw_game_view(session->game);
}

static inline const sw_status *sw_session_status(const sw_session *session)
{
    return sw_view_status(sw_session_view(session));
}

/* Whether an action is offered in this game. */
bool sw_session_allows(const sw_session *session, sw_key_action action);

/* Submits a command, asks for any confirmation, and shows any refusal. True if it was done and
 * may be shown. */
bool sw_session_submit(sw_session *session, sw_command command);

/* Draws the panes as in play, and returns where the cursor belongs. */
sw_point sw_session_draw(sw_session *session);

/* The same, as the `draw_backdrop` of a list. */
void sw_session_backdrop(void *session);

/* Like sw_draw_hints, but "{leap}|leap" names whatever that key does for this princess. */
void sw_draw_move_hints(const sw_session *session, const char *hints);

/* Draws the key hints for play, or any notice or warning in their place. */
void sw_draw_last_row(const sw_session *session);

/* A menu drawn over the panes. */
sw_list sw_session_menu(sw_session *session, const char *title, sw_list_source *source,
                        const void *context);

void sw_session_notify(sw_session *session, const char *format, ...) SW_PRINTF(2, 3);

/* Starts a saved run's hindsight, or tells it of the latest command. Either may take a snapshot, so
 * it is best done once the frame has been shown. Submitting a command does it first. */
void sw_session_update_hindsight(sw_session *session);

#endif
