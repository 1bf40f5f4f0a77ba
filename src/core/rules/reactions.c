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

static void note_reactions_of(sw_world *world, const sw_kind *source, sw_trigger trigger,
                              const sw_event *event)
{
    const sw_trigger_row *row = &sw_trigger_rows[trigger];
    const bool about_actor = row->subject == SW_TO_ACTOR || row->subject == SW_TO_ATTACKER;
    for (int i = 0; i < source->reactions.count; i++)
        if (source->reactions.items[i].trigger == trigger)
            make_due(
                &world->now.chain,
                (sw_due_reaction){source, &source->reactions.items[i],
                                  about_actor ? event->actor.id : event->target.id, event->at,
                                  row->has_direction ? (sw_direction)event->amount : SW_NORTH});
}

static bool is_unseen_monster(const sw_world *world, sw_party party)
{
    const sw_object *object = sw_find(world, party.id);
    return object && sw_is(object, SW_MONSTER) && !sw_turn_notes_of(world, object)->seen;
}

/* A monster that she did not see sets nothing off, since no forecast could allow for it. */
void sw_note_triggers(const sw_event *event, void *context)
{
    sw_world *world = context;
    if (!world->now.awaited || is_unseen_monster(world, event->actor))
        return;
    for (sw_trigger trigger = 0; world->now.awaited >> trigger; trigger++) {
        if (!(world->now.awaited & SW_TRIGGER_BIT(trigger)) || !sw_trigger_matches(trigger, event))
            continue;
        note_reactions_of(world, sw_player(world)->kind, trigger, event);
        for (int i = 0; i < world->content->kind_count; i++)
            if (world->run.pack[i] && world->content->kinds[i].slot)
                note_reactions_of(world, &world->content->kinds[i], trigger, event);
    }
}

/* A reaction spares her allies, monsters at peace, and any that she did not see. */
static void react(sw_world *world, const sw_due_reaction *due)
{
    const sw_trigger_row *row = &sw_trigger_rows[due->reaction->trigger];
    const bool to_her = row->subject == SW_TO_HER;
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
    for (int i = 0; i < world->content->kind_count; i++)
        if (world->run.pack[i] && reacts_by_moving_monsters(&world->content->kinds[i]))
            return true;
    return reacts_by_moving_monsters(sw_player(world)->kind);
}
