/* Playing one etude, with undo and restart. */
#ifndef SW_SCREENS_ETUDE_H
#define SW_SCREENS_ETUDE_H

#include "curses/screens/next_menu.h"
#include "files/profile_store.h"
#include "softwind/etude.h"

/* What every etude is played with. */
typedef struct sw_etude_context {
    sw_terminal *terminal;
    const sw_content *content;
    sw_profile_store *profile;
    sw_errors *errors; /* any error ends the program */
} sw_etude_context;

typedef enum sw_etude_exit { SW_ETUDE_TO_TITLE, SW_ETUDE_TO_LIST, SW_ETUDE_TO_NEXT } sw_etude_exit;

/* `number` is 0 for one that is not built in; then only its level is read. */
sw_etude_exit sw_play_etude(const sw_etude_context *etudes, const sw_etude *etude, int number);

#endif
