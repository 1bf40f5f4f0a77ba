/* Everything that a key can do in play. The keys, the menu and the help all read this one table. */
#ifndef SW_SCREENS_BINDINGS_H
#define SW_SCREENS_BINDINGS_H

#include "curses/screens/session.h"

enum { SW_MOST_KEYS = 3 };

typedef struct sw_binding {
    sw_key keys[SW_MOST_KEYS];
    const char *help;
    void (*run)(sw_session *session); /* or NULL to submit `command` */
    sw_command command;
    bool developer;
} sw_binding;

typedef struct sw_key_text {
    char text[24];
} sw_key_text;

/* Those on offer in this mode, then NULL. */
const sw_binding *sw_binding_at(bool developer, int index);
const sw_binding *sw_binding_for(bool developer, sw_key key);

void sw_binding_run(const sw_binding *binding, sw_session *session);

/* Whether the key is one that steps, and if so which way. */
bool sw_key_direction(sw_key key, sw_direction *direction);

sw_key_text sw_key_name(sw_key key);

/* All the binding's keys: "Up k 8". */
sw_key_text sw_binding_keys(const sw_binding *binding);

#endif
