#include "rules/things.h"

#include "rules/effect.h"

static void tell(sw_world *world, sw_event_type type, sw_party item, int amount)
{
    sw_bus_publish(world->bus, (sw_event){.type = type,
                                          .actor = sw_party_of(sw_player(world)),
                                          .target = item,
                                          .at = sw_player_at(world),
                                          .amount = amount});
}

/* What comes out of a chest or decor was never an object, and has no id. */
static void receive(sw_world *world, sw_party item)
{
    sw_run *run = &world->run;
    if (item.kind->class_ == SW_KEY) {
        tell(world, SW_EVENT_PACKED, item, ++run->keys);
    } else if (item.kind->packed) {
        tell(world, SW_EVENT_PACKED, item, ++run->pack[item.kind->index]);
    } else {
        tell(world, SW_EVENT_TOOK, item, 0);
        sw_apply(world, &item.kind->effect, sw_player(world));
    }
}

static void empty_out(sw_world *world, sw_object *container)
{
    const sw_kind *held = container->holds;
    container->holds = NULL;
    container->state = SW_EMPTY;
    if (held)
        receive(world, (sw_party){.kind = held});
}

void sw_take(sw_world *world, sw_object *player, sw_object *item)
{
    (void)player;
    const sw_party taken = {item->id, item->kind};
    sw_remove(world, item);
    receive(world, taken);
}

void sw_use(sw_world *world, const sw_kind *kind)
{
    tell(world, SW_EVENT_USED, (sw_party){.kind = kind}, --world->run.pack[kind->index]);
    sw_apply(world, &kind->effect, sw_player(world));
}

static void unmask(sw_world *world, sw_object *chest)
{
    const sw_party disguise = sw_party_of(chest);
    const sw_point at = sw_where(world, chest);
    sw_object_become(chest, chest->holds);
    chest->mind.post = at;
    sw_put(world, chest, at); /* a creature is asked before a thing */
    sw_bus_publish(world->bus, (sw_event){.type = SW_EVENT_UNMASKED,
                                          .actor = sw_party_of(chest),
                                          .target = disguise,
                                          .at = at});
}

void sw_open_or_empty(sw_world *world, sw_object *player, sw_object *chest)
{
    if (chest->holds && chest->holds->class_ == SW_MONSTER) {
        unmask(world, chest);
    } else if (chest->state == SW_RESTING && world->run.keys == 0) {
        sw_publish(world, SW_EVENT_LOCKED_OUT, player, chest, 0);
    } else if (chest->state == SW_RESTING) {
        chest->state = chest->holds ? SW_OPEN : SW_EMPTY;
        sw_publish(world, SW_EVENT_UNLOCKED, player, chest, --world->run.keys);
    } else if (chest->state == SW_OPEN) {
        world->run.prizes++;
        empty_out(world, chest);
    } else {
        sw_publish(world, SW_EVENT_EXHAUSTED, player, chest, 0);
    }
}

void sw_destroy(sw_world *world, sw_object *holder)
{
    const sw_object *dropped =
        holder->holds ? sw_spawn(world, holder->holds, sw_where(world, holder)) : NULL;
    if (dropped)
        sw_publish(world, SW_EVENT_DROPPED, holder, dropped, 0);
    sw_remove(world, holder);
}

void sw_lay_curse(sw_world *world, sw_object *decor, sw_object *creature)
{
    static const sw_effect curses[] = {
        [SW_LETHARGY] = {{{.verb = SW_SLOW, .amount = {1, 1}}}, 1},
        [SW_WEAKNESS] = {{{.verb = SW_WEAKEN, .amount = {1, 1}}}, 1},
    };
    sw_apply(world, &curses[decor->curse], creature);
    decor->curse = SW_HARMLESS;
}

void sw_search(sw_world *world, sw_object *player, sw_object *decor)
{
    if (decor->state == SW_EMPTY) {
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
