/* The choice of who goes down. */
#ifndef SW_SCREENS_PRINCESSES_H
#define SW_SCREENS_PRINCESSES_H

#include "curses/terminal/terminal.h"
#include "softwind/content.h"

/* In the order of the data, then NULL. */
const sw_kind *sw_nth_princess(const sw_content *content, int index);

/* Returns the princess who was chosen, or `current` if the player backed out. */
const sw_kind *sw_choose_princess(sw_terminal *terminal, const sw_content *content,
                                  const sw_kind *current);

#endif
