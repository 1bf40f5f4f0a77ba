/* The targets whose input is a list of commands. The game is a developer's, in a small level with
 * one of most things, or in the lessons if the input starts with an 'L', which is then skipped. */
#ifndef SW_TARGETS_SCRIPTS_H
#define SW_TARGETS_SCRIPTS_H

#include "softwind/records.h"

/* What `softwind-tool play` reads. */
void fuzz_commands(sw_source input);

/* A journal without its checksums. A digest that is a bare '=' is filled in with the right one. */
void fuzz_journal(sw_source input);

#endif
