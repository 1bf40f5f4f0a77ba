/* An edict: a harder rule for a whole run. rules/edicts.c enforces most of them. */
#ifndef SW_CONTENT_EDICT_H
#define SW_CONTENT_EDICT_H

#include "content/trait.h"
#include "softwind/content.h"

enum { SW_MAX_EDICTS = 32 };

/* Zero changes nothing, and the numbers of several edicts add up. */
typedef struct sw_edict_rules {
    sw_traits imposes; /* on every monster and all spikes */
    int budget;        /* added to each fight's */
    int wind_cut;      /* the percentage taken off each level's wind */
    int stairs_cut;    /* the percentage taken off the Health that stairs give */
    int recovery_cut;  /* the percentage taken off the rate at which her Health returns */
    int hurt_cut;      /* the percentage taken off a room's Favour if she was hurt there */
    int fine;          /* the Favour that she pays for each stake lost, as its room is cleared */
    int leap_kills;    /* how many more kills in one turn it takes to win a leap back */
    int fewer_regalia; /* taken from the most that she can wear */
    int regalia_spare; /* the Health below which regalia cannot harm a monster */
    int late_haste;  /* how much further a count drops each turn, once it is too late to be brisk */
    int ranks_close; /* the Health that monsters gain when one of them falls alone */
    int scar;        /* the Health limit that she loses in each fight in which she is hurt */
} sw_edict_rules;

typedef struct sw_edict {
    sw_word id;
    const char *name, *says;
    sw_edict_rules own;
    sw_edict_rules with_earlier; /* the sum of its own and those of the edicts before it */
} sw_edict;

extern const sw_field sw_edict_fields[];

/* Fills in each `with_earlier`, once all have been read. */
void sw_sum_edicts(sw_edict edicts[], int count);

extern const sw_edict_rules sw_no_edicts;

#endif
