/* Which keys do what: a preset, and the player's own choices over it. */
#ifndef SW_SETTINGS_KEYMAP_H
#define SW_SETTINGS_KEYMAP_H

#include "settings/key.h"
#include "settings/key_actions.h"
#include "softwind/geometry.h"

typedef enum sw_preset { SW_DEFAULT_KEYS, SW_VI_KEYS, SW_WASD_KEYS } sw_preset;

enum { SW_MAX_CHOSEN_KEYS = 6 };

typedef struct sw_keys {
    sw_key at[SW_MAX_CHOSEN_KEYS + 2]; /* with room for an action's `extra_keys` */
    int count;
} sw_keys;

typedef struct sw_keymap {
    bool rebound[SW_KEY_ACTIONS];
    sw_keys chosen[SW_KEY_ACTIONS]; /* the player's keys, for each rebound action */
    sw_keys keys[SW_KEY_ACTIONS];   /* in force, as of the last sw_keymap_resolve */
} sw_keymap;

/* Reads keys separated by spaces or commas, up to any comment. At a word that is not a key, or is
 * one too many, it stores that in `word` and returns false. */
bool sw_read_keys(const char *text, sw_keys *keys, sw_key_text *word);

/* Gives "Up k 8". `spell` is sw_key_name or sw_key_config_name. */
sw_key_text sw_format_keys(const sw_keys *keys, sw_key_text (*spell)(sw_key));

/* Binds the keys to the action, removing them from any other that the player bound them to. */
void sw_keymap_choose(sw_keymap *keymap, sw_key_action action, sw_keys keys);
void sw_keymap_resolve(sw_keymap *keymap, sw_preset preset);

/* The action that a key is bound to, or SW_NO_ACTION. */
sw_key_action sw_action_for_key(const sw_keymap *keymap, sw_key key);

/* The action's first key, or SW_KEY_NONE. */
sw_key sw_key_for_action(const sw_keymap *keymap, sw_key_action action);

/* The name of the action's first key, or "". */
sw_key_text sw_first_key(const sw_keymap *keymap, sw_key_action action);

/* The same, for a sentence that tells her what to press. If the action has no key, this names its
 * entry in the menu. */
sw_key_text sw_key_to_press(const sw_keymap *keymap, sw_key_action action);

/* Whether the key is an arrow or one that steps, and if so which way. */
bool sw_key_direction(const sw_keymap *keymap, sw_key key, sw_direction *direction);

#endif
