#include "rules/interactions.h"

#include "rules/bare_floor.h"
#include "rules/offers.h"
#include "rules/pack.h"
#include "rules/verbs_of_body.h"

static void empty_out(sw_world *world, sw_object *container)
{
    const sw_kind *held = container->holds;
    sw_note_guess(world);
    container->holds = NULL;
    sw_replace_owned_offers(world, container);
    container->state = container->offers[0] && container->offers[1] ? SW_OFFERING : SW_EMPTY;
    if (held)
        sw_receive(world, held);
}

static void offer(sw_world *world, const sw_object *chest)
{
    if (chest->state == SW_OFFERING)
        sw_bus_publish(world->bus, (sw_event){.type = SW_EVENT_OFFERED,
                                              .actor.kind = chest->offers[0],
                                              .target.kind = chest->offers[1],
                                              .at = sw_where(world, chest)});
}

void sw_snare(sw_world *world, sw_object *creature, sw_object *web)
{
    if (creature->kind->leaves == web->kind)
        return;
    sw_publish(world, SW_EVENT_SNARED, creature, web, 0);
    creature->mind.cornered = true;
    creature->mind.stuck = sw_is(creature, SW_MONSTER);
    sw_remove(world, web);
}

static void reveal_mimic(sw_world *world, sw_object *chest)
{
    const sw_party disguise = sw_party_of(chest);
    const sw_point at = sw_where(world, chest);
    sw_object_become(chest, chest->mimic);
    chest->mind.post = at;
    /* She chose to bump it, and the forecast allows for a mimic's blow. */
    *sw_turn_notes_of(world, chest) =
        (sw_turn_notes){.seen = true, .blow = chest->body.strength, .has_move = true};
    sw_put(world, chest, at); /* moves it up to the creatures' layer */
    sw_bus_publish(world->bus, (sw_event){.type = SW_EVENT_UNMASKED,
                                          .actor = sw_party_of(chest),
                                          .target = disguise,
                                          .at = at});
}

void sw_open_or_empty(sw_world *world, sw_object *player, sw_object *chest)
{
    if (chest->state == SW_RESTING && !chest->mimic)
        sw_note_guess(world); /* it may be a mimic */
    if (chest->mimic) {
        reveal_mimic(world, chest);
    } else if (chest->state == SW_RESTING && world->run.keys == 0) {
        sw_publish(world, SW_EVENT_LOCKED_OUT, player, chest, 0);
    } else if (chest->state == SW_RESTING) {
        chest->state = chest->holds ? SW_OPEN : SW_EMPTY;
        sw_publish(world, SW_EVENT_UNLOCKED, player, chest, --world->run.keys);
    } else if (chest->state == SW_OPEN) {
        world->run.prizes++;
        empty_out(world, chest);
        offer(world, chest);
    } else if (chest->state == SW_OFFERING) {
        offer(world, chest);
    } else {
        sw_publish(world, SW_EVENT_EXHAUSTED, player, chest, 0);
    }
}

/* A vital item is dropped clear of any spikes, so that she is never forced across them. */
void sw_destroy(sw_world *world, sw_object *holder)
{
    sw_point at = sw_where(world, holder);
    if (holder->holds && sw_kind_has(holder->holds, SW_VITAL) && sw_resident(world, at, SW_SPIKES))
        sw_find_bare_tile(world, at, 1, &at);
    const sw_object *dropped = holder->holds ? sw_spawn(world, holder->holds, at) : NULL;
    if (dropped)
        sw_publish(world, SW_EVENT_DROPPED, holder, dropped, 0);
    sw_remove(world, holder);
}

void sw_lay_curse(sw_world *world, sw_object *decor, sw_object *creature)
{
    if (decor->curse == SW_LETHARGY)
        sw_slow((sw_verb_call){world, creature, .amount = 1});
    else if (decor->curse == SW_WEAKNESS)
        sw_weaken((sw_verb_call){world, creature, .amount = 1});
    decor->curse = SW_HARMLESS;
}

void sw_search(sw_world *world, sw_object *player, sw_object *decor)
{
    if (decor->state == SW_EMPTY || sw_kind_has(decor->kind, SW_STAKE)) {
        sw_publish(world, SW_EVENT_EXHAUSTED, player, decor, 0);
        return;
    }
    sw_publish(world, SW_EVENT_SEARCHED, player, decor, 0);
    empty_out(world, decor);
    sw_lay_curse(world, decor, player);
}

void sw_open_door(sw_world *world, sw_object *creature, sw_object *door)
{
    if (door->state == SW_OPEN)
        return;
    door->state = SW_OPEN;
    sw_publish(world, SW_EVENT_OPENED, creature, door, 0);
}
