/* Saves one run as it is played, from its first turn to its score. A failure is stored in `error`,
 * and the write is tried again later. No command waits for the disk. */
#ifndef SW_FILES_AUTOSAVE_H
#define SW_FILES_AUTOSAVE_H

#include "files/resume.h"

/* How soon sw_autosave_flush should be called. */
typedef enum sw_save_urgency {
    SW_SAVE_NOT_NEEDED,
    SW_DRAFT_WHEN_IDLE, /* sw_autosave_draft is enough */
    SW_SAVE_WHEN_IDLE,
    SW_SAVE_SOON,
    SW_SAVE_NOW, /* the journal is nearing the largest file that can be read */
} sw_save_urgency;

typedef struct sw_autosave {
    sw_slot slot;
    sw_saved_run run; /* borrowed */
    int journal;      /* the open file, or -1 while turns are not being saved */
    uint64_t drafted; /* commands in the newest snapshot of any sort */
    uint64_t saved;   /* commands in the synced snapshot, if `durable` */
    bool durable;
    bool owns_slot;               /* whatever is in the slot is this run's, or may be overwritten */
    bool must_clear_slot;         /* the slot has yet to be cleared of the run before */
    bool set_aside[SW_RUN_FILES]; /* files that have yet to be set aside */
    sw_path journal_kept_as;      /* where a journal was set aside, or "" */
    uint64_t counted_until;       /* the time up to which `run.played` has been added to */
    bool results_pending;         /* the slot may have end markers, or lines for the xlogfile */
    bool scored;                  /* the run is over, and its score and morgue file are written */
    bool has_end_marker;          /* they could not be, but an end marker was */
    bool dismissed;               /* she has seen the ending, so the run's files may go */
    char *screen;                 /* the final screen as text, once the run is over */
    char error[160];
} sw_autosave;

/* Does no I/O. The arguments are as for sw_slot_init. */
void sw_autosave_init(sw_autosave *autosave, const char *state_dir, const char *name);
void sw_autosave_close(sw_autosave *autosave);

/* Starts saving a new run, in place of any that the slot held. */
void sw_autosave_begin_attempt(sw_autosave *autosave, sw_game *game, const sw_assets *assets,
                               sw_attempt daily);

static inline void sw_autosave_begin(sw_autosave *autosave, sw_game *game, const sw_assets *assets)
{
    sw_autosave_begin_attempt(autosave, game, assets, (sw_attempt){0});
}

/* Takes up a loaded run. If any of its files must be set aside, this waits for the disk. */
void sw_autosave_resume(sw_autosave *autosave, const sw_resumed *resumed);

/* Call it for each command that is done, before its result is shown. */
void sw_autosave_log_command(sw_autosave *autosave, sw_command command);

/* Call it when the run is over, before that is shown. It takes ownership of `screen`, which may be
 * NULL. */
void sw_autosave_end(sw_autosave *autosave, char *screen);

/* Call it when she has seen the ending. Until then the run's files stay, so that the next start can
 * show it. */
void sw_autosave_dismiss(sw_autosave *autosave);

/* Does as sw_results_settle, or keeps trying to. */
void sw_autosave_settle(sw_autosave *autosave);

/* Writes a snapshot without waiting for the disk, so that no command would need replaying. */
bool sw_autosave_draft(sw_autosave *autosave);

sw_save_urgency sw_autosave_urgency(const sw_autosave *autosave);

/* Syncs to disk whatever a power cut could still lose. False if that fails. */
bool sw_autosave_flush(sw_autosave *autosave);

/* Whether exiting now would lose turns. */
bool sw_autosave_at_risk(const sw_autosave *autosave);

/* What would be lost if the program exited now, as a clause for an error message. */
const char *sw_autosave_describe_loss(const sw_autosave *autosave);

#endif
