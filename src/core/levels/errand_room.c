#include "levels/errand_room.h"

#include "dungeon/room.h"
#include "levels/errand_search.h"
#include "rules/errand.h"

/* Its random stream is clear of those of the levels and the kinds. */
enum { ERRAND_STREAM = 700 };

enum { TRIES = 12, LEAST_FROM_DOOR = 3, RECENT = 3 };

/* Passes over the `avoided` errands that are first in `recent`. NULL if that leaves none. */
static const sw_errand_kind *pick_errand(const sw_content *content, int depth, sw_random *random,
                                         const sw_errand_kind *const *recent, int avoided)
{
    const sw_errand_kind *below =
        depth < content->depth_count ? content->depths[depth].errand.kind : NULL;
    const sw_errand_kind *chosen = NULL;
    int total = 0;
    for (const sw_errand_kind *errand = content->errands;
         errand < content->errands + content->errand_count; errand++) {
        bool suits = errand->weight &&
                     errand->officer == content->depths[depth - 1].errand.officer &&
                     sw_range_holds(errand->depths, depth) && (!avoided || errand != below);
        for (int i = 0; i < avoided; i++)
            suits &= errand != recent[i];
        if (suits && sw_replaces_pick(random, &total, errand->weight))
            chosen = errand;
    }
    return chosen;
}

const sw_errand_kind *sw_errand_at(const sw_content *content, uint64_t seed, int depth)
{
    sw_random random = sw_random_stream(seed, ERRAND_STREAM);
    const sw_errand_kind *histories[2][RECENT] = {{NULL}}; /* officers have one of their own */
    const sw_errand_kind *errand = NULL;
    for (int above = 1; above <= depth; above++) {
        const sw_errand_choice choice = content->depths[above - 1].errand;
        const sw_errand_kind **recent =
            histories[choice.kind ? choice.kind->officer : choice.officer];
        errand = choice.kind;
        for (int avoided = RECENT; choice.any && !errand && avoided >= 0; avoided--)
            errand = pick_errand(content, above, &random, recent, avoided);
        for (int i = RECENT - 1; errand && i >= 0; i--)
            recent[i] = i ? recent[i - 1] : errand;
    }
    return errand;
}

void sw_apply_errand(sw_depth *settings, const sw_errand_kind *errand)
{
    settings->errand = (sw_errand_choice){.kind = errand};
    if (errand)
        settings->keeper = errand->goal == SW_BEAT_KEEPER ? errand->creatures.kinds[0] : NULL;
    const sw_kind *keeper = settings->keeper;
    settings->arena = keeper && keeper->arena.count ? keeper->arena.items[0] : NULL;
}

const sw_room_shape *sw_choose_errand_shape(const sw_populator *s)
{
    const sw_errand_shapes *shapes = &s->depth->errand.kind->shapes;
    if (s->depth->arena)
        return s->depth->arena;
    return shapes->count ? shapes->items[sw_roll(s->random, 0, shapes->count - 1)] : NULL;
}

/* A creature never starts beside a target, so that no errand is done by accident at once. */
static bool suits_creature(const sw_world *world, sw_point at)
{
    const sw_kind *kind = world->plan->errand->creatures.kinds[0];
    for (int eighth = 0; eighth < 8; eighth++)
        if (sw_footing_for(world, kind, sw_around(at, eighth)) == SW_TARGET)
            return false;
    return sw_room_at(world->plan, at) == world->plan->errand_room && sw_is_vacant(world, at);
}

static bool place_figures(const sw_populator *s, sw_errand_problem *problem)
{
    const sw_errand_creatures *creatures = &s->depth->errand.kind->creatures;
    for (int i = 0; i < creatures->count; i++) {
        sw_figure *figure = &problem->figures[i];
        *figure = (sw_figure){.kind = creatures->kinds[i]};
        if (sw_keeps_course(figure->kind))
            figure->course = (sw_direction)sw_roll(s->random, SW_NORTH, SW_WEST);
        if (!sw_find_tile(s->world, sw_area_of(s, s->keeper_room), suits_creature, s->random,
                          &figure->at) ||
            sw_distance(figure->at, problem->her) < LEAST_FROM_DOOR)
            return false;
        for (int other = 0; other < i; other++)
            if (sw_same_point(problem->figures[other].at, figure->at))
                return false;
    }
    return true;
}

void sw_add_errand(sw_populator *s)
{
    const sw_errand_kind *errand = s->depth->errand.kind;
    sw_point thresholds[SW_MAX_LINKS];
    sw_command first;
    if (!sw_is_herding_errand(errand) ||
        !sw_room_thresholds(s->world->plan, s->keeper_room, thresholds))
        return;
    sw_errand_problem problem = {thresholds[0], .most_moves = errand->moves.high};
    for (int tries = 0; tries < TRIES; tries++) {
        if (!place_figures(s, &problem) ||
            sw_solve_errand(s->world, &problem, &first) < errand->moves.low)
            continue;
        for (int i = 0; i < errand->creatures.count; i++)
            sw_spawn(s->world, problem.figures[i].kind, problem.figures[i].at)->mind.course =
                problem.figures[i].course;
        return;
    }
}
