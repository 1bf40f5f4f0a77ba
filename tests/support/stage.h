/* One layout of a set piece in a room of its own, and the trials that it must pass there. */
#ifndef SW_SUPPORT_STAGE_H
#define SW_SUPPORT_STAGE_H

#include "game/state.h"
#include "levels/piece.h"
#include "levels/solver.h"

/* How many tiles of the wall round a piece's room could be its door. */
int stage_doors(sw_game *game, int piece);

/* Replaces the game's level with the piece in the room that a generator would give it, and walks
 * her in by one of those doors. Only `piece`, `layout` and `orientation` of the setting are read.
 * From then on her luck is the worst. */
void stage_piece(sw_game *game, sw_piece_setting setting, int door);

/* The rest need her to stand on the edge of a room with a set piece, and leave the game as it was.
 */

/* Whether the piece has given way, so that only the walk to its prize is left. */
bool piece_is_open(const sw_world *world);

/* Whether it opens within `moves` moves of any sort, whatever they cost her. */
bool opens_within(const sw_game *game, int moves);

/* Whether it opens as she walks twice round the room, either way. */
bool opens_by_lapping(sw_game *game);

/* The shortest way to the prize that stays in the room, needs no leap, angers nobody, unmasks no
 * mimic, and takes no harm but from crossing each of the spikes once while it is down. */
sw_solution win_prize(const sw_game *game);

#endif
