#include "files/profile_runs.h"

#include "softwind/feats.h"

static int number_of(const sw_profile *profile, const sw_saved_run *run)
{
    const int counted = sw_profile_get(profile, SW_RUN_COUNTED, run->id.text);
    return counted ? counted : sw_profile_get(profile, SW_TOTAL, SW_TOTAL_RUNS) + 1;
}

bool sw_is_new_feat(sw_profile_store *store, const sw_saved_run *run, const char *feat)
{
    if (!sw_run_is_scored(run))
        return false;
    const sw_profile *profile = sw_stored_profile(store);
    const int earned_in = sw_profile_get(profile, SW_FEAT_EARNED, feat);
    return !earned_in || earned_in == number_of(profile, run);
}

static void add_kinds_met(sw_profile *profile, const sw_view *view)
{
    const sw_kind *kind;
    for (int i = 0; (kind = sw_content_kind(sw_view_content(view), i)) != NULL; i++) {
        const sw_class class_ = sw_kind_class(kind);
        if ((class_ == SW_MONSTER || class_ == SW_LOOT) && sw_view_has_met(view, kind))
            sw_profile_note(profile, class_ == SW_LOOT ? SW_LOOT_MET : SW_MONSTER_MET,
                            sw_kind_id(kind), 1);
    }
}

void sw_profile_add_run(sw_profile_store *store, const sw_slot *slot, const sw_saved_run *run)
{
    if (!run->game || sw_run_status(run)->developer)
        return;
    sw_profile *profile = sw_stored_profile(store);
    const sw_view *view = sw_game_view(run->game);
    add_kinds_met(profile, view);
    for (int i = 0; sw_view_feat(view, i).id; i++)
        if (sw_is_new_feat(store, run, sw_view_feat(view, i).id))
            sw_profile_note(profile, SW_FEAT_EARNED, sw_view_feat(view, i).id,
                            number_of(profile, run));
    if (sw_run_is_scored(run))
        sw_profile_add_feats_of_wins(store, sw_view_content(view));
    if (sw_run_is_scored(run) && sw_run_status(run)->fate != SW_PLAYING) {
        const sw_score score = sw_score_of(slot, run);
        sw_profile_count_run(profile, &score);
    }
}

void sw_profile_add_score(sw_profile_store *store, const sw_slot *slot, sw_run_id id)
{
    sw_score score;
    if (sw_score_load(slot, id, &score))
        sw_profile_count_run(sw_stored_profile(store), &score);
}

/* Which run it was is not known, so they are put down to the first. */
void sw_profile_add_feats_of_wins(sw_profile_store *store, const sw_content *content)
{
    sw_profile *profile = sw_stored_profile(store);
    const sw_facts *wins = &profile->topics[SW_PRINCESS_WINS];
    for (int winner = 0; winner < wins->count; winner++) {
        const char *id = wins->items[winner].id;
        const sw_kind *princess = sw_content_find(content, SW_PLAYER, id);
        for (int i = 0; sw_content_feat(content, i).id; i++)
            if (sw_win_earns_feat(content, i, princess, sw_profile_get(profile, SW_EDICTS_WON, id)))
                sw_profile_note(profile, SW_FEAT_EARNED, sw_content_feat(content, i).id, 1);
    }
}
