#include "player/feat_progress.h"

#include <string.h>

#include "dungeon/sight.h"

enum { MAX_TALLY = 9999999 };

static void add(sw_feat_progress *progress, sw_measure measure, int amount)
{
    for (sw_span_of_play span = 0; span < SW_SPANS_OF_PLAY && amount > 0; span++)
        progress->tallies[span][measure] =
            sw_min(progress->tallies[span][measure] + amount, MAX_TALLY);
}

static void restart(sw_feat_progress *progress, sw_span_of_play span)
{
    memset(progress->tallies[span], 0, sizeof progress->tallies[span]);
}

static int stakes_kept_here(const sw_world *world)
{
    int kept = 0;
    for (const sw_fight *fight = world->progress.fights;
         fight < world->progress.fights + world->plan->room_count; fight++)
        kept += fight->stage == SW_FIGHT_CLEARED ? fight->stakes - fight->stakes_lost : 0;
    return kept;
}

void sw_begin_tally(sw_feat_progress *progress, const sw_world *world)
{
    restart(progress, SW_IN_TURN);
    progress->turn_before = world->run.turn;
    progress->favour_before = world->run.favour;
    progress->prizes_before = world->run.prizes;
    progress->stakes_before = stakes_kept_here(world);
    progress->last_harm = SW_EVENT_ANY;
    progress->fight_changed = false;
}

typedef struct counted_event {
    sw_event_type type;
    sw_measure measure;
} counted_event;

static const counted_event counted_events[] = {{SW_EVENT_WAITED, SW_MEASURE_WAITS},
                                               {SW_EVENT_LEAPT, SW_MEASURE_LEAPS},
                                               {SW_EVENT_USED, SW_MEASURE_USES},
                                               {SW_EVENT_HERDED, SW_MEASURE_KILLS},
                                               {SW_EVENT_FLINCHED, SW_MEASURE_FLINCHES},
                                               {SW_EVENT_COLLIDED, SW_MEASURE_COLLISIONS},
                                               {SW_EVENT_WASTED, SW_MEASURE_MISSES},
                                               {SW_EVENT_CLEARED, SW_MEASURE_ROOMS},
                                               {SW_EVENT_STAKE_LOST, SW_MEASURE_STAKES_LOST},
                                               {SW_EVENT_BOUGHT, SW_MEASURE_PURCHASES},
                                               {SW_EVENT_BUFFETED, SW_MEASURE_GUSTS},
                                               {SW_EVENT_DESCENDED, SW_MEASURE_DESCENTS},
                                               {SW_EVENT_WON, SW_MEASURE_WINS}};

/* A kill is of the sort of the harm that came just before it. */
static const counted_event sorts_of_kill[] = {
    {SW_EVENT_FELL, SW_MEASURE_PIT_KILLS},      {SW_EVENT_SPIKED, SW_MEASURE_SPIKE_KILLS},
    {SW_EVENT_STRUCK, SW_MEASURE_MARK_KILLS},   {SW_EVENT_SCORCHED, SW_MEASURE_FIRE_KILLS},
    {SW_EVENT_CRUSHED, SW_MEASURE_CRUSH_KILLS}, {SW_EVENT_DASHED, SW_MEASURE_WALL_KILLS},
    {SW_EVENT_HARMED, SW_MEASURE_ITEM_KILLS}};

void sw_tally_event(sw_feat_progress *progress, const sw_world *world, const sw_event *event)
{
    const bool by_her = sw_party_is(event->actor, SW_PLAYER);
    const bool to_her = sw_party_is(event->target, SW_PLAYER);
    const bool herded = event->type == SW_EVENT_HERDED; /* she is told, wherever it ends */
    for (int i = 0; i < SW_COUNT(counted_events); i++)
        if (counted_events[i].type == event->type &&
            (by_her || to_her || herded || sw_is_lit(world, event->at)))
            add(progress, counted_events[i].measure, 1);
    for (int i = 0; herded && i < SW_COUNT(sorts_of_kill); i++)
        add(progress, sorts_of_kill[i].measure, sorts_of_kill[i].type == progress->last_harm);
    if (sw_is_harm(event->type)) {
        progress->last_harm = event->type;
        add(progress, SW_MEASURE_HARM, to_her ? event->amount : 0);
    }
    add(progress, SW_MEASURE_STABS,
        event->type == SW_EVENT_DIED && by_her && progress->last_harm == SW_EVENT_HIT);
    progress->fight_changed |=
        event->type == SW_EVENT_FIGHT_BEGAN || event->type == SW_EVENT_CLEARED;
}

static int tally_for(const sw_feat_progress *progress, sw_feat_bound bound)
{
    return progress->tallies[bound.span][bound.measure];
}

/* A run from before there were feats has turns that were never counted, so it cannot show that she
 * did not do something. */
static bool is_met(const sw_feat_progress *progress, const sw_world *world, const sw_feat *feat)
{
    for (int i = 0; i < feat->at_least.count; i++)
        if (tally_for(progress, feat->at_least.items[i]) < feat->at_least.items[i].amount)
            return false;
    for (int i = 0; i < feat->at_most.count; i++)
        if (tally_for(progress, feat->at_most.items[i]) > feat->at_most.items[i].amount ||
            progress->tallies[SW_IN_RUN][SW_MEASURE_TURNS] < world->run.turn)
            return false;
    return world->run.edicts >= feat->edicts &&
           (!feat->princess || feat->princess == sw_player(world)->kind);
}

void sw_earn_feat(sw_feat_progress *progress, const sw_feat *feat)
{
    for (int i = 0; i < progress->earned_count; i++)
        if (progress->earned[i] == feat)
            return;
    progress->earned[progress->earned_count++] = feat;
}

void sw_award_feats(sw_feat_progress *progress, const sw_world *world)
{
    const sw_content *content = world->content;
    const bool descended = progress->tallies[SW_IN_TURN][SW_MEASURE_DESCENTS] > 0;
    add(progress, SW_MEASURE_TURNS, world->run.turn - progress->turn_before);
    add(progress, SW_MEASURE_FAVOUR, world->run.favour - progress->favour_before);
    add(progress, SW_MEASURE_PRIZES, world->run.prizes - progress->prizes_before);
    add(progress, SW_MEASURE_STAKES_KEPT, stakes_kept_here(world) - progress->stakes_before);
    for (const sw_feat *feat = content->feats; feat < content->feats + content->feat_count; feat++)
        if (is_met(progress, world, feat))
            sw_earn_feat(progress, feat);
    if (progress->fight_changed || descended)
        restart(progress, SW_IN_FIGHT);
    if (descended)
        restart(progress, SW_IN_LEVEL);
}
