/* Snapshots: a whole game as text, and back. softwind-saves(5) describes the format. */
#ifndef SOFTWIND_SAVE_H
#define SOFTWIND_SAVE_H

#include "softwind/game.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The format that is written. Every earlier one is read. */
enum { SW_SAVE_FORMAT = 2 };

typedef struct sw_snapshot sw_snapshot;

typedef enum sw_snapshot_fault {
    SW_SNAPSHOT_WHOLE,
    SW_SNAPSHOT_DAMAGED,
    SW_SNAPSHOT_NEWER, /* in a format of a later release */
    SW_SNAPSHOT_NO_MEMORY,
} sw_snapshot_fault;

/* Returns the game as text that the caller frees, with the caller's own `notes` in it. NULL if
 * there is no memory, if a listener is calling, or if a note is not one line of text. */
char *sw_game_save(const sw_game *game, const sw_entry *notes, int note_count);

/* Checks the format and the checksum, which needs no content. Returns what the caller frees, or
 * NULL with the cause in `*fault` and `errors`. */
sw_snapshot *sw_snapshot_read(sw_source source, sw_snapshot_fault *fault, sw_errors *errors);
void sw_snapshot_free(sw_snapshot *snapshot);

/* The note saved under `key`, or "". It lasts as long as the snapshot. */
const char *sw_snapshot_note(const sw_snapshot *snapshot, const char *key);

/* The game as it was saved, without its listeners; in practice, its room now starts from here.
 * Returns NULL and fills `errors` if it does not fit `content`. The caller frees any other result.
 */
sw_game *sw_game_load(const sw_content *content, const sw_snapshot *snapshot, sw_errors *errors);

/* A hash of the rules' sources and the data. Where two are equal, so is the effect of a command. */
uint64_t sw_content_stamp(const sw_content *content);

#ifdef __cplusplus
}
#endif

#endif
