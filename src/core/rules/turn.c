#include "rules/turn.h"

#include "dungeon/traits.h"
#include "rules/arena.h"
#include "rules/counts.h"
#include "rules/currents.h"
#include "rules/edicts.h"
#include "rules/errand.h"
#include "rules/etude.h"
#include "rules/leavings.h"
#include "rules/marks.h"
#include "rules/monster.h"
#include "rules/move_order.h"
#include "rules/pathfinder.h"
#include "rules/plates_and_gates.h"
#include "rules/reactions.h"
#include "rules/rescue.h"
#include "rules/room_fight.h"
#include "rules/score.h"
#include "rules/spikes.h"
#include "rules/tasks.h"
#include "rules/terrain_turn.h"
#include "rules/titles.h"
#include "rules/upkeep.h"

static void find_decoy(sw_world *world)
{
    world->now.decoy = 0;
    SW_EACH_OBJECT (object, &world->objects) {
        const sw_turn_notes *notes = sw_turn_notes_of(world, object);
        if ((notes->seen || notes->is_new) && sw_has(world, object, SW_LURES))
            world->now.decoy = object->id;
    }
}

static void reach_checkpoint(const sw_world *world)
{
    if (world->imagined.at_checkpoint)
        world->imagined.at_checkpoint(world->imagined.context);
}

static void declare_blows(sw_world *world)
{
    SW_EACH_OF (monster, &world->objects, SW_MONSTER)
        if (!sw_means_to_strike(world, monster))
            sw_turn_notes_of(world, monster)->blow = 0;
    reach_checkpoint(world);
}

static void make_plain_move(sw_world *world, sw_object *monster)
{
    sw_turn_notes *notes = sw_turn_notes_of(world, monster);
    const sw_point from = sw_where(world, monster);
    const sw_kind *trail = monster->kind->trail;
    notes->has_move = !sw_make_plain_move(world, monster);
    if (trail && !sw_same_point(from, sw_where(world, monster)))
        sw_queue_leaving(world, trail, from);
    notes->blow = 0;
    sw_run_chain(world);
    /* A carrier makes no other move, so she can always foresee where its marks will fall. */
    if (monster->kind && monster->mind.marks.carried) {
        notes->has_move = false;
        sw_set_down_marks(world, monster);
    }
    reach_checkpoint(world);
}

static void make_any_move(sw_world *world, sw_object *monster)
{
    sw_turn_notes_of(world, monster)->by_chance = world->imagined.positions_guessed = true;
    if (world->now.her_triggers || world->now.monster_triggers)
        sw_note_guess(world); /* its real move may start a chain that this one does not */
    sw_make_any_move(world, monster);
    sw_run_chain(world);
}

/* The moves that she can foresee come first, so that no random move can change them. */
static void move_monsters_in_sight(sw_world *world)
{
    sw_move_in_order(world, true, make_plain_move);
    sw_move_in_order(world, true, make_any_move);
}

static void move_other_monsters(sw_world *world)
{
    sw_move_in_order(world, false, make_any_move);
}

/* A phase acts on the whole world, or else on each object whose class has a routine. */
typedef struct phase {
    void (*for_world)(sw_world *world);
    sw_routine routine;
    void (*for_object)(sw_world *world, sw_object *object);
} phase;

static const phase phases[] = {
    {.for_world = sw_follow_visit},
    {.for_world = find_decoy},
    {.for_world = declare_blows},
    {.for_world = move_monsters_in_sight},
    {.for_world = sw_set_off_marks},
    {.for_world = sw_act_at_zero},
    {.routine = SW_FLOWS, sw_carry_downstream},
    {.for_world = sw_run_terrain_turn},
    {.for_world = move_other_monsters},
    {.routine = SW_WALKS_TO_WAY_DOWN, sw_pathfinder_act},
    {.routine = SW_KEEPS_TIME, sw_advance_spikes},
    {.for_world = sw_rescue},
    {.routine = SW_SPRINGS_BACK, sw_release_plate},
    {.for_world = sw_run_timers},
    {.routine = SW_AWAITS_CIRCUIT, sw_try_gate},
    {.for_world = sw_apply_poison_and_healing},
    {.for_world = sw_advance_wind},
    {.for_world = sw_settle_errand},
    {.for_world = sw_pay_for_kills},
    {.for_world = sw_update_fights},
    {.for_world = sw_present_titles},
    {.for_world = sw_enforce_edicts},
    {.for_world = sw_put_down_leavings},
    {.for_world = sw_maintain_arenas},
    {.for_world = sw_refresh_traits},
    {.for_world = sw_settle_task},
    {.for_world = sw_judge_etude},
    /* This comes after all movement, so that new marks are laid within her light. */
    {.for_world = sw_drop_counts},
};

static void run_phase(sw_world *world, const phase *now)
{
    if (now->for_world) {
        now->for_world(world);
        return;
    }
    SW_EACH_OBJECT (object, &world->objects)
        if (sw_class_of(object->kind)->routine == now->routine)
            now->for_object(world, object);
}

void sw_finish_turn(sw_world *world)
{
    world->run.turn++; /* spikes keep their state until their own phase reads the clock */
    sw_run_chain(world);
    world->now.answering = true;
    for (int i = 0; i < SW_COUNT(phases) && !sw_is_over(world); i++) {
        run_phase(world, &phases[i]);
        sw_run_chain(world);
    }
}
