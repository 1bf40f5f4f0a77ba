#include "levels/itinerary.h"

/* A level's id is also the number of its random stream, and lower ones have other uses. */
enum { FIRST_BRANCHED_ID = 10000, LAST_BRANCHED_ID = 900000000 };

/* The ways down from a level are drawn from the stream this far above its own. */
enum { WAY_STREAMS = 1000000000 };

enum { COURT_STREAM = 1000 };

typedef struct wing_list {
    const sw_wing *items[SW_MAX_WINGS];
    int count;
} wing_list;

sw_level_id sw_first_level_at(int depth)
{
    return (sw_level_id)depth;
}

static sw_level_id level_below(sw_level_id level, int branch)
{
    sw_random mixer = sw_random_stream(level, (uint32_t)branch);
    return branch ? (sw_level_id)sw_roll(&mixer, FIRST_BRANCHED_ID, LAST_BRANCHED_ID) : level + 1;
}

/* A wing is taken once she has been in it, or if a fixed depth is keeping it. */
static bool is_taken(const sw_content *content, const sw_run *run, const sw_wing *wing)
{
    for (int i = 0; i < content->depth_count; i++)
        if (run->wings[i] == wing || (content->depths[i].fixed && content->depths[i].wing == wing))
            return true;
    return false;
}

/* The wings that the next depth could be. If there is none, that is the depth's own. */
static wing_list wings_below(const sw_content *content, const sw_run *run)
{
    const sw_depth *below = &content->depths[run->depth];
    wing_list open = {.items = {below->wing}};
    for (const sw_wing *wing = content->wings; wing < content->wings + content->wing_count; wing++)
        if (!below->fixed && sw_range_holds(wing->depths, run->depth + 1) &&
            !is_taken(content, run, wing))
            open.items[open.count++] = wing;
    open.count = sw_max(open.count, 1);
    return open;
}

int sw_count_ways_down(const sw_content *content, const sw_run *run)
{
    return run->depth < content->depth_count ? sw_min(wings_below(content, run).count, 2) : 1;
}

static const sw_clause *pick_clause(const sw_content *content, sw_clause_type type, bool risky,
                                    int depth, sw_random *random)
{
    const sw_clause *chosen = &sw_no_clause;
    int seen = 0;
    for (const sw_clause *clause = content->clauses;
         clause < content->clauses + content->clause_count; clause++)
        if (clause->type == type && sw_range_holds(clause->depths, depth) &&
            (type == SW_RISK ? risky : clause->needs_risk == risky) && sw_one_in(random, ++seen))
            chosen = clause;
    return chosen;
}

/* A run meets half of the households, in an order of its own. Each depth offers the next two in
 * that order, so that the same one never comes twice running. */
static const sw_household *household_below(const sw_court *court, const sw_run *run, int branch)
{
    sw_random for_run = sw_random_stream(run->seed, COURT_STREAM);
    sw_random for_level = sw_random_stream(run->seed ^ run->level, COURT_STREAM + 1);
    int order[SW_MAX_HOUSEHOLDS];
    if (!court->household_count)
        return NULL;
    sw_shuffle(&for_run, order, court->household_count);
    const int place = 2 * run->depth + (branch + sw_roll(&for_level, 0, 1)) % 2;
    return &court->households[order[place % ((court->household_count + 1) / 2)]];
}

sw_destination sw_destination_below(const sw_content *content, const sw_run *run, int branch)
{
    const wing_list open = wings_below(content, run);
    sw_random random = sw_random_stream(run->seed, WAY_STREAMS + run->level);
    int order[SW_MAX_WINGS];
    sw_shuffle(&random, order, open.count);
    sw_destination to = {run->depth + 1,
                         level_below(run->level, branch),
                         open.items[order[branch % open.count]],
                         &sw_no_clause,
                         &sw_no_clause,
                         run->edicts,
                         household_below(&content->court, run, branch)};
    /* Each branch draws after those before it, so that their terms are independent. */
    for (int i = 0; i <= branch && run->depth && open.count > 1; i++) {
        to.risk = pick_clause(content, SW_RISK, i > 0, to.depth, &random);
        to.reward = pick_clause(content, SW_REWARD, i > 0, to.depth, &random);
    }
    return to;
}

void sw_enter_destination(sw_run *run, sw_destination destination)
{
    run->depth = destination.depth;
    run->level = destination.level;
    run->wings[destination.depth - 1] = destination.wing;
}

sw_destination sw_follow_first_ways(const sw_content *content, sw_run *run, int depth)
{
    for (int i = 0; i < SW_MAX_DEPTH; i++)
        run->wings[i] = NULL;
    run->depth = 0;
    run->level = sw_first_level_at(0);
    while (run->depth + 1 < depth)
        sw_enter_destination(run, sw_destination_below(content, run, 0));
    return sw_destination_below(content, run, 0);
}

static sw_range raised(sw_range range, int by)
{
    return (sw_range){range.low + by, range.high + by};
}

static void apply(sw_depth *depth, const sw_clause *clause)
{
    depth->budget = raised(depth->budget, clause->budget);
    depth->keys = raised(depth->keys, clause->keys);
    depth->mends = sw_max(0, depth->mends + clause->mends);
    depth->decrees = sw_max(depth->decrees, clause->decrees);
    depth->stakes = sw_max(depth->stakes, clause->stakes);
    depth->pieces = sw_max(depth->pieces, clause->pieces);
    depth->wind = (depth->wind * clause->wind + 99) / 100;
    depth->place.light = sw_min(depth->place.light, clause->light);
}

/* This comes before the reward, so that a label's promise of Health stays true. */
static void apply_edicts(sw_depth *depth, const sw_edict_rules *edicts)
{
    depth->budget = raised(depth->budget, edicts->budget);
    depth->wind -= depth->wind * edicts->wind_cut / 100;
    depth->mends -= depth->mends * edicts->stairs_cut / 100;
}

sw_depth sw_settings_for(const sw_content *content, sw_destination destination)
{
    sw_depth depth = content->depths[destination.depth - 1];
    if (destination.wing != depth.wing)
        depth.place = destination.wing->place;
    apply_edicts(&depth, sw_first_edicts(content, destination.edicts));
    apply(&depth, destination.risk);
    apply(&depth, destination.reward);
    return depth;
}

void sw_label_ways_down(sw_world *world, sw_builder *builder)
{
    if (world->plan->last || world->run.depth >= world->content->depth_count)
        return;
    SW_EACH_OF (way, &world->objects, SW_WAY_DOWN) {
        const sw_destination to = sw_destination_below(world->content, &world->run, way->branch);
        char label[SW_PLACE_NAME_SIZE + SW_HOUSEHOLD_NAME_SIZE + 2 * SW_MAX_CLAUSE_SIZE + 16];
        sw_text text = sw_text_in(label, sizeof label);
        const char *name = sw_settings_for(world->content, to).place.name;
        if (!*name)
            continue;
        sw_text_printf(&text, "%s.", name);
        if (to.household && !world->content->depths[to.depth - 1].level) {
            sw_text_add(&text, " ");
            sw_fill_sentence(&text, sw_say(world->content, SW_SAY_HOUSEHOLD_BELOW),
                             (sw_blanks){.text = to.household->name});
        }
        sw_text_printf(&text, "%s%s%s%s", *to.risk->says ? " " : "", to.risk->says,
                       *to.reward->says ? " " : "", to.reward->says);
        way->label = sw_builder_note(builder, label, text.length);
    }
}
