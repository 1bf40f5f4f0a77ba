#include "files/autosave.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "files/daily.h"
#include "files/end_marker.h"

/* All are counts of commands. Resuming never has to replay more than DRAFT_EVERY. */
enum {
    SAVE_WHEN_IDLE_AFTER = 100,
    SAVE_SOON_AFTER = 1000,
    SAVE_NOW_AFTER = 50000,
    DRAFT_EVERY = 200
};

void sw_autosave_init(sw_autosave *autosave, const char *state_dir, const char *name)
{
    *autosave = (sw_autosave){.journal = -1};
    sw_slot_init(&autosave->slot, state_dir, name);
}

static void close_journal(sw_autosave *autosave)
{
    if (autosave->journal >= 0)
        sw_close(autosave->journal, false);
    autosave->journal = -1;
}

void sw_autosave_close(sw_autosave *autosave)
{
    close_journal(autosave);
    sw_slot_unlock(&autosave->slot);
    free(autosave->screen);
    autosave->screen = NULL;
}

static bool set_error(sw_autosave *autosave, const char *cause)
{
    snprintf(autosave->error, sizeof autosave->error, "%s", cause);
    return false;
}

/* Passes on the result of a call that leaves its cause in errno. */
static bool check_errno(sw_autosave *autosave, bool done)
{
    return done || set_error(autosave, strerror(errno));
}

/* Takes the lock, and clears away the run before. A folder that was unusable at the start may turn
 * out to hold another run, which must not be overwritten. */
static bool claim_slot(sw_autosave *autosave)
{
    sw_slot *slot = &autosave->slot;
    autosave->owns_slot &= sw_is_linked(slot->lock);
    if (!sw_slot_lock(slot, 0))
        return set_error(autosave, slot->lock_report.holder ? "another game is using this name"
                                                            : strerror(errno));
    autosave->owns_slot = autosave->owns_slot || !sw_slot_has_other_run(slot, autosave->run.id);
    if (!autosave->owns_slot)
        return set_error(autosave, "the folder holds another run");
    autosave->must_clear_slot =
        autosave->must_clear_slot && !check_errno(autosave, sw_slot_clear(slot));
    return !autosave->must_clear_slot;
}

static bool open_journal(sw_autosave *autosave, off_t kept)
{
    close_journal(autosave);
    autosave->journal =
        sw_journal_open(sw_slot_path(&autosave->slot, SW_JOURNAL).text, &autosave->run, kept);
    return check_errno(autosave, autosave->journal >= 0);
}

static bool write_temporary(sw_autosave *autosave, sw_sync_mode sync_mode)
{
    char *text = sw_run_save(&autosave->run);
    errno = ENOMEM;
    const bool written = check_errno(
        autosave,
        text && sw_write_file(sw_slot_path(&autosave->slot, SW_UNFINISHED).text, text, sync_mode));
    free(text);
    return written;
}

static bool write_draft(sw_autosave *autosave)
{
    autosave->drafted = autosave->run.commands;
    return write_temporary(autosave, SW_NO_SYNC) &&
           check_errno(autosave, sw_slot_move(&autosave->slot, SW_UNFINISHED, SW_DRAFT));
}

/* Sets aside those from `first` to `last` that are waiting for it. */
static bool set_aside(sw_autosave *autosave, sw_run_file first, sw_run_file last)
{
    for (sw_run_file file = first; file <= last; file++) {
        sw_path kept_as;
        if (!autosave->set_aside[file])
            continue;
        if (!sw_slot_set_aside(&autosave->slot, file, &kept_as))
            return false;
        autosave->set_aside[file] = false;
        if (file >= SW_PREVIOUS_JOURNAL)
            autosave->journal_kept_as = kept_as;
    }
    return true;
}

/* After each of these steps the files still restore the current turn, so being killed between them
 * loses nothing. */
static bool write_snapshot(sw_autosave *autosave)
{
    const sw_slot *slot = &autosave->slot;
    if (!write_temporary(autosave, SW_SYNC) ||
        !check_errno(autosave, set_aside(autosave, SW_DRAFT, SW_PREVIOUS) &&
                                   sw_slot_move(slot, SW_SNAPSHOT, SW_PREVIOUS) &&
                                   sw_slot_move(slot, SW_UNFINISHED, SW_SNAPSHOT) &&
                                   sw_slot_remove(slot, SW_DRAFT) &&
                                   sw_sync_path(slot->folder.text) &&
                                   set_aside(autosave, SW_PREVIOUS_JOURNAL, SW_JOURNAL) &&
                                   sw_slot_move(slot, SW_JOURNAL, SW_PREVIOUS_JOURNAL)))
        return false;
    autosave->saved = autosave->drafted = autosave->run.commands;
    autosave->durable = true;
    if (!open_journal(autosave, 0))
        return false;
    sw_results_reserve(slot);
    return true;
}

static void reset_for_run(sw_autosave *autosave, sw_saved_run run)
{
    close_journal(autosave);
    free(autosave->screen);
    *autosave = (sw_autosave){.slot = autosave->slot,
                              .run = run,
                              .results_pending = autosave->results_pending,
                              .counted_until = sw_now(),
                              .journal = -1,
                              .drafted = run.commands,
                              .saved = run.commands,
                              .owns_slot = sw_is_linked(autosave->slot.lock)};
}

void sw_autosave_begin_attempt(sw_autosave *autosave, sw_game *game, const sw_assets *assets,
                               sw_attempt daily)
{
    reset_for_run(autosave,
                  (sw_saved_run){sw_fresh_run_id(), game, .assets = assets, .daily = daily});
    if (daily.secret)
        sw_daily_withhold(&autosave->slot, autosave->run.id);
    autosave->must_clear_slot = true;
    if (claim_slot(autosave) && write_draft(autosave) && open_journal(autosave, 0))
        sw_results_reserve(&autosave->slot);
}

/* A file is set aside only when a new snapshot is ready to take its place. Until then nothing is
 * journalled. */
void sw_autosave_resume(sw_autosave *autosave, const sw_resumed *resumed)
{
    bool needs_snapshot = resumed->moved;
    reset_for_run(autosave, resumed->run);
    for (sw_run_file file = 0; file < SW_RUN_FILES; file++) {
        autosave->set_aside[file] = resumed->set_aside[file];
        needs_snapshot |= resumed->set_aside[file];
    }
    autosave->durable = resumed->current && !needs_snapshot;
    if (!claim_slot(autosave))
        return;
    if (needs_snapshot)
        write_snapshot(autosave);
    else if (open_journal(autosave, resumed->journal))
        sw_results_reserve(&autosave->slot);
}

static bool is_over(const sw_autosave *autosave)
{
    return sw_run_status(&autosave->run)->fate != SW_PLAYING;
}

bool sw_autosave_draft(sw_autosave *autosave)
{
    return claim_slot(autosave) && write_draft(autosave);
}

/* A journal whose folder has been deleted still takes writes, but they save nothing. */
void sw_autosave_log_command(sw_autosave *autosave, sw_command command)
{
    const uint64_t now = sw_now();
    autosave->run.played += now > autosave->counted_until ? now - autosave->counted_until : 0;
    autosave->counted_until = now;
    autosave->run.commands++;
    if (autosave->journal < 0)
        return;
    if (!sw_is_linked(autosave->journal) ||
        !check_errno(autosave, sw_journal_append(autosave->journal, &autosave->run, command)))
        close_journal(autosave);
    else if (autosave->run.commands - autosave->drafted >= DRAFT_EVERY)
        sw_autosave_draft(autosave);
}

/* The results show that the run is over, so it does no harm if its files cannot be removed. */
static void clear_if_done(sw_autosave *autosave)
{
    if (!autosave->scored || !autosave->dismissed)
        return;
    close_journal(autosave);
    if (autosave->owns_slot && sw_is_linked(autosave->slot.lock))
        sw_slot_clear(&autosave->slot);
}

static bool write_results(sw_autosave *autosave)
{
    const sw_slot *slot = &autosave->slot;
    autosave->scored =
        check_errno(autosave, sw_results_write(slot, &autosave->run, autosave->screen));
    if (!autosave->scored && !autosave->has_end_marker)
        autosave->has_end_marker = sw_end_marker_write(slot, &autosave->run);
    autosave->results_pending |= autosave->scored || autosave->has_end_marker;
    clear_if_done(autosave);
    return autosave->scored;
}

void sw_autosave_end(sw_autosave *autosave, char *screen)
{
    free(autosave->screen);
    autosave->screen = screen;
    autosave->durable = false;
    *autosave->error = '\0';
    write_results(autosave);
}

void sw_autosave_dismiss(sw_autosave *autosave)
{
    autosave->dismissed = true;
    clear_if_done(autosave);
}

/* A run that is over but not scored goes first, since it can still write a full morgue file. */
void sw_autosave_settle(sw_autosave *autosave)
{
    autosave->results_pending = (autosave->run.game && is_over(autosave) && !autosave->scored) ||
                                !sw_results_settle(&autosave->slot);
}

sw_save_urgency sw_autosave_urgency(const sw_autosave *autosave)
{
    const uint64_t unsaved = autosave->run.commands - autosave->saved;
    if (!autosave->run.game)
        return SW_SAVE_NOT_NEEDED;
    const bool behind = *autosave->error || !autosave->durable || autosave->results_pending;
    if (*autosave->error || is_over(autosave))
        return behind ? SW_SAVE_WHEN_IDLE : SW_SAVE_NOT_NEEDED;
    if (unsaved >= SAVE_SOON_AFTER)
        return unsaved >= SAVE_NOW_AFTER ? SW_SAVE_NOW : SW_SAVE_SOON;
    if (behind || autosave->journal < 0 || unsaved >= SAVE_WHEN_IDLE_AFTER)
        return SW_SAVE_WHEN_IDLE;
    return autosave->drafted < autosave->run.commands ? SW_DRAFT_WHEN_IDLE : SW_SAVE_NOT_NEEDED;
}

static bool flush_run(sw_autosave *autosave)
{
    const bool current = autosave->durable && !*autosave->error &&
                         (is_over(autosave) || autosave->saved == autosave->run.commands);
    if (current)
        return true;
    *autosave->error = '\0';
    if (!is_over(autosave))
        return claim_slot(autosave) && write_snapshot(autosave);
    autosave->durable = write_results(autosave) &&
                        check_errno(autosave, sw_results_sync(&autosave->slot, &autosave->run));
    return autosave->durable;
}

bool sw_autosave_flush(sw_autosave *autosave)
{
    const bool flushed = !autosave->run.game || flush_run(autosave);
    if (autosave->results_pending)
        sw_autosave_settle(autosave);
    return flushed;
}

const char *sw_autosave_describe_loss(const sw_autosave *autosave)
{
    if (!is_over(autosave))
        return sw_autosave_at_risk(autosave) ? "the latest turns are not saved"
                                             : "the journal still has every turn";
    if (autosave->scored)
        return "the run is recorded, but not safe from a power cut";
    return autosave->journal >= 0 || autosave->has_end_marker ? "the next start will record the run"
                                                              : "the run is not recorded";
}

bool sw_autosave_at_risk(const sw_autosave *autosave)
{
    return autosave->run.game && !is_over(autosave) &&
           (autosave->journal < 0 || !autosave->owns_slot) &&
           !(autosave->durable && autosave->saved == autosave->run.commands);
}
