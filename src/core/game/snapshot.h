/* A snapshot's envelope: the format and the caller's notes first, and the checksum last. */
#ifndef SW_GAME_SNAPSHOT_H
#define SW_GAME_SNAPSHOT_H

#include "base/text.h"
#include "softwind/save.h"

void sw_snapshot_begin(sw_text *out, const sw_entry *notes, int note_count);

/* Adds the checksum. False if the text would not read back. */
bool sw_snapshot_seal(sw_text *out);

int sw_snapshot_format(const sw_snapshot *snapshot);

/* The sections inside the envelope, then NULL. */
const sw_section *sw_snapshot_part(const sw_snapshot *snapshot, int index);

#endif
