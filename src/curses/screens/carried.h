/* What she carries, and what it can be used on. */
#ifndef SW_SCREENS_CARRIED_H
#define SW_SCREENS_CARRIED_H

#include "curses/screens/session.h"

/* Her tools, then what she can consume, then her regalia, and then NULL. */
const sw_kind *sw_carried_kind(const sw_session *session, int index);

/* The tool that one of the tool keys stands for, or NULL if that slot is empty. */
const sw_kind *sw_tool_for(const sw_session *session, sw_key_action action);

/* How many ways there are to use it now: one for each target, or just one if it is not aimed. */
int sw_count_uses(const sw_view *view, const sw_kind *kind);

/* One of those, nearest monster first. Past the last, it is a command that will be refused. */
sw_command sw_nth_use(const sw_view *view, const sw_kind *kind, int index);

#endif
