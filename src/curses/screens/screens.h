/* The screens. Each runs until the player leaves it or the terminal quits. */
#ifndef SW_SCREENS_SCREENS_H
#define SW_SCREENS_SCREENS_H

#include "curses/screens/session.h"
#include "recording/reel.h"
#include "softwind/journey.h"

/* What the player wants after the title or the end of a run. */
typedef enum sw_next {
    SW_NEXT_QUIT,
    SW_NEXT_TITLE,
    SW_NEXT_PLAY,     /* the run that there is */
    SW_NEXT_AS_ASKED, /* a new run, by the command line */
    SW_NEXT_NEW_RUN,
    SW_NEXT_DAILY,
    SW_NEXT_SCORES,
    SW_NEXT_SAME_SEED,
    SW_NEXT_LEARN
} sw_next;

sw_next sw_show_title(sw_terminal *terminal, const sw_keeper *keeper);
sw_next sw_show_damage(sw_terminal *terminal, const sw_resumed *resumed);
void sw_show_scores(sw_terminal *terminal, const sw_keeper *keeper);
sw_next sw_show_ending(sw_session *session);

/* `draw` and `backdrop` are as for a list. */
void sw_show_options(sw_terminal *terminal, void (*draw)(void *), void *backdrop);

void sw_play_reel(sw_terminal *terminal, sw_reel *reel);

/* Plays a run's recording: its last so many turns, or for 0 all of it. */
void sw_watch_run(sw_terminal *terminal, const char *home, sw_run_id run, int last_turns);

/* Until the run ends, or the player leaves it. */
void sw_play(sw_session *session);

/* The hints for play, or any notice or warning. */
void sw_draw_last_row(const sw_session *session);

void sw_perform(sw_session *session, sw_action action);

void sw_leap(sw_session *session);
void sw_explore(sw_session *session);
void sw_rest(sw_session *session);
void sw_descend_or_travel(sw_session *session);
void sw_travel_to(sw_session *session, sw_point to);
void sw_go_to_place(sw_session *session);

/* Any key stops it, but those of `own`. */
void sw_go_on_journey(sw_session *session, sw_goal goal, sw_action own);

void sw_click_on_map(sw_session *session, sw_key click);

/* If the key is a direction, steps a cursor that way within the level and returns true. */
bool sw_move_cursor(const sw_session *session, sw_key key, sw_point *at);

void sw_list_monsters(sw_session *session);
void sw_list_things(sw_session *session);
void sw_list_exits(sw_session *session);
void sw_list_forecast(sw_session *session);
void sw_list_status(sw_session *session);

void sw_look_around(sw_session *session);
void sw_look_at_things(sw_session *session);
void sw_show_whole_map(sw_session *session);
void sw_show_pack(sw_session *session);
void sw_choose_to_drop(sw_session *session);
void sw_show_book(sw_session *session);

/* If a chest that way is offering a choice, asks for it and returns true. */
bool sw_choose_at_chest(sw_session *session, sw_direction direction);

void sw_show_history(sw_session *session);
void sw_show_menu(sw_session *session);

/* Needs only the session's terminal; its game may be NULL. */
void sw_show_help(sw_session *session);

/* Lets the player move a cursor from `*at`, looking as she goes. False if she backs out. */
bool sw_pick_tile(sw_session *session, const char *hints, sw_point *at);

void sw_jump_to_depth(sw_session *session);
void sw_place_object(sw_session *session);
void sw_show_trace(sw_session *session);

/* The listener that fills a session's trace. */
void sw_trace_event(const sw_event *event, void *session);

#endif
