/* How a bot fights a keeper that only one thing can fell. Few moves hurt one, so the usual search
 * would find nothing to choose between them. This one is drawn toward that thing. */
#ifndef SW_BOTS_DUEL_H
#define SW_BOTS_DUEL_H

#include "softwind/forecast.h"

enum { SW_MAX_BAITS = 16, SW_REMEMBERED_POSITIONS = 1024 };

/* Where the two of them stand, with so many turns left to search. */
typedef struct sw_duel_position {
    sw_point her, keeper;
    int turns;
    bool unlit; /* a fuse is still to be lit */
} sw_duel_position;

/* The search for one move. */
typedef struct sw_duel {
    sw_lookahead *lookahead;
    const sw_thing *keeper;
    const sw_view *view;
    sw_point her;
    int caution;                  /* in percent: how much harm in later turns counts */
    sw_point baits[SW_MAX_BAITS]; /* where the things are that can fell it, now or when set off */
    int bait_count;
    const sw_thing *rope;  /* to be trodden on while the keeper is at a bait; or NULL */
    const sw_thing *match; /* to be trodden on first, if nothing is alight yet; or NULL */
    /* Lines that reach the same position are taken to be worth the same, which is nearly true, and
     * makes a deep search affordable. */
    struct {
        sw_duel_position at;
        int value;
    } known[SW_REMEMBERED_POSITIONS];
} sw_duel;

/* Whether `keeper`, which may be NULL, is such a keeper and in her room. */
bool sw_is_duel(const sw_view *view, const sw_thing *keeper);

/* Also starts the lookahead, which it borrows. The longer it has been since a fall, the more harm
 * the bot will risk for one. */
void sw_duel_start(sw_duel *duel, sw_lookahead *lookahead, const sw_view *view,
                   const sw_thing *keeper, int turns_since_fall);

/* What a move is worth, apart from its own cost: any fall, the best of `turns` more turns, and how
 * near those bring the keeper to its next fall. */
int sw_duel_value(sw_duel *duel, sw_command command, int turns);

#endif
