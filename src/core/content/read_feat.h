/* Reads the [feat] sections of data. */
#ifndef SW_CONTENT_READ_FEAT_H
#define SW_CONTENT_READ_FEAT_H

#include "content/content.h"

extern const sw_field sw_feat_fields[];

/* Reports each feat that asks for nothing. */
void sw_feats_finish(const sw_content *content, sw_reading *reading);

#endif
