#include "rules/reactions.h"

#include "dungeon/traits.h"
#include "rules/effect.h"

void sw_start_chain(sw_world *world)
{
    sw_chain *chain = &world->now.chain;
    chain->count = chain->done = chain->leaving_count = 0;
}

static void make_due(sw_chain *chain, sw_due_reaction due)
{
    for (int i = 0; i < chain->count; i++)
        if (chain->links[i].reaction == due.reaction && chain->links[i].about == due.about)
            return;
    if (chain->count < SW_MAX_CHAIN)
        chain->links[chain->count++] = due;
}

static void note_reactions_of(sw_world *world, const sw_kind *source, sw_id about,
                              sw_trigger trigger, const sw_event *event)
{
    const sw_direction way =
        sw_trigger_rows[trigger].has_direction ? (sw_direction)event->amount : SW_NORTH;
    for (int i = 0; i < source->reactions.count; i++)
        if (source->reactions.items[i].trigger == trigger)
            make_due(&world->now.chain,
                     (sw_due_reaction){source, &source->reactions.items[i], about, event->at, way});
}

static sw_id party_concerned(sw_trigger trigger, const sw_event *event)
{
    const sw_trigger_subject subject = sw_trigger_rows[trigger].subject;
    return subject == SW_TO_ACTOR || subject == SW_TO_ATTACKER ? event->actor.id : event->target.id;
}

static void note_her_reactions(sw_world *world, sw_trigger trigger, const sw_event *event)
{
    const sw_id about = party_concerned(trigger, event);
    note_reactions_of(world, sw_player(world)->kind, about, trigger, event);
    if (world->now.decree)
        note_reactions_of(world, world->now.decree, about, trigger, event);
    SW_EACH_CARRIED (kind, world->content, &world->run)
        if (kind->slot)
            note_reactions_of(world, kind, about, trigger, event);
}

/* A monster reacts to what she does, and to what happens to that monster itself. One that she did
 * not see must not even take a place in the chain, or a long chain would end before the forecast's.
 */
static void note_monsters_reactions(sw_world *world, sw_trigger trigger, const sw_event *event)
{
    SW_EACH_OF (monster, &world->objects, SW_MONSTER)
        if (sw_turn_notes_of(world, monster)->seen &&
            (sw_trigger_class(trigger) == SW_PLAYER ||
             monster->id == party_concerned(trigger, event)))
            note_reactions_of(world, monster->kind, monster->id, trigger, event);
}

static bool is_unseen_monster(const sw_world *world, sw_party party)
{
    const sw_object *object = sw_find(world, party.id);
    return object && sw_is(object, SW_MONSTER) && !sw_turn_notes_of(world, object)->seen;
}

static bool is_on_errand(sw_party party)
{
    return party.kind && party.kind->gait;
}

/* A monster that she did not see sets nothing off, since no forecast could allow for it. Nor does
 * an errand's creature, since it never dies, and could set a reaction off for ever. */
void sw_note_triggers(const sw_event *event, void *context)
{
    sw_world *world = context;
    const sw_triggers awaited = world->now.her_triggers | world->now.monster_triggers;
    for (sw_trigger trigger = 0; awaited >> trigger; trigger++) {
        if (!(awaited & SW_TRIGGER_BIT(trigger)) || !sw_trigger_matches(trigger, event) ||
            is_unseen_monster(world, event->actor) || is_on_errand(event->actor) ||
            is_on_errand(event->target))
            continue;
        if (world->now.monster_triggers & SW_TRIGGER_BIT(trigger))
            note_monsters_reactions(world, trigger, event);
        if (world->now.her_triggers & SW_TRIGGER_BIT(trigger))
            note_her_reactions(world, trigger, event);
    }
}

/* A reaction spares her allies, monsters at peace, and any that she did not see. */
static void react(sw_world *world, const sw_due_reaction *due)
{
    const sw_trigger_row *row = &sw_trigger_rows[due->reaction->trigger];
    const bool to_her = row->subject == SW_TO_HER && due->source->class_ != SW_MONSTER;
    sw_object *subject = to_her ? sw_player(world) : sw_find(world, due->about);
    if (!subject ||
        (!to_her && !(sw_is_hostile(world, subject) && sw_turn_notes_of(world, subject)->seen)))
        return;
    sw_verb_call call = sw_call_on(world, due->source, subject);
    call.at = to_her ? due->at : call.at;
    call.way = row->has_direction ? due->way : call.way;
    if (world->imagined.positions_guessed)
        sw_note_guess(world);
    sw_apply_call(call, &due->reaction->effect);
}

void sw_run_chain(sw_world *world)
{
    sw_chain *chain = &world->now.chain;
    sw_bus_deliver(world->bus);
    while (chain->done < chain->count && !sw_is_over(world)) {
        react(world, &chain->links[chain->done++]);
        sw_bus_deliver(world->bus);
    }
}

static bool reacts_by_moving_monsters(const sw_kind *kind)
{
    for (int i = 0; i < kind->reactions.count; i++) {
        const sw_effect *effect = &kind->reactions.items[i].effect;
        for (int step = 0; step < effect->count; step++)
            if (sw_verb_rows[effect->steps[step].verb].moves_monsters)
                return true;
    }
    return false;
}

bool sw_chain_may_move_monsters(const sw_world *world)
{
    SW_EACH_CARRIED (kind, world->content, &world->run)
        if (reacts_by_moving_monsters(kind))
            return true;
    SW_EACH_OF (monster, &world->objects, SW_MONSTER)
        if (reacts_by_moving_monsters(monster->kind))
            return true;
    return reacts_by_moving_monsters(sw_player(world)->kind) ||
           (world->now.decree && reacts_by_moving_monsters(world->now.decree));
}
