/* The daily dungeon's files: who has tried each day's, and the secret that a server's comes from.
 */
#ifndef SW_FILES_DAILY_H
#define SW_FILES_DAILY_H

#include "files/save_slot.h"
#include "files/saved_run.h"
#include "files/siphash.h"

/* A secret is 32 hexadecimal digits, with any white space around them. */
bool sw_parse_daily_secret(const char *text, sw_hash_key *key);

/* A server's seed for a day. The secret is made if there is none. Errors name no folder, since a
 * player may be shown them. */
bool sw_secret_daily_seed(const sw_slot *slot, sw_date date, uint64_t *seed, sw_errors *errors);

bool sw_daily_was_tried(const sw_slot *slot, sw_date date);

/* Leaves the cause of a failure in errno. */
bool sw_daily_note_attempt(const sw_slot *slot, sw_date date);

/* Whether a run would give away a dungeon that others may still start. */
bool sw_is_spoiler(sw_attempt attempt);

/* A spoiler's record and recording are not shared when they are written. The first of these notes
 * such a run, and the second shares the files of those whose day is over. */
void sw_daily_withhold(const sw_slot *slot, sw_run_id id);
void sw_daily_release(const sw_slot *slot);

#endif
