#include "files/profile_store.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "files/profile_text.h"
#include "files/score_folder.h"
#include "files/score_table.h"
#include "files/state_folder.h"

enum { COPIES = 2, LOCK_MILLISECONDS = 500 };

static const char *const copy_names[COPIES] = {"profile", "copy"};

void sw_profile_store_init(sw_profile_store *store, const char *state_dir, const char *name)
{
    *store = (sw_profile_store){.name = name};
    sw_find_state_dir(&store->state_dir, state_dir);
    store->folder = sw_state_entry(store->state_dir.text, SW_STATE_PROFILES, name);
}

void sw_profile_store_close(sw_profile_store *store)
{
    sw_profile_free(&store->profile);
    store->loaded = false;
}

static sw_path path_of(const sw_profile_store *store, const char *file)
{
    sw_path path;
    sw_join_path(&path, store->folder.text, file, "");
    return path;
}

static bool fail(sw_profile_store *store, const char *cause)
{
    snprintf(store->error, sizeof store->error, "%s", cause);
    return false;
}

typedef enum copy_state { WHOLE, ABSENT, DAMAGED, UNREADABLE } copy_state;

static copy_state merge_copy(sw_profile_store *store, const char *file)
{
    sw_errors errors = {0};
    sw_bytes bytes;
    if (!sw_read_file(path_of(store, file).text, &bytes)) {
        if (errno == ENOENT || errno == ENOTDIR || errno == EFBIG)
            return errno == EFBIG ? DAMAGED : ABSENT;
        fail(store, strerror(errno));
        return UNREADABLE;
    }
    const sw_profile_fault fault =
        sw_profile_from_text((sw_source){NULL, bytes.data, bytes.size}, &store->profile, &errors);
    free(bytes.data);
    if (fault != SW_PROFILE_NEWER)
        return fault == SW_PROFILE_WHOLE ? WHOLE : DAMAGED;
    fail(store, errors.lines[0]);
    return UNREADABLE;
}

/* Counts the copies in each state. */
typedef struct survey {
    copy_state states[COPIES];
    int counts[UNREADABLE + 1];
} survey;

static survey merge_copies(sw_profile_store *store)
{
    survey found = {.counts = {0}};
    for (int i = 0; i < COPIES; i++) {
        found.states[i] = merge_copy(store, copy_names[i]);
        found.counts[found.states[i]]++;
    }
    return found;
}

static void count_scores(sw_profile_store *store)
{
    sw_score_index index = sw_scores_read(store->state_dir.text, &(sw_errors){0});
    const sw_score_table latest_first =
        sw_score_table_of(&index, (sw_table_query){SW_TABLE_RECENT, .name = store->name});
    for (size_t i = latest_first.count; i > 0; i--) {
        const sw_score score = sw_score_at(&index, latest_first.rows[i - 1].place);
        sw_profile_count_run(&store->profile, &score);
    }
    free(latest_first.rows);
    sw_score_index_free(&index);
}

sw_profile *sw_stored_profile(sw_profile_store *store)
{
    if (store->loaded)
        return &store->profile;
    store->loaded = true;
    const survey found = merge_copies(store);
    store->profile.changed = found.counts[DAMAGED] || (found.counts[WHOLE] && found.counts[ABSENT]);
    store->unreadable = found.counts[UNREADABLE] > 0;
    if (!found.counts[WHOLE])
        count_scores(store);
    if (found.counts[DAMAGED])
        sw_profile_store_save(store);
    return &store->profile;
}

/* Another game holds the lock only while it saves. */
static int take_lock(sw_profile_store *store)
{
    sw_lock_report report = {0};
    int lock = -1;
    if (sw_make_folders(store->folder.text))
        lock = sw_lock_within(path_of(store, "lock").text, LOCK_MILLISECONDS, &report);
    if (lock < 0)
        fail(store, report.holder ? "another game is saving it" : strerror(errno));
    return lock;
}

static bool set_damaged_aside(sw_profile_store *store, const survey *found)
{
    for (int i = 0; i < COPIES; i++) {
        sw_path kept_as;
        if (found->states[i] != DAMAGED)
            continue;
        if (!sw_set_aside(path_of(store, copy_names[i]).text, &kept_as))
            return fail(store, strerror(errno));
        snprintf(store->damage, sizeof store->damage,
                 "A file of the profile was damaged, and is kept as %.40s. %s",
                 strrchr(kept_as.text, '/') + 1,
                 found->counts[WHOLE] ? "Its other copy is whole, so nothing is lost."
                                      : "The totals have been counted again from the scores, but "
                                        "the book, the feats and the etudes start afresh.");
    }
    return true;
}

/* Each copy is replaced in one step, so a failure leaves it as it was. */
static bool write_copies(sw_profile_store *store)
{
    const sw_path unfinished = path_of(store, "unfinished");
    char *text = sw_profile_to_text(&store->profile);
    bool written = text != NULL;
    errno = ENOMEM;
    for (int i = 0; i < COPIES && written; i++)
        written = sw_write_file(unfinished.text, text, SW_SYNC) &&
                  rename(unfinished.text, path_of(store, copy_names[i]).text) == 0;
    written = (written && sw_sync_path(store->folder.text)) || fail(store, strerror(errno));
    free(text);
    return written;
}

bool sw_profile_store_save(sw_profile_store *store)
{
    if (!store->profile.changed)
        return true;
    *store->error = '\0';
    const int lock = take_lock(store);
    if (lock < 0)
        return false;
    const survey found = merge_copies(store);
    const bool saved =
        !found.counts[UNREADABLE] && set_damaged_aside(store, &found) && write_copies(store);
    close(lock);
    store->profile.changed = !saved;
    return saved;
}

int sw_etude_best(sw_profile_store *store, const char *id)
{
    return sw_profile_get(sw_stored_profile(store), SW_ETUDE_SOLVED, id);
}

bool sw_record_etude(sw_profile_store *store, const char *id, int moves)
{
    return sw_profile_note(sw_stored_profile(store), SW_ETUDE_SOLVED, id, moves)
               ? sw_profile_store_save(store)
               : fail(store, "it has no room for another etude");
}
