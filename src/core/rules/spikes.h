/* Spikes on the turn clock, and the levers that hold them down. */
#ifndef SW_RULES_SPIKES_H
#define SW_RULES_SPIKES_H

#include "dungeon/arbiter.h"

/* Where the clock has spikes that no lever holds. */
sw_state sw_spikes_by_clock(const sw_object *spikes, int turn);

/* Whether it is spikes that will rise at the end of the turn after this one. */
bool sw_is_trembling(const sw_object *object, int turn);

/* What the player loses by stepping onto spikes in this state. */
sw_range sw_spike_damage(sw_state state);

void sw_tread_on_spikes(sw_world *world, sw_object *creature, sw_object *spikes);
void sw_tread_on_raised_spikes(sw_world *world, sw_object *creature, sw_object *spikes);

/* Only publishes the lever's new position. Its spikes hear of it over the bus. */
void sw_pull(sw_world *world, sw_object *creature, sw_object *lever);

/* The spikes hear that a lever was pulled or freed. */
void sw_handle_lever_event(sw_world *world, const sw_event *event);

/* Moves them along their clock. They act on it in their own phase. */
void sw_shift_spikes(sw_object *spikes, int turns);

/* Whether these spikes move only when she waits, while she stands at `her`. */
bool sw_moves_only_on_wait(const sw_world *world, const sw_object *spikes, sw_point her);

/* Such spikes miss this turn. */
void sw_delay_patient_spikes(sw_world *world);

/* Brings every spike to where the clock and the levers have it, hurting nobody. */
void sw_settle_spikes(sw_world *world);

/* One turn of their clock. If they rise, they hurt whoever stands on them. Under her, they stay
 * down until they have trembled. */
void sw_advance_spikes(sw_world *world, sw_object *spikes);

#endif
