/* The parsers of what many games share in a state folder. */
#ifndef SW_TARGETS_HOSTING_H
#define SW_TARGETS_HOSTING_H

#include "softwind/records.h"

void fuzz_scores(sw_source input);
void fuzz_score_index(sw_source input);

#endif
