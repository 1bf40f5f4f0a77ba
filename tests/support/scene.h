/* Rules as small drawn maps. A test has one current game, which these functions act on. */
#ifndef SW_SUPPORT_SCENE_H
#define SW_SUPPORT_SCENE_H

#include "bots/bot.h"
#include "game/state.h"
#include "support/suite.h"

#define assert_map(drawing) assert_string_equal(map_now(), drawing)
#define assert_said(words) assert_has(said(), words)

/* Borrows `text`, under the name "test.ini". */
sw_source source_of(const char *text);

/* The built-in content and the dummies of scene.c, unless with_data has laid more over them. */
const sw_content *content(void);
void with_data(const char *text);
const sw_kind *kind_of(sw_class class_, const char *id);

/* Starts a game in a drawing, one row to a line. A line with " = " or "[" is copied into the level
 * file as it stands, and scene.c has letters for the usual monsters and things. */
sw_game *given(const char *drawing);
sw_game *given_with(sw_setup setup, const char *drawing);
sw_game *start(sw_setup setup);

/* Makes `game` the current one, to be freed with the test. */
sw_game *adopt(sw_game *game);

/* Saves the current game, and makes what loads from that the current one. */
sw_game *reload(void);

sw_world *world(void);
const sw_view *view(void);
const sw_status *status(void);
sw_object *her(void);

/* The oldest of its class, the uppermost on a tile, and as she sees it. These fail if there is
 * none. */
sw_object *the(sw_class class_);
sw_object *object_at(int x, int y);
const sw_thing *thing_at(int x, int y);
int count_of(sw_class class_);
sw_point where(const sw_object *object);

/* Commands parted by commas, each with an optional count: "3 east, wait". All must be done, and
 * the invariants must hold after each. */
void play(const char *commands);
sw_answer submit(const char *command);
void assert_sound(void);

/* What the latest `play` or `submit` caused: the crawl's lines, and the events' names with a space
 * after each. */
const char *said(void);
const char *heard(void);

/* The truth, drawn in the letters of `given`, without announcers. */
const char *map_now(void);

/* Lasts as long as the test or the seed. */
sw_bot *hire(sw_skill skill, uint64_t seed);

/* Gives her an item, as if she had found it. */
void carry(const char *id);

/* Gives her some of every sort of item, as if she had found them. */
void equip_at_random(sw_random *random);

/* A command that a player with no plan might give. */
sw_command random_command(sw_random *random);

#endif
