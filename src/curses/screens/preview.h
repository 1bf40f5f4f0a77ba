/* The preview: one move at a time is shown on the map, until she makes it or leaves. Aiming a tool
 * is a preview of its use. */
#ifndef SW_SCREENS_PREVIEW_H
#define SW_SCREENS_PREVIEW_H

#include "curses/screens/session.h"

/* These start by asking which step, or which leap. */
void sw_preview_moves(sw_session *session);
void sw_preview_leaps(sw_session *session);

/* Starts on its first target. If it cannot be used now, this only says why. */
void sw_preview_use(sw_session *session, const sw_kind *kind);

/* If the latest click was on a row of the forecast pane, starts on that move. */
void sw_preview_clicked_row(sw_session *session);

/* Starts on the move to a tile: a wait for her own, or a step or leap onto one with nothing to look
 * at. Returns false at once for any other tile. */
bool sw_preview_tile(sw_session *session, sw_point at);

#endif
