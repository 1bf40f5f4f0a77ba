/* A game: commands in, events and a view out. The library does no I/O and has no global state. */
#ifndef SOFTWIND_GAME_H
#define SOFTWIND_GAME_H

#include <stdbool.h>
#include <stdint.h>

#include "softwind/command.h"
#include "softwind/content.h"
#include "softwind/errors.h"
#include "softwind/event.h"
#include "softwind/records.h"
#include "softwind/view.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct sw_game sw_game;

/* How a practice game words its announcements for this player; see softwind-level(5). */
typedef struct sw_wording {
    bool by_ear; /* she uses a screen reader */
    /* Names the key of an action such as "look", or returns NULL for the level's own word. The name
     * need last only until the next call. May be NULL. */
    const char *(*name_key)(const char *action, void *context);
    void *context; /* it must outlive the game, and any copy of it */
} sw_wording;

/* All zero is an ordinary run with seed 0. */
typedef struct sw_setup {
    uint64_t seed;
    int depth;                  /* to start at; 0 is the first */
    const sw_source *level;     /* a level file to start in, or NULL */
    bool developer;             /* the view shows everything, and the developer's commands work */
    bool practice;              /* a defeat only restarts the room */
    bool one_fight;             /* the run is one generated fight of that depth, for measuring */
    const sw_kind *princess;    /* a kind of the player's class, or NULL for the first */
    const sw_kind *const *pack; /* loot that she also starts with, NULL-ended; or NULL */
    const char *wing;  /* the id of a wing to start in, or NULL; depth 0 is then its first */
    const char *shape; /* with one_fight, the id of its room's shape; or NULL */
    int edicts;        /* how many of the content's edicts are in force */
    sw_wording wording;
} sw_setup;

/* Returns NULL and fills `errors` if the setup is wrong. The caller frees any other result. */
sw_game *sw_game_new(const sw_content *content, sw_setup setup, sw_errors *errors);
void sw_game_free(sw_game *game);

/* A game that goes on exactly as this one would, for undo or a search. It has no listeners. NULL if
 * there is no memory or a listener is calling. The caller frees any other result. */
sw_game *sw_game_copy(const sw_game *game);

/* Runs one command, until the player must decide again. Refused from inside a listener. */
sw_answer sw_game_submit(sw_game *game, sw_command command);

/* The same pointer for the life of the game. */
const sw_view *sw_game_view(const sw_game *game);

/* Calls `listener` for each later event of `type`, in order, seen by the player or not.
 * False if there is no room for another listener; there is room for at least eight. */
bool sw_game_subscribe(sw_game *game, sw_event_type type, sw_listener *listener, void *context);

/* Checks all that must hold between commands, and adds what does not to `errors`. */
bool sw_game_check(const sw_game *game, sw_errors *errors);

/* Checks a level file as sw_game_new does, and also that its way down can be reached; or, for an
 * etude, that it can be solved, in exactly its par. */
bool sw_level_check(const sw_content *content, sw_source level, sw_errors *errors);

/* Adds a line for each thing in a level file that loads but is probably a mistake, such as a barred
 * way down that nothing unbars. It adds none if the file does not load. */
void sw_level_warnings(const sw_content *content, sw_source level, sw_errors *warnings);

/* The same for the generated depths and the set pieces. It makes a few levels at every depth. */
void sw_dungeon_warnings(const sw_content *content, sw_errors *warnings);

#ifdef __cplusplus
}
#endif

#endif
