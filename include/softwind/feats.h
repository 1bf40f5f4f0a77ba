/* Feats: things to try in a run. They change no rule, and the library remembers them only for the
 * length of the run. */
#ifndef SOFTWIND_FEATS_H
#define SOFTWIND_FEATS_H

#include "softwind/view.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The strings last as long as the content. */
typedef struct sw_feat_words {
    const char *id; /* NULL after the last */
    const char *name;
    const char *says; /* what earns it, in a sentence */
} sw_feat_words;

/* In the order of the data, by index from 0. */
sw_feat_words sw_content_feat(const sw_content *content, int index);

/* Whether every win by this princess, under so many edicts, earns the feat at `index`. */
bool sw_win_earns_feat(const sw_content *content, int index, const sw_kind *princess, int edicts);

/* Those that this run has earned, earliest first, by index from 0. */
sw_feat_words sw_view_feat(const sw_view *view, int index);

#ifdef __cplusplus
}
#endif

#endif
