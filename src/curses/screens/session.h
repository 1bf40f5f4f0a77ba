/* One game on one terminal: what every screen of play shares. */
#ifndef SW_SCREENS_SESSION_H
#define SW_SCREENS_SESSION_H

#include "curses/panes/frame.h"
#include "files/keeper.h"
#include "softwind/game.h"

enum { SW_TRACE_LINES = 256 };

/* The latest events, for developer mode. */
typedef struct sw_trace {
    char lines[SW_TRACE_LINES][160];
    int total;
} sw_trace;

typedef struct sw_session {
    sw_terminal *terminal;
    const sw_content *content;
    sw_game *game;
    sw_keeper *keeper; /* or NULL if this game is not saved */
    bool leaving;      /* for the title screen */
    bool warned;       /* that exiting would lose turns */
    sw_camera camera;
    const char *notice; /* shown on the last row until the next key; or NULL */
    sw_trace trace;
} sw_session;

/* The game listens through the session, which must stay where it is. */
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

/* Submits a command. It asks any question that the game has, and shows any refusal. */
bool sw_session_submit(sw_session *session, sw_command command);

/* Draws the frame as in play, and returns where the cursor belongs. */
sw_point sw_session_draw(sw_session *session);

/* The same, for a list. */
void sw_session_backdrop(void *session);

/* Puts a question on the last row of what `draw`, unless NULL, draws. Only y is yes, and no
 * movement key is. */
bool sw_ask_yes(sw_terminal *terminal, const char *question, void (*draw)(void *), void *backdrop);

#endif
