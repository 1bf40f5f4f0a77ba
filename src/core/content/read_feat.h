/* Reads the [feat] sections of data. */
#ifndef SW_CONTENT_READ_FEAT_H
#define SW_CONTENT_READ_FEAT_H

#include "content/content.h"

extern const sw_field sw_feat_fields[];

/* Finds or adds the feat that a section names. NULL, having reported it, if there are too many. */
sw_feat *sw_declare_feat(sw_content *content, const sw_section *section, const sw_reading *reading);

/* Reports each feat that asks for nothing. */
void sw_feats_finish(const sw_content *content, sw_reading *reading);

#endif
