#include "rules/move.h"

#include "dungeon/path.h"
#include "dungeon/terrain.h"
#include "dungeon/traits.h"
#include "rules/announcer.h"
#include "rules/chandeliers.h"
#include "rules/combat.h"
#include "rules/dice.h"
#include "rules/fire.h"
#include "rules/interactions.h"
#include "rules/pack.h"
#include "rules/plates_and_gates.h"
#include "rules/spikes.h"
#include "rules/stakes.h"

static void fall(sw_world *world, sw_object *monster, sw_object *pit)
{
    /* Even a bottomless pit fills if the monster holds an item, so that the item can be reached. */
    const bool leaves_load = monster->holds != NULL;
    sw_harm(world, SW_EVENT_FELL, pit, monster, monster->body.health);
    if (leaves_load || !sw_has(world, pit, SW_BOTTOMLESS))
        sw_remove(world, pit);
}

static void break_decor(sw_world *world, sw_object *monster, sw_object *decor)
{
    sw_publish(world, SW_EVENT_BROKE, monster, decor, 0);
    if (decor->glints)
        sw_note_guess(world); /* it drops something that she has not seen */
    sw_lay_curse(world, decor, monster);
    sw_lose_stake(world, decor);
    sw_destroy(world, decor);
}

static void shove(sw_world *world, sw_object *monster, sw_object *other)
{
    const sw_point at = sw_where(world, other);
    sw_publish(world, SW_EVENT_SHOVED, monster, other, 0);
    sw_push_once(world, other, sw_step(at, sw_line_between(sw_where(world, monster), at)));
}
static void tread(sw_world *world, sw_object *creature, sw_object *terrain)
{
    sw_publish(world, SW_EVENT_TROD, creature, terrain, 0);
    sw_tip_over(world, creature, terrain);
    sw_pull_rope(world, creature, terrain);
}

static void attack(sw_world *world, sw_object *attacker, sw_object *defender)
{
    const sw_point at = sw_where(world, defender);
    if (sw_has(world, defender, SW_ALLY)) {
        sw_change_places(world, defender);
        world->now.came_from = sw_player_at(world); /* she has not stepped toward anyone */
        return;
    }
    if (!sw_has(world, attacker, SW_UNARMED)) {
        sw_attack(world, attacker, defender);
        return;
    }
    sw_publish(world, SW_EVENT_PUSHED, attacker, defender, 1);
    /* It loses its move. Otherwise it would step straight back, and could pen her in for good. */
    defender->mind.stuck = true;
    if (sw_push_once(world, defender,
                     sw_step(at, sw_line_between(sw_where(world, attacker), at))) == SW_BLOCKED)
        sw_hit(world, attacker, defender, 1);
}

static void greet(sw_world *world, sw_object *player, sw_object *dressmaker)
{
    sw_publish(world, SW_EVENT_GREETED, player, dressmaker, 0);
}

typedef void action(sw_world *world, sw_object *mover, sw_object *resident);

static action *const actions[SW_ENTRY_ACTIONS] = {
    [SW_DO_ATTACK] = attack,
    [SW_DO_TAKE] = sw_take,
    [SW_DO_OPEN_OR_EMPTY] = sw_open_or_empty,
    [SW_DO_SEARCH] = sw_search,
    [SW_DO_PULL] = sw_pull,
    [SW_DO_HURT] = sw_tread_on_spikes,
    [SW_DO_HURT_IF_UP] = sw_tread_on_raised_spikes,
    [SW_DO_ANNOUNCE] = sw_announce,
    [SW_DO_OPEN] = sw_open_door,
    [SW_DO_FALL] = fall,
    [SW_DO_BREAK] = break_decor,
    [SW_DO_SHOVE] = shove,
    [SW_DO_SNARE] = sw_snare,
    [SW_DO_PRESS] = sw_press,
    [SW_DO_TREAD] = tread,
    [SW_DO_GREET] = greet,
};

static void act(sw_world *world, sw_object *creature, sw_column column, sw_object *resident)
{
    action *const named = actions[sw_arbitrate(resident->kind->class_, column).action];
    if (named)
        named(world, creature, resident);
    sw_bus_deliver(world->bus);
}

static bool is_still_on(const sw_world *world, const sw_object *creature, sw_point at)
{
    return creature->kind && sw_same_point(sw_where(world, creature), at) && !sw_is_over(world);
}

/* An action may remove its own resident or the mover, and may add residents, which are not
 * asked. */
static void act_all(sw_world *world, sw_object *creature, sw_column column, sw_point at)
{
    const sw_id first_newcomer = world->objects.next_id;
    sw_object *resident = sw_first_resident(world, at);
    while (resident && is_still_on(world, creature, at)) {
        sw_object *next = sw_next_resident(world, resident);
        if (resident->kind && resident != creature && resident->id < first_newcomer)
            act(world, creature, column, resident);
        resident = next;
    }
}

static void leave_trail(sw_marks *trail, sw_point left)
{
    enum { LENGTH = 3 };
    trail->count = sw_min(trail->count + 1, LENGTH);
    for (int i = trail->count - 1; i > 0; i--)
        trail->points[i] = trail->points[i - 1];
    trail->points[0] = sw_small(left);
}

static void arrive(sw_world *world, sw_object *creature, sw_point at)
{
    if (sw_is(creature, SW_PLAYER))
        leave_trail(&world->progress.trail, sw_where(world, creature));
    sw_put(world, creature, at);
    creature->mind.cornered = false;
    sw_turn_notes_of(world, creature)->blow = 0;
    sw_publish(world, SW_EVENT_MOVED, creature, NULL, 0);
}

static void note_any_guess(sw_world *world, const sw_object *creature, bool unseen)
{
    sw_imagining *imagined = &world->imagined;
    if (sw_turn_notes_of(world, creature)->by_chance)
        return; /* its move is already treated as unknown */
    imagined->guessed |= unseen || imagined->positions_guessed;
    imagined->landing_guessed |=
        imagined->guessed && sw_is(creature, SW_PLAYER) && !world->now.answering;
}

/* Tells of a monster that was not looking, and was stopped by anything but her. */
static void report_bump(sw_world *world, const sw_object *creature, sw_column column,
                        const sw_passage *passage)
{
    const sw_object *obstacle = passage->obstacle;
    if (passage->result == SW_ENTERED || !sw_is(creature, SW_MONSTER) ||
        column == sw_walking_column(world, creature) || obstacle == sw_player(world))
        return;
    sw_publish(world, obstacle && sw_is(obstacle, SW_MONSTER) ? SW_EVENT_COLLIDED : SW_EVENT_BUMPED,
               creature, obstacle, (int)passage->direction);
}

/* Returns whether a monster that was not looking has been spiked by another. */
static bool meet_prickles(sw_world *world, sw_object *creature, sw_column column,
                          const sw_passage *passage)
{
    if (passage->result != SW_BLOCKED || !passage->obstacle ||
        !sw_has(world, passage->obstacle, SW_PRICKLY) || !sw_is(creature, SW_MONSTER) ||
        column == sw_walking_column(world, creature) ||
        sw_turn_notes_of(world, creature)->by_chance || sw_has(world, creature, SW_SPIKE_PROOF))
        return false;
    sw_harm(world, SW_EVENT_SPIKED, passage->obstacle, creature,
            sw_roll_against(world, creature, sw_spike_damage(SW_RAISED)));
    return true;
}

/* The far end is asked about again, since entering the near one may have changed it. */
static void go_down_chute(sw_world *world, sw_object *creature, sw_direction direction)
{
    const sw_point at = sw_where(world, creature);
    const sw_column column = sw_blind_column(world, creature);
    const sw_passage passage =
        sw_ask_entry(world, (sw_mover){creature, column, NULL}, at, direction);
    if (!passage.by_chute || passage.slides)
        return;
    sw_publish(world, SW_EVENT_CARRIED, sw_chute_at(world, at), creature, 0);
    arrive(world, creature, passage.landing);
    act_all(world, creature, column, passage.landing);
}

/* What happens on one tile may change the way ahead, so the rest of a slide is asked about
 * again. */
sw_entry_result sw_enter_as(sw_world *world, sw_object *creature, sw_column column, sw_point tile,
                            sw_direction direction)
{
    for (int crossed = 0;; crossed++, tile = sw_step(tile, direction)) {
        const sw_passage passage =
            sw_ask_entry(world, (sw_mover){creature, column, NULL}, tile, direction);
        note_any_guess(world, creature, passage.unseen);
        report_bump(world, creature, column, &passage);
        if (meet_prickles(world, creature, column, &passage))
            return crossed ? SW_ENTERED : SW_BUMPED;
        /* A monster that slides while wandering breaks nothing, since she could not foresee it. */
        if (passage.result == SW_BUMPED &&
            (crossed == 0 || !sw_turn_notes_of(world, creature)->by_chance))
            act(world, creature, column, passage.obstacle);
        if (passage.result != SW_ENTERED)
            return crossed ? SW_ENTERED : passage.result;
        if (crossed == 1)
            sw_publish(world, SW_EVENT_SLID, creature, NULL, 0);
        arrive(world, creature, tile);
        act_all(world, creature, column, tile);
        if (passage.by_chute && !passage.slides && is_still_on(world, creature, tile))
            go_down_chute(world, creature, direction);
        if (!passage.slides || !is_still_on(world, creature, tile))
            return SW_ENTERED;
        column = sw_blind_column(world, creature);
    }
}

bool sw_enter(sw_world *world, sw_object *creature, sw_point tile)
{
    return sw_enter_as(world, creature, sw_walking_column(world, creature), tile,
                       sw_line_between(sw_where(world, creature), tile)) == SW_ENTERED;
}

sw_entry_result sw_push_once(sw_world *world, sw_object *creature, sw_point tile)
{
    return sw_enter_as(world, creature, sw_blind_column(world, creature), tile,
                       sw_line_between(sw_where(world, creature), tile));
}

void sw_move_together(sw_world *world, const sw_relocation *moves, int count)
{
    for (int i = 0; i < count; i++)
        arrive(world, moves[i].creature, moves[i].to);
    for (int i = 0; i < count; i++)
        if (moves[i].creature->kind)
            act_all(world, moves[i].creature, sw_blind_column(world, moves[i].creature),
                    moves[i].to);
}

void sw_change_places(sw_world *world, sw_object *monster)
{
    sw_object *her = sw_player(world);
    const sw_point hers = sw_where(world, her);
    const sw_point its = sw_where(world, monster);
    const sw_mover she = {her, SW_AS_PLAYER, sw_overlook_creatures};
    const sw_mover it = {monster, sw_blind_column(world, monster), sw_overlook_creatures};
    if (sw_ask_entry(world, she, its, SW_NO_DIRECTION).result != SW_ENTERED ||
        sw_ask_entry(world, it, hers, SW_NO_DIRECTION).result != SW_ENTERED)
        return;
    arrive(world, her, its);
    arrive(world, monster, hers);
    act_all(world, her, she.column, its);
    act_all(world, monster, it.column, hers);
}
