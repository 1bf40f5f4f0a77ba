/* The screens. Each runs until the player leaves it or the terminal quits. */
#ifndef SW_SCREENS_SCREENS_H
#define SW_SCREENS_SCREENS_H

#include "curses/screens/session.h"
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

/* Until the run ends, or the player leaves it. */
void sw_play(sw_session *session);

void sw_leap(sw_session *session);
void sw_explore(sw_session *session);
void sw_rest(sw_session *session);
void sw_descend_or_travel(sw_session *session);

/* Any key but `own_key` stops it. */
void sw_go_on_journey(sw_session *session, sw_goal goal, sw_key own_key);

void sw_look_around(sw_session *session);
void sw_look_at_things(sw_session *session);
void sw_show_whole_map(sw_session *session);
void sw_show_pack(sw_session *session);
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
