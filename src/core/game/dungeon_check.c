/* sw_dungeon_warnings. It asks the generator itself, and so needs no second copy of its rules. */
#include "content/warnings.h"
#include "game/state.h"
#include "levels/bar_warnings.h"
#include "levels/encounter.h"
#include "levels/errand_room.h"
#include "levels/level.h"
#include "levels/piece_warnings.h"

/* Enough to meet each errand that a depth is at all likely to have. */
enum { SEEDS_SEARCHED = 100 };

static const sw_section *section_of_depth(const sw_content *content, int depth)
{
    char number[16];
    sw_text text = sw_text_in(number, sizeof number);
    sw_text_printf(&text, "%d", depth);
    const sw_section *changed = sw_checked_section(content, "depth", number);
    return changed ? changed : content->depths[depth - 1].origin;
}

static sw_destination go_to(sw_world *world, uint64_t seed, int depth)
{
    world->run.seed = seed;
    const sw_destination to = sw_follow_first_ways(world->content, &world->run, depth);
    sw_enter_destination(&world->run, to);
    return to;
}

/* Any household may come at any depth. */
static void check_fights(sw_world *world, int depth, sw_errors *warnings)
{
    const sw_court *court = &world->content->court;
    const sw_depth *settings = &world->content->depths[depth - 1];
    sw_populator s = {
        .world = world, .to = go_to(world, 0, depth), .depth = settings, .random = &(sw_random){0}};
    const sw_household *absent = NULL;
    bool any = false;
    for (int i = 0; i < court->household_count; i++) {
        s.to.household = &court->households[i];
        if (sw_can_fill_fight(&s))
            any = true;
        else
            absent = s.to.household;
    }
    if (settings->fights.high == 0 || !absent)
        return;
    const sw_section *section = section_of_depth(world->content, depth);
    const sw_section *own =
        any ? sw_checked_section(world->content, "household", absent->id.text) : NULL;
    if (any)
        sw_warn_at(own ? own : section, warnings,
                   "depth %d has fights, but no monster to fill them when its household is '%s'",
                   depth, absent->id.text);
    else
        sw_warn_at(section, warnings,
                   "depth %d has fights, but no monster to fill them; one needs this depth in its "
                   "'depths', and a 'threat' of at most %d",
                   depth, settings->budget.high);
}

static bool has_barred_way(const sw_world *world)
{
    SW_EACH_OF (way, &world->objects, SW_WAY_DOWN)
        if (way->state == SW_BARRED)
            return true;
    return false;
}

/* The generator leaves the way down open if it cannot make a level that it can prove. */
static void check_bars(sw_game *game, uint64_t seed, int depth, sw_errors *warnings)
{
    const sw_content *content = game->world->content;
    const sw_errand_kind *errand = sw_errand_at(content, seed, depth);
    const sw_section *section = section_of_depth(content, depth);
    const sw_destination to = go_to(game->world, seed, depth);
    sw_depth settings = sw_settings_for(content, to);
    sw_apply_errand(&settings, errand);
    if (!sw_is_barred(&settings) ||
        (settings.keeper && !sw_check_keeper(content, &settings, section, warnings)))
        return;
    sw_generate_level(game->world, game->builder, to);
    if (has_barred_way(game->world))
        return;
    if (settings.keeper) {
        sw_warn_at(section, warnings,
                   "at depth %d, no level was found in which the keeper '%s' can be beaten, so the "
                   "way down is left open",
                   depth, settings.keeper->id.text);
        return;
    }
    const sw_section *own = sw_checked_section(content, "errand", errand->id.text);
    sw_warn_at(own ? own : section, warnings,
               "at depth %d, no room was found in which errand '%s' takes %d to %d moves, so the "
               "way down is left open",
               depth, errand->id.text, errand->moves.low, errand->moves.high);
}

static void check_depth(sw_game *game, int depth, sw_errors *warnings)
{
    const sw_content *content = game->world->content;
    bool tried[1 + SW_MAX_ERRANDS] = {false};
    check_fights(game->world, depth, warnings);
    for (uint64_t seed = 0; seed < SEEDS_SEARCHED; seed++) {
        const sw_errand_kind *errand = sw_errand_at(content, seed, depth);
        bool *was_tried = &tried[errand ? 1 + errand - content->errands : 0];
        if (!*was_tried)
            check_bars(game, seed, depth, warnings);
        *was_tried = true;
    }
}

void sw_dungeon_warnings(const sw_content *content, sw_errors *warnings)
{
    sw_game *scratch = sw_game_blank(content, (sw_setup){0});
    if (!scratch) {
        sw_errors_add(warnings, NULL, 0, "out of memory");
        return;
    }
    for (int depth = 1; depth <= content->depth_count; depth++)
        if (!content->depths[depth - 1].level)
            check_depth(scratch, depth, warnings);
    sw_warn_of_pieces(scratch->world, scratch->builder, warnings);
    sw_game_free(scratch);
}
