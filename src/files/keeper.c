#include "files/keeper.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "files/lock.h"
#include "files/memoir.h"
#include "files/scores.h"

/* In commands. Replaying DRAFT_EVERY of them is the most that resuming ever has to do. */
enum { SAVE_AT_A_PAUSE = 100, SAVE_UNLESS_BUSY = 1000, SAVE_AT_ONCE = 50000, DRAFT_EVERY = 200 };

void sw_keeper_init(sw_keeper *keeper, const char *home, const char *name)
{
    *keeper = (sw_keeper){.journal = -1};
    sw_slot_init(&keeper->slot, home, name);
}

static void close_journal(sw_keeper *keeper)
{
    if (keeper->journal >= 0)
        sw_close(keeper->journal, false);
    keeper->journal = -1;
}

void sw_keeper_close(sw_keeper *keeper)
{
    close_journal(keeper);
    sw_slot_release(&keeper->slot);
    free(keeper->screen);
    keeper->screen = NULL;
}

static bool trouble(sw_keeper *keeper, const char *cause)
{
    snprintf(keeper->trouble, sizeof keeper->trouble, "%s", cause);
    return false;
}

/* Passes on the result of a call that leaves its cause in errno. */
static bool checked(sw_keeper *keeper, bool done)
{
    return done || trouble(keeper, strerror(errno));
}

/* A folder that could not be used at first may turn out to hold a run, which is left alone. */
static bool claim(sw_keeper *keeper)
{
    keeper->ours &= sw_lock_stands(keeper->slot.lock);
    if (!sw_slot_claim(&keeper->slot))
        return trouble(keeper,
                       keeper->slot.holder ? "another game is using this name" : strerror(errno));
    keeper->ours = keeper->ours || !sw_slot_has_other_run(&keeper->slot, keeper->run.id);
    return keeper->ours || trouble(keeper, "the folder holds another run");
}

static bool open_journal(sw_keeper *keeper, off_t kept)
{
    close_journal(keeper);
    keeper->journal = sw_journal_open(sw_slot_path(&keeper->slot, SW_JOURNAL).text,
                                      (sw_journal_label){keeper->run.id.text, keeper->stamp}, kept);
    return checked(keeper, keeper->journal >= 0);
}

static bool write_unfinished(sw_keeper *keeper, sw_haste haste)
{
    char *text = sw_run_save(&keeper->run);
    errno = ENOMEM;
    const bool written =
        checked(keeper, text && sw_write_file(sw_slot_path(&keeper->slot, SW_UNFINISHED).text, text,
                                              haste));
    free(text);
    return written;
}

static bool write_draft(sw_keeper *keeper)
{
    keeper->drafted = keeper->run.commands;
    return write_unfinished(keeper, SW_HASTY) &&
           checked(keeper, sw_slot_move(&keeper->slot, SW_UNFINISHED, SW_DRAFT));
}

/* At every step the files add up to the present turn, so a kill between any two loses nothing. */
static bool write_snapshot(sw_keeper *keeper)
{
    const sw_slot *slot = &keeper->slot;
    if (!write_unfinished(keeper, SW_DURABLE) ||
        !checked(keeper, sw_slot_move(slot, SW_SNAPSHOT, SW_PREVIOUS) &&
                             sw_slot_move(slot, SW_UNFINISHED, SW_SNAPSHOT) &&
                             sw_slot_remove(slot, SW_DRAFT) && sw_sync_path(slot->folder.text) &&
                             sw_slot_move(slot, SW_JOURNAL, SW_PREVIOUS_JOURNAL)))
        return false;
    keeper->saved = keeper->drafted = keeper->run.commands;
    keeper->durable = true;
    return open_journal(keeper, 0);
}

static void take_on(sw_keeper *keeper, sw_kept_run run)
{
    close_journal(keeper);
    free(keeper->screen);
    *keeper = (sw_keeper){.slot = keeper->slot,
                          .run = run,
                          .stamp = sw_content_stamp(run.materials->content),
                          .journal = -1,
                          .drafted = run.commands,
                          .saved = run.commands,
                          .ours = sw_lock_stands(keeper->slot.lock)};
}

void sw_keeper_begin(sw_keeper *keeper, sw_game *game, const sw_materials *materials)
{
    take_on(keeper, (sw_kept_run){sw_fresh_run_id(), game, materials, 0});
    if (claim(keeper) && checked(keeper, sw_slot_clear(&keeper->slot)) && write_draft(keeper))
        open_journal(keeper, 0);
}

void sw_keeper_adopt(sw_keeper *keeper, const sw_resumed *resumed)
{
    take_on(keeper, resumed->run);
    keeper->durable = resumed->current;
    if (claim(keeper))
        open_journal(keeper, resumed->journal);
}

void sw_keeper_note(sw_keeper *keeper, sw_command command)
{
    const uint64_t serial = ++keeper->run.commands;
    if (keeper->journal < 0)
        return;
    if (!checked(keeper, sw_journal_append(keeper->journal, serial, command)))
        close_journal(keeper);
    else if (serial - keeper->drafted >= DRAFT_EVERY && claim(keeper))
        write_draft(keeper);
}

static bool is_over(const sw_keeper *keeper)
{
    return sw_run_status(&keeper->run)->fate != SW_PLAYING;
}

/* Both files are named after the run, so that writing them twice still scores it once. */
static bool write_results(sw_keeper *keeper, sw_haste haste)
{
    const sw_slot *slot = &keeper->slot;
    return checked(keeper,
                   (!sw_run_is_scored(&keeper->run) || sw_score_write(slot, &keeper->run, haste)) &&
                       sw_memoir_write(slot, &keeper->run, keeper->screen, haste));
}

/* If the score cannot be written, the run is left for the next start to score, with its end in the
 * journal or failing that an empty file. With neither it goes, since a death must stand. */
static bool finish(sw_keeper *keeper, sw_haste haste)
{
    const bool claimed = claim(keeper);
    keeper->scored |= write_results(keeper, haste);
    if (claimed && (keeper->scored ||
                    (keeper->journal < 0 &&
                     !sw_write_file(sw_slot_path(&keeper->slot, SW_OVER).text, "", SW_HASTY)))) {
        close_journal(keeper);
        checked(keeper, sw_slot_clear(&keeper->slot));
    }
    return !*keeper->trouble;
}

void sw_keeper_end(sw_keeper *keeper, char *screen)
{
    free(keeper->screen);
    keeper->screen = screen;
    keeper->durable = false;
    *keeper->trouble = '\0';
    finish(keeper, SW_HASTY);
}

sw_urgency sw_keeper_urgency(const sw_keeper *keeper)
{
    const uint64_t unsaved = keeper->run.commands - keeper->saved;
    if (!keeper->run.game)
        return SW_NO_NEED;
    if (*keeper->trouble || is_over(keeper))
        return *keeper->trouble || !keeper->durable ? SW_AT_A_PAUSE : SW_NO_NEED;
    if (unsaved >= SAVE_UNLESS_BUSY)
        return unsaved >= SAVE_AT_ONCE ? SW_AT_ONCE : SW_UNLESS_BUSY;
    return !keeper->durable || unsaved >= SAVE_AT_A_PAUSE ? SW_AT_A_PAUSE : SW_NO_NEED;
}

bool sw_keeper_save(sw_keeper *keeper)
{
    if (!keeper->run.game)
        return true;
    const bool current = keeper->durable && !*keeper->trouble &&
                         (is_over(keeper) || keeper->saved == keeper->run.commands);
    if (current)
        return true;
    *keeper->trouble = '\0';
    if (!is_over(keeper))
        return claim(keeper) && write_snapshot(keeper);
    keeper->durable =
        finish(keeper, SW_DURABLE) && checked(keeper, sw_sync_path(keeper->slot.folder.text));
    return keeper->durable;
}

const char *sw_keeper_loss(const sw_keeper *keeper)
{
    if (!is_over(keeper))
        return sw_keeper_at_risk(keeper) ? "the latest turns are not saved"
                                         : "the journal still has every turn";
    if (keeper->scored)
        return "the run is recorded, but not safe from a power cut";
    return keeper->journal >= 0 || sw_slot_has(&keeper->slot, SW_OVER)
               ? "the next start will record the run"
               : "the run is not recorded";
}

bool sw_keeper_at_risk(const sw_keeper *keeper)
{
    return keeper->run.game && !is_over(keeper) && (keeper->journal < 0 || !keeper->ours) &&
           !(keeper->durable && keeper->saved == keeper->run.commands);
}
