/* What the end screen says above its menu. */
#ifndef SW_SCREENS_ENDING_TEXT_H
#define SW_SCREENS_ENDING_TEXT_H

#include "curses/screens/session.h"
#include "softwind/edicts.h"

/* The edict that this run's win opens, or one with no id. */
sw_edict_words sw_edict_opened(const sw_session *session);

/* The table of levels is shortened so that the whole fits `room`, in columns and rows. For a screen
 * reader the table is sentences. Returns whether it was shortened. */
bool sw_write_ending_text(const sw_session *session, const sw_saving_moves *found, sw_point room,
                          char *text, size_t size);

#endif
