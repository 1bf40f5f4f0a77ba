#include "rules/monster.h"

#include "dungeon/path.h"
#include "dungeon/sight.h"
#include "dungeon/traits.h"
#include "rules/bare_floor.h"
#include "rules/dice.h"
#include "rules/errand.h"
#include "rules/flinch.h"
#include "rules/leading.h"
#include "rules/mirrors.h"
#include "rules/move.h"
#include "rules/partner.h"
#include "rules/stakes.h"
#include "rules/temperament.h"

static sw_walk walk_to(const sw_world *world, const sw_object *monster, sw_point to)
{
    return sw_ask_walk(world, sw_walker(world, monster), sw_where(world, monster), to);
}

/* Calm monsters wait for raised spikes to drop; angry ones and those with a ring of 1 walk on. */
static void follow_path(sw_world *world, sw_object *monster, sw_point goal)
{
    const bool heedless = monster->mind.angry || sw_ring(world, monster) == 1;
    sw_point step;
    if (!sw_path_step(world, monster, goal, &step))
        return;
    const sw_walk walk = walk_to(world, monster, step);
    if (walk.step.result == SW_ENTERED && sw_within_leash(world, monster, walk.step.landing) &&
        (heedless || !sw_is_hazardous(world, monster, &walk)))
        sw_enter(world, monster, step);
}

static bool meets_spikes(const sw_world *world, const sw_walk *walk)
{
    for (int i = 0; i < walk->length; i++)
        if (sw_resident(world, sw_walk_tile(walk, i), SW_SPIKES))
            return true;
    return false;
}

/* A wandering monster avoids all spikes, or many would die before she arrived. */
static void wander(sw_world *world, sw_object *monster)
{
    if (sw_is_imagined(world) || sw_is_etude(world->plan))
        return;
    const sw_direction way = (sw_direction)sw_roll(&world->run.dice, SW_NORTH, SW_WEST);
    const sw_point from = sw_where(world, monster);
    const sw_point to = sw_step(from, way);
    const sw_walk walk = walk_to(world, monster, to);
    const int room = sw_room_at(world->plan, from);
    const bool leaves = room != SW_NO_ROOM && room != sw_room_at(world->plan, walk.end);
    const sw_habit habit = monster->mind.habit;
    if (walk.possible && (habit == SW_ROAMS || (habit == SW_LINGERS && !leaves)) &&
        (sw_has(world, monster, SW_FLIES) || !meets_spikes(world, &walk)) &&
        !sw_is_hazardous(world, monster, &walk) && sw_within_leash(world, monster, walk.end))
        sw_enter(world, monster, to);
}

/* Which of several steps it takes. */
static int choose_among(sw_world *world, const sw_object *monster, const sw_candidates *candidates)
{
    const sw_object *partner =
        sw_has(world, monster, SW_FLANKS) ? sw_nearest_of_its_kind(world, monster) : NULL;
    int farthest = 0;
    if (sw_has(world, monster, SW_ERRATIC))
        return sw_roll_for(world, monster, (sw_range){0, candidates->count - 1});
    for (int i = 1; partner && i < candidates->count; i++)
        if (sw_distance(candidates->tiles[i], sw_where(world, partner)) >
            sw_distance(candidates->tiles[farthest], sw_where(world, partner)))
            farthest = i;
    return farthest;
}

static bool take_candidate(sw_world *world, sw_object *monster, sw_intent intent)
{
    const sw_candidates candidates = sw_candidates_for(world, monster, intent);
    if (candidates.unseen && !sw_turn_notes_of(world, monster)->by_chance)
        sw_note_guess(world);
    return candidates.count > 0 &&
           sw_enter(world, monster, candidates.tiles[choose_among(world, monster, &candidates)]);
}

/* Once it has started round an obstacle it keeps to the path, since a direct step would lead back
 * into the dead end. Returns whether it took a direct step. */
static bool close_in(sw_world *world, sw_object *monster, int distance)
{
    if (sw_has(world, monster, SW_SMITTEN) && sw_turn_notes_of(world, monster)->seen &&
        sw_distance(sw_where(world, monster), world->now.came_from) <=
            sw_ring(world, monster) + 1 &&
        sw_flinch_blindly(world, monster))
        return true;
    if (distance < monster->mind.detour)
        monster->mind.detour = 0;
    return !monster->mind.detour && take_candidate(world, monster, SW_CLOSER);
}

static void back_away(sw_world *world, sw_object *monster)
{
    const sw_point from = sw_where(world, monster);
    const sw_kind *leaves = monster->kind->leaves;
    const bool seen =
        sw_turn_notes_of(world, monster)->seen; /* only a monster that she saw flinches */
    if ((seen && sw_flinch_blindly(world, monster)) || take_candidate(world, monster, SW_FURTHER) ||
        (seen && sw_has(world, monster, SW_VAULTS) && sw_vault(world, monster))) {
        monster->mind.paused = true;
        sw_create_on_bare_floor(world, leaves, from);
        return;
    }
    if (monster->mind.cornered)
        return;
    monster->mind.cornered = true;
    sw_publish(world, SW_EVENT_CORNERED, monster, NULL, 0);
}

/* Returns false, having done nothing, if it must find a way round something. */
static bool follow_intent(sw_world *world, sw_object *monster, sw_intent intent, int distance)
{
    monster->mind.pursuit = SW_PURSUIT;
    if (intent == SW_CLOSER)
        return close_in(world, monster, distance);
    monster->mind.detour = 0;
    if (intent == SW_STRIKE)
        sw_enter(world, monster, sw_focus_of(world, monster));
    else if (intent == SW_FURTHER)
        back_away(world, monster);
    else
        take_candidate(world, monster, SW_SAME);
    return true;
}

static bool is_too_shy(const sw_world *world, const sw_object *monster)
{
    return sw_has(world, monster, SW_SHY) &&
           !sw_same_point(world->now.came_from, sw_player_at(world));
}

/* One that cannot move can still strike. */
static bool holds_still(const sw_world *world, sw_object *monster, sw_intent intent)
{
    const bool stuck =
        monster->mind.stuck || (monster->mind.count_expired && sw_has(world, monster, SW_BRACES));
    monster->mind.stuck = false;
    return (stuck && intent != SW_STRIKE) || is_too_shy(world, monster);
}

/* It stops fleeing only to back away from her or to fight. */
static bool is_fleeing(const sw_world *world, const sw_object *monster, sw_intent intent)
{
    return sw_has(world, monster, SW_FLEES) && monster->fight_id &&
           !sw_kind_unbars(monster->kind) && !monster->mind.angry && intent != SW_FURTHER &&
           intent != SW_STRIKE;
}

/* It moves on every other turn, so that she can catch it. Returns false, having done nothing, if it
 * should now take a step. */
static bool wait_or_escape(sw_world *world, sw_object *monster)
{
    if (sw_fight_of(world, monster)->stage != SW_FIGHT_ON || world->run.turn % 2)
        return true;
    if (!sw_same_point(sw_where(world, monster), monster->mind.post))
        return false;
    sw_publish(world, SW_EVENT_VANISHED, monster, NULL, 0);
    sw_lose_stake(world, monster);
    sw_remove(world, monster);
    return true;
}

bool sw_means_to_strike(const sw_world *world, const sw_object *monster)
{
    const int distance = sw_distance(sw_where(world, monster), sw_player_at(world));
    return sw_intent_at(world, monster, distance) == SW_STRIKE && !is_too_shy(world, monster);
}

bool sw_make_plain_move(sw_world *world, sw_object *monster)
{
    if (monster->kind->gait) {
        sw_move_by_gait(world, monster);
        return true;
    }
    const sw_point focus = sw_focus_of(world, monster);
    const sw_point at = sw_where(world, monster);
    const sw_intent intent = sw_intent_at(world, monster, sw_distance(at, focus));
    if (sw_has(world, monster, SW_LEADS)) {
        if (!holds_still(world, monster, intent))
            sw_lead(world, monster);
        return true;
    }
    if (holds_still(world, monster, intent) ||
        (intent != SW_STRIKE && sw_mirror_her_step(world, monster)))
        return true;
    if (is_fleeing(world, monster, intent))
        return wait_or_escape(world, monster);
    if (intent == SW_WANDER || (intent != SW_STRIKE && sw_has(world, monster, SW_ERRATIC)))
        return false;
    if (sw_clear_line(world, at, focus))
        return follow_intent(world, monster, intent, sw_distance(at, focus));
    if (sw_line_may_be_clear(world, at, focus))
        sw_note_guess(world);
    return false;
}

void sw_make_any_move(sw_world *world, sw_object *monster)
{
    if (monster->kind->gait) {
        sw_move_by_gait(world, monster);
        return;
    }
    const sw_point focus = sw_focus_of(world, monster);
    const sw_point at = sw_where(world, monster);
    const int distance = sw_distance(at, focus);
    const sw_intent intent = sw_intent_at(world, monster, distance);
    if (holds_still(world, monster, intent))
        return;
    if (sw_has(world, monster, SW_LEADS)) {
        sw_return_to_track(world, monster);
        return;
    }
    if (is_fleeing(world, monster, intent)) {
        if (!wait_or_escape(world, monster))
            follow_path(world, monster, monster->mind.post);
        return;
    }
    const bool sight_matters = intent != SW_WANDER || monster->mind.pursuit > 0;
    const bool sees_her = sight_matters && sw_clear_line(world, at, focus);
    if (sees_her && intent != SW_WANDER) {
        if (follow_intent(world, monster, intent, distance))
            return;
        monster->mind.detour = monster->mind.detour ? monster->mind.detour : distance;
        follow_path(world, monster, focus);
    } else if (!sees_her && monster->mind.pursuit > 0) {
        monster->mind.pursuit--;
        follow_path(world, monster, focus);
    } else {
        monster->mind.detour = 0;
        wander(world, monster);
    }
}
