/* What one name has done in all its runs, as a table of facts. A fact's number only ever improves,
 * so two profiles merge without loss. Kinds, feats and etudes are named by id, so a profile needs
 * no content and outlives any change to it. */
#ifndef SW_FILES_PROFILE_H
#define SW_FILES_PROFILE_H

#include "files/scores.h"

/* What a fact is about. Each line gives the id, and then the number. */
typedef enum sw_topic {
    SW_TOTAL,         /* one of the SW_TOTAL_ names; its value */
    SW_MONSTER_MET,   /* a kind; 1 */
    SW_LOOT_MET,      /* a kind; 1 */
    SW_FEAT_EARNED,   /* a feat; the number of the run that earned it */
    SW_PRINCESS_RUNS, /* a princess, as scores name her; her runs */
    SW_PRINCESS_WINS, /* the same; her wins */
    SW_EDICTS_WON,    /* the same; the most edicts under which she has won */
    SW_ETUDE_SOLVED,  /* an etude; the fewest moves in which it was solved */
    SW_KILLER,        /* a cause of death; how many runs it ended */
    SW_RUN_COUNTED,   /* a recent run; its number, from 1 */
    SW_TOPICS
} sw_topic;

#define SW_TOTAL_RUNS "runs"
#define SW_TOTAL_WINS "wins"
#define SW_TOTAL_LAST_LOSS "last-loss" /* the number of the latest run that was not won */
#define SW_TOTAL_BEST_STREAK "best-streak"
#define SW_TOTAL_BEST_SCORE "best-score"
#define SW_TOTAL_DEEPEST "deepest"
#define SW_TOTAL_LESSONS "lessons"
#define SW_TOTAL_OLD_LESSONS "old-lessons" /* those done before she last started them again */

enum { SW_MAX_FACTS = 1024, SW_MAX_FACT_ID = 120, SW_MAX_FACT_NUMBER = 999999999 };

typedef struct sw_fact {
    char id[SW_MAX_FACT_ID + 1];
    int number; /* above 0 */
} sw_fact;

/* In the order in which they were first noted. */
typedef struct sw_facts {
    sw_fact *items;
    int count; /* at most SW_MAX_FACTS */
} sw_facts;

/* All zero is an empty one. */
typedef struct sw_profile {
    sw_facts topics[SW_TOPICS];
    bool changed; /* set whenever a fact is added or improved */
} sw_profile;

void sw_profile_free(sw_profile *profile);

/* 0 if there is no such fact. */
int sw_profile_get(const sw_profile *profile, sw_topic topic, const char *id);

/* Keeps `number` if it is better than the one known: fewer for an etude, and otherwise more. False
 * if the fact cannot be kept, because its id is empty or too long, its topic is full or there is
 * no memory. */
bool sw_profile_note(sw_profile *profile, sw_topic topic, const char *id, int number);

void sw_profile_merge(sw_profile *into, const sw_profile *from);

/* Adds a finished run to the totals, unless it is one of the last few that were added. */
void sw_profile_count_run(sw_profile *profile, const sw_score *score);

/* The wins since the latest loss. */
int sw_profile_streak(const sw_profile *profile);

/* How many edicts her wins have unlocked: one more than any princess has won under, or none. */
int sw_profile_edicts_unlocked(const sw_profile *profile);

/* Her place in the lessons: how many she has passed or skipped since she last started them. It is
 * kept as the difference between two totals, so that it can go back while they only grow. */
int sw_profile_lessons_done(const sw_profile *profile);
void sw_profile_set_lessons_done(sw_profile *profile, int count);

#endif
