/* A risk or a reward: what a way down promises of the level behind it. */
#ifndef SW_CONTENT_CLAUSE_H
#define SW_CONTENT_CLAUSE_H

#include "base/words.h"
#include "content/spawn_list.h"

typedef enum sw_clause_type { SW_RISK, SW_REWARD } sw_clause_type;

enum { SW_MAX_CLAUSE_SIZE = 60 };

typedef struct sw_clause {
    sw_word id;
    sw_clause_type type;
    const char *says; /* its sentence of the label */
    sw_range depths;
    bool needs_risk;             /* a reward that is offered only together with a risk */
    int budget, keys, mends;     /* added to the depth's */
    int decrees, stakes, pieces; /* the depth's chances are raised to at least these */
    int wind;                    /* a percentage of the depth's */
    int light;                   /* the most that the level has */
    int bounty;                  /* extra Favour for each cleared room */
    sw_spawn_list gifts;         /* each is put in some room */
} sw_clause;

/* A clause that changes nothing. */
extern const sw_clause sw_no_clause;

#endif
