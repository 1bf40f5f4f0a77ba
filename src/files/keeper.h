/* Keeps one run safe on disk, from its first turn to its score. Nothing here stops play: a failure
 * is put into `trouble`, and tried again. Only sw_keeper_save waits for the disk. */
#ifndef SW_FILES_KEEPER_H
#define SW_FILES_KEEPER_H

#include "files/resume.h"

/* How much the keeper would like sw_keeper_save to be called. */
typedef enum sw_urgency {
    SW_NO_NEED,
    SW_AT_A_PAUSE,
    SW_UNLESS_BUSY,
    SW_AT_ONCE, /* the journal is nearing the largest file that can be read */
} sw_urgency;

typedef struct sw_keeper {
    sw_slot slot;
    sw_kept_run run; /* borrowed */
    uint64_t stamp;
    int journal;      /* or -1, and then turns are at risk */
    uint64_t drafted; /* commands in the newest snapshot of any sort */
    uint64_t saved;   /* and in the one that has reached the disk, if `durable` */
    bool durable;
    bool ours;    /* whatever is in the slot is this run's, or may be overwritten */
    bool scored;  /* the run is over, and its score and record have been written */
    char *screen; /* the last one, once the run is over */
    char trouble[160];
} sw_keeper;

/* Touches nothing. The arguments are as for sw_slot_init. */
void sw_keeper_init(sw_keeper *keeper, const char *home, const char *name);
void sw_keeper_close(sw_keeper *keeper);

/* Starts keeping a new run, in place of any that the slot held. */
void sw_keeper_begin(sw_keeper *keeper, sw_game *game, const sw_materials *materials);
void sw_keeper_adopt(sw_keeper *keeper, const sw_resumed *resumed);

/* Call it for each command that is done, before its result is shown. */
void sw_keeper_note(sw_keeper *keeper, sw_command command);

/* Call it when the run is over, before that is shown. It takes `screen`, which may be NULL. */
void sw_keeper_end(sw_keeper *keeper, char *screen);

sw_urgency sw_keeper_urgency(const sw_keeper *keeper);

/* Puts all that is not yet safe from a power cut onto the disk, and says whether it could. */
bool sw_keeper_save(sw_keeper *keeper);

/* Whether exiting now would lose turns. */
bool sw_keeper_at_risk(const sw_keeper *keeper);

/* What the trouble would cost if the program exited now, as a clause. */
const char *sw_keeper_loss(const sw_keeper *keeper);

#endif
