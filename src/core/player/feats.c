#include "softwind/feats.h"

#include "player/knowledge.h"

static sw_feat_words words_of(const sw_feat *feat)
{
    return (sw_feat_words){feat->id.text, feat->name, feat->says};
}

sw_feat_words sw_content_feat(const sw_content *content, int index)
{
    return index >= 0 && index < content->feat_count ? words_of(&content->feats[index])
                                                     : (sw_feat_words){0};
}

sw_feat_words sw_view_feat(const sw_view *view, int index)
{
    const sw_feat_progress *progress = &view->history.feats;
    return index >= 0 && index < progress->earned_count ? words_of(progress->earned[index])
                                                        : (sw_feat_words){0};
}

bool sw_win_earns_feat(const sw_content *content, int index, const sw_kind *princess, int edicts)
{
    if (index < 0 || index >= content->feat_count)
        return false;
    const sw_feat *feat = &content->feats[index];
    return feat->at_least.count == 1 && feat->at_least.items[0].measure == SW_MEASURE_WINS &&
           feat->at_least.items[0].amount == 1 && !feat->at_most.count && edicts >= feat->edicts &&
           (!feat->princess || feat->princess == princess);
}
