/* Taking and dropping items, and the choice at a chest. */
#ifndef SW_RULES_PACK_H
#define SW_RULES_PACK_H

#include "dungeon/world.h"

/* How many slots of a sort she has, full or not, and whether she could be given another. */
int sw_slots_for(const sw_content *content, const sw_run *run, sw_slot_sort sort);
bool sw_can_add_slot(const sw_content *content, const sw_run *run, sw_slot_sort sort);

/* Whether she carries this tool or regalia, plain or improved. */
bool sw_owns_a_form_of(const sw_content *content, const sw_run *run, const sw_kind *kind);

/* Whether a tool or regalia would fit. Anything else always does. */
bool sw_has_room_for(const sw_content *content, const sw_run *run, const sw_kind *kind);

void sw_take(sw_world *world, sw_object *player, sw_object *item);

/* Gives her an item from a chest or decor. If she has no room for it, it lands at her feet. */
void sw_receive(sw_world *world, const sw_kind *kind);

/* The chest beside her that offers this kind, or NULL. */
sw_object *sw_chest_offering(const sw_world *world, const sw_kind *kind);

/* The commands for sw_choose_from_chest and sw_drop must have passed sw_refusal. */
void sw_choose_from_chest(sw_world *world, const sw_kind *kind);

/* Drops an item, then picks up any tool or regalia underfoot that now fits. */
void sw_drop(sw_world *world, const sw_kind *kind);

/* Whether she dropped this item herself. Exploring does not go back for one. */
static inline bool sw_was_put_down(const sw_object *item)
{
    return item->state == SW_EMPTY;
}

#endif
