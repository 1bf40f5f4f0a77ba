/* Keeps one name's profile on disk, in two copies. Every save first merges what is there, under a
 * lock of its own, so an etude in one game and a run in another lose nothing of each other's. */
#ifndef SW_FILES_PROFILE_STORE_H
#define SW_FILES_PROFILE_STORE_H

#include "files/profile.h"

typedef struct sw_profile_store {
    sw_path state_dir, folder;
    const char *name;
    bool loaded;
    bool unreadable;            /* loading found a file that it could not read, as `error` says */
    sw_profile profile;         /* reach it through sw_stored_profile */
    char error[SW_ERROR_SIZE];  /* why it could not be read or saved the last time, or "" */
    char damage[SW_ERROR_SIZE]; /* a sentence about a file that was set aside, or "" */
} sw_profile_store;

/* Does no I/O. The arguments are as for sw_slot_init. */
void sw_profile_store_init(sw_profile_store *store, const char *state_dir, const char *name);
void sw_profile_store_close(sw_profile_store *store);

/* Loads the profile when first called. A name that has none starts from its scores. Never NULL: if
 * the files cannot be read, the profile lasts only as long as the program. */
sw_profile *sw_stored_profile(sw_profile_store *store);

/* Saves any changes, and waits for the disk. After a failure the changes stay, for the next try. */
bool sw_profile_store_save(sw_profile_store *store);

/* The fewest moves in which an etude has been solved, or 0 if it has not been. */
int sw_etude_best(sw_profile_store *store, const char *id);

/* Notes a solution, and saves the profile. After a failure `error` says why. */
bool sw_record_etude(sw_profile_store *store, const char *id, int moves);

#endif
