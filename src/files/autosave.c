#include "files/autosave.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "files/lock.h"
#include "files/morgue.h"
#include "files/scores.h"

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

/* Takes the lock. A folder that was unusable at the start may turn out to hold another run, which
 * must not be overwritten. */
static bool lock_slot(sw_autosave *autosave)
{
    autosave->ours &= sw_lock_is_valid(autosave->slot.lock);
    if (!sw_slot_lock(&autosave->slot))
        return set_error(autosave, autosave->slot.holder ? "another game is using this name"
                                                         : strerror(errno));
    autosave->ours = autosave->ours || !sw_slot_has_other_run(&autosave->slot, autosave->run.id);
    return autosave->ours || set_error(autosave, "the folder holds another run");
}

static bool open_journal(sw_autosave *autosave, off_t kept)
{
    close_journal(autosave);
    autosave->journal =
        sw_journal_open(sw_slot_path(&autosave->slot, SW_JOURNAL).text,
                        (sw_journal_label){autosave->run.id.text, autosave->stamp}, kept);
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

/* After each of these steps the files still restore the current turn, so being killed between them
 * loses nothing. */
static bool write_snapshot(sw_autosave *autosave)
{
    const sw_slot *slot = &autosave->slot;
    if (!write_temporary(autosave, SW_SYNC) ||
        !check_errno(autosave, sw_slot_move(slot, SW_SNAPSHOT, SW_PREVIOUS) &&
                                   sw_slot_move(slot, SW_UNFINISHED, SW_SNAPSHOT) &&
                                   sw_slot_remove(slot, SW_DRAFT) &&
                                   sw_sync_path(slot->folder.text) &&
                                   sw_slot_move(slot, SW_JOURNAL, SW_PREVIOUS_JOURNAL)))
        return false;
    autosave->saved = autosave->drafted = autosave->run.commands;
    autosave->durable = true;
    return open_journal(autosave, 0);
}

static void reset_for_run(sw_autosave *autosave, sw_stored_run run)
{
    close_journal(autosave);
    free(autosave->screen);
    *autosave = (sw_autosave){.slot = autosave->slot,
                              .run = run,
                              .stamp = sw_content_stamp(run.assets->content),
                              .journal = -1,
                              .drafted = run.commands,
                              .saved = run.commands,
                              .ours = sw_lock_is_valid(autosave->slot.lock)};
}

void sw_autosave_begin(sw_autosave *autosave, sw_game *game, const sw_assets *assets)
{
    reset_for_run(autosave, (sw_stored_run){sw_fresh_run_id(), game, assets, 0});
    if (lock_slot(autosave) && check_errno(autosave, sw_slot_clear(&autosave->slot)) &&
        write_draft(autosave))
        open_journal(autosave, 0);
}

void sw_autosave_resume(sw_autosave *autosave, const sw_resumed *resumed)
{
    reset_for_run(autosave, resumed->run);
    autosave->durable = resumed->current;
    if (lock_slot(autosave))
        open_journal(autosave, resumed->journal);
}

void sw_autosave_log_command(sw_autosave *autosave, sw_command command)
{
    const uint64_t serial = ++autosave->run.commands;
    if (autosave->journal < 0)
        return;
    if (!check_errno(autosave, sw_journal_append(autosave->journal, serial, command)))
        close_journal(autosave);
    else if (serial - autosave->drafted >= DRAFT_EVERY && lock_slot(autosave))
        write_draft(autosave);
}

static bool is_over(const sw_autosave *autosave)
{
    return sw_run_status(&autosave->run)->fate != SW_PLAYING;
}

/* Both files are named after the run, so that writing them twice still scores it once. */
static bool write_results(sw_autosave *autosave, sw_sync_mode sync_mode)
{
    const sw_slot *slot = &autosave->slot;
    return check_errno(
        autosave,
        (!sw_run_is_scored(&autosave->run) || sw_score_write(slot, &autosave->run, sync_mode)) &&
            sw_morgue_write(slot, &autosave->run, autosave->screen, sync_mode));
}

/* If the score cannot be written, the save is kept so that the next start can score it. The run's
 * end is then in the journal, or failing that is shown by an empty "over" file. If neither can be
 * written the save is deleted, so that a death cannot be undone. */
static bool finish(sw_autosave *autosave, sw_sync_mode sync_mode)
{
    const bool locked = lock_slot(autosave);
    autosave->scored |= write_results(autosave, sync_mode);
    if (locked && (autosave->scored ||
                   (autosave->journal < 0 &&
                    !sw_write_file(sw_slot_path(&autosave->slot, SW_OVER).text, "", SW_NO_SYNC)))) {
        close_journal(autosave);
        check_errno(autosave, sw_slot_clear(&autosave->slot));
    }
    return !*autosave->error;
}

void sw_autosave_end(sw_autosave *autosave, char *screen)
{
    free(autosave->screen);
    autosave->screen = screen;
    autosave->durable = false;
    *autosave->error = '\0';
    finish(autosave, SW_NO_SYNC);
}

sw_save_urgency sw_autosave_urgency(const sw_autosave *autosave)
{
    const uint64_t unsaved = autosave->run.commands - autosave->saved;
    if (!autosave->run.game)
        return SW_SAVE_NOT_NEEDED;
    if (*autosave->error || is_over(autosave))
        return *autosave->error || !autosave->durable ? SW_SAVE_WHEN_IDLE : SW_SAVE_NOT_NEEDED;
    if (unsaved >= SAVE_SOON_AFTER)
        return unsaved >= SAVE_NOW_AFTER ? SW_SAVE_NOW : SW_SAVE_SOON;
    return !autosave->durable || unsaved >= SAVE_WHEN_IDLE_AFTER ? SW_SAVE_WHEN_IDLE
                                                                 : SW_SAVE_NOT_NEEDED;
}

bool sw_autosave_flush(sw_autosave *autosave)
{
    if (!autosave->run.game)
        return true;
    const bool current = autosave->durable && !*autosave->error &&
                         (is_over(autosave) || autosave->saved == autosave->run.commands);
    if (current)
        return true;
    *autosave->error = '\0';
    if (!is_over(autosave))
        return lock_slot(autosave) && write_snapshot(autosave);
    autosave->durable = finish(autosave, SW_SYNC) &&
                        check_errno(autosave, sw_sync_path(autosave->slot.folder.text));
    return autosave->durable;
}

const char *sw_autosave_describe_loss(const sw_autosave *autosave)
{
    if (!is_over(autosave))
        return sw_autosave_at_risk(autosave) ? "the latest turns are not saved"
                                             : "the journal still has every turn";
    if (autosave->scored)
        return "the run is recorded, but not safe from a power cut";
    return autosave->journal >= 0 || sw_slot_has(&autosave->slot, SW_OVER)
               ? "the next start will record the run"
               : "the run is not recorded";
}

bool sw_autosave_at_risk(const sw_autosave *autosave)
{
    return autosave->run.game && !is_over(autosave) && (autosave->journal < 0 || !autosave->ours) &&
           !(autosave->durable && autosave->saved == autosave->run.commands);
}
