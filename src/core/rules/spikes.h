/* Spikes on the turn clock, and the levers that hold them down. */
#ifndef SW_RULES_SPIKES_H
#define SW_RULES_SPIKES_H

#include "dungeon/arbiter.h"

/* Whether the object is lowered spikes that will be up on turn `turn` + 1. */
bool sw_is_trembling(const sw_object *object, int turn);

/* What the player loses by stepping onto spikes in this state. */
sw_range sw_spike_damage(sw_state state);

void sw_tread_on_spikes(sw_world *world, sw_object *creature, sw_object *spikes);
void sw_tread_on_raised_spikes(sw_world *world, sw_object *creature, sw_object *spikes);

/* Toggles a lever and publishes that; sw_handle_lever_event then updates its spikes. A bell resets
 * its set piece instead. */
void sw_pull(sw_world *world, sw_object *creature, sw_object *lever);

/* Updates a lever's spikes after it was pulled or freed. */
void sw_handle_lever_event(sw_world *world, const sw_event *event);

/* Shifts the spikes' clock. Their state changes later, in sw_advance_spikes. */
void sw_shift_spikes(sw_object *spikes, int turns);

/* Whether these spikes move only when she waits, while she stands at `her`. */
bool sw_moves_only_on_wait(const sw_world *world, const sw_object *spikes, sw_point her);

/* Holds back the clock of such spikes for this turn. */
void sw_delay_patient_spikes(sw_world *world);

/* Sets the state of all spikes from the clock and the levers, without hurting anyone. */
void sw_settle_spikes(sw_world *world);

/* One turn of their clock. If they rise, they hurt whoever stands on them. Under her, they stay
 * down until they have trembled. */
void sw_advance_spikes(sw_world *world, sw_object *spikes);

#endif
