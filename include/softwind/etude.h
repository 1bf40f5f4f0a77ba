/* Etudes: levels with a goal and no dice, in which she must not be touched. The built-in ones are
 * level files, and a game in one is made as in any other. */
#ifndef SOFTWIND_ETUDE_H
#define SOFTWIND_ETUDE_H

#include "softwind/game.h"
#include "softwind/solution.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct sw_etude {
    sw_source level;
    char id[48]; /* does not change if the etudes are put in another order */
    char name[128], introduction[512];
    int par;
} sw_etude;

int sw_etude_count(void);

/* Numbers start from 1. If there is no such etude it reports that, and returns false. */
bool sw_builtin_etude(uint64_t number, sw_etude *etude, sw_errors *errors);

#ifdef __cplusplus
}
#endif

#endif
