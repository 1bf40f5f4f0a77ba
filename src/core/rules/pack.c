#include "rules/pack.h"

#include "rules/piece_reset.h"

static const char *text_for(const sw_world *world, sw_event_type type, const sw_kind *kind)
{
    if (type == SW_EVENT_NO_SLOT)
        return sw_say(world->content, sw_owns_a_form_of(world->content, &world->run, kind)
                                          ? SW_SAY_HAVE_ONE
                                          : SW_SAY_SLOTS_FULL);
    return type == SW_EVENT_EQUIPPED ? kind->description : NULL;
}

static void publish_item_event(sw_world *world, sw_event_type type, sw_party item, int amount)
{
    sw_bus_publish(world->bus,
                   (sw_event){type, sw_party_of(sw_player(world)), item, sw_player_at(world),
                              amount, text_for(world, type, item.kind)});
}

static int most_slots(const sw_content *content, const sw_run *run, sw_slot_sort sort)
{
    return sort == SW_REGALIA
               ? SW_MOST_REGALIA_SLOTS - sw_first_edicts(content, run->edicts)->fewer_regalia
               : SW_MOST_TOOL_SLOTS;
}

int sw_slots_for(const sw_content *content, const sw_run *run, sw_slot_sort sort)
{
    const int added = sort == SW_REGALIA ? run->extra_regalia_slots : run->extra_tool_slots;
    return sw_min(SW_SLOTS + added, most_slots(content, run, sort));
}

bool sw_can_add_slot(const sw_content *content, const sw_run *run, sw_slot_sort sort)
{
    return sw_slots_for(content, run, sort) < most_slots(content, run, sort);
}

bool sw_owns_a_form_of(const sw_content *content, const sw_run *run, const sw_kind *kind)
{
    SW_EACH_CARRIED (hers, content, run)
        if (kind->slot && sw_plain_form(hers) == sw_plain_form(kind))
            return true;
    return false;
}

bool sw_has_room_for(const sw_content *content, const sw_run *run, const sw_kind *kind)
{
    int used = 0;
    if (kind->slot == SW_NO_SLOT)
        return true;
    SW_EACH_CARRIED (hers, content, run)
        used += hers->slot == kind->slot;
    return used < sw_slots_for(content, run, kind->slot) && !sw_owns_a_form_of(content, run, kind);
}

static bool fits(const sw_world *world, const sw_kind *kind)
{
    return sw_has_room_for(world->content, &world->run, kind);
}

static void stow(sw_world *world, sw_party item)
{
    sw_run *run = &world->run;
    if (item.kind->class_ == SW_KEY) {
        publish_item_event(world, SW_EVENT_PACKED, item, ++run->keys);
    } else if (item.kind->slot || item.kind->packed) {
        publish_item_event(world, item.kind->slot ? SW_EVENT_EQUIPPED : SW_EVENT_PACKED, item,
                           ++run->pack[item.kind->index]);
    } else {
        publish_item_event(world, SW_EVENT_TOOK, item, 0);
    }
}

void sw_take(sw_world *world, sw_object *player, sw_object *item)
{
    const sw_party taken = sw_party_of(item);
    (void)player;
    if (item->piece) {
        world->run.prizes++;
        sw_retire_piece(world, item->piece);
        item->piece = item->timer = 0;
    }
    if (!fits(world, item->kind)) {
        publish_item_event(world, SW_EVENT_NO_SLOT, taken, 0);
        return;
    }
    sw_remove(world, item);
    stow(world, taken);
}

void sw_receive(sw_world *world, const sw_kind *kind)
{
    const sw_party item = {.kind = kind};
    if (fits(world, kind))
        stow(world, item);
    else if (sw_spawn(world, kind, sw_player_at(world)))
        publish_item_event(world, SW_EVENT_NO_SLOT, item, 0);
}

sw_object *sw_chest_offering(const sw_world *world, const sw_kind *kind)
{
    for (sw_direction way = 0; kind && way <= SW_WEST; way++) {
        sw_object *chest = sw_resident(world, sw_step(sw_player_at(world), way), SW_CHEST);
        if (chest && chest->state == SW_OFFERING &&
            (chest->offers[0] == kind || chest->offers[1] == kind))
            return chest;
    }
    return NULL;
}

void sw_choose_from_chest(sw_world *world, const sw_kind *kind)
{
    sw_object *chest = sw_chest_offering(world, kind);
    chest->state = SW_EMPTY;
    chest->offers[0] = chest->offers[1] = NULL;
    sw_receive(world, kind);
}

static bool is_beside_dressmaker(const sw_world *world)
{
    for (sw_direction way = 0; way <= SW_WEST; way++)
        if (sw_resident(world, sw_step(sw_player_at(world), way), SW_DRESSMAKER))
            return true;
    return false;
}

/* A drop is usually half of a swap. Beside the dressmaker it frees a slot for a purchase, so there
 * she does not take back what she has put down. */
static sw_object *item_to_swap_for(const sw_world *world, const sw_kind *dropped)
{
    const bool shopping = is_beside_dressmaker(world);
    SW_EACH_RESIDENT (item, world, sw_player_at(world))
        if (sw_is(item, SW_LOOT) && item->kind != dropped && item->kind->slot &&
            fits(world, item->kind) && !(shopping && sw_was_put_down(item)))
            return item;
    return NULL;
}

void sw_drop(sw_world *world, const sw_kind *kind)
{
    sw_object *dropped = sw_spawn(world, kind, sw_player_at(world));
    if (!dropped)
        return;
    dropped->state = SW_EMPTY; /* see sw_was_put_down */
    publish_item_event(world, SW_EVENT_PUT_DOWN, sw_party_of(dropped),
                       --world->run.pack[kind->index]);
    sw_object *other = item_to_swap_for(world, kind);
    if (other)
        sw_take(world, sw_player(world), other);
}
