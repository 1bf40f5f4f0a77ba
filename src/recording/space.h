/* Keeps a state folder's recordings within the space that its operator allows. */
#ifndef SW_RECORDING_SPACE_H
#define SW_RECORDING_SPACE_H

#include <stdint.h>

/* Deletes from a state folder's `folder` of recordings until the rest come to at most `bytes`.
 * Those of finished runs go first, and then the others, each in the order in which they were last
 * added to. */
void sw_trim_recordings(const char *folder, uint64_t bytes);

#endif
