#include "content/combination.h"

#define ON(trigger) SW_TRIGGER_BIT(SW_ON_##trigger)

static sw_triggers caused_by_thing(const sw_kind *thing)
{
    static const sw_triggers by_class[SW_CLASSES] = {[SW_WEB] = ON(SNARE),
                                                     [SW_SPIKES] = ON(WOUND) | ON(KILL),
                                                     [SW_BLOCK] = ON(WALL) | ON(CORNERED),
                                                     [SW_TERRAIN] = ON(WALL) | ON(COLLISION)};
    return thing && !sw_kind_has(thing, SW_LURES) ? by_class[thing->class_] : 0;
}

static sw_triggers caused_by_effect(const sw_effect *effect)
{
    sw_triggers caused = 0;
    for (int i = 0; i < effect->count; i++)
        caused |=
            sw_verb_rows[effect->steps[i].verb].causes | caused_by_thing(effect->steps[i].kind);
    return caused;
}

static sw_triggers caused_by_traits(sw_traits traits)
{
    static const sw_triggers by_trait[SW_TRAITS] = {
        [SW_SLIDES] = ON(WALL) | ON(COLLISION),
        [SW_SHOVES] = ON(COLLISION),
        [SW_RASH] = ON(FLINCH),
        [SW_BRITTLE] = ON(WOUND) | ON(KILL),
        [SW_WIDE] = ON(WALL) | ON(CORNERED),
        [SW_TWICE] = ON(KILL) | ON(DOUBLE_KILL),
        [SW_SMITTEN] = ON(FLINCH),
        [SW_HIGH_LEAP] = ON(TAKE_OFF) | ON(LANDING),
    };
    sw_triggers caused = 0;
    for (sw_trait trait = 0; trait < SW_TRAITS; trait++)
        caused |= sw_traits_include(traits, trait) ? by_trait[trait] : 0;
    return caused;
}

static sw_triggers caused_by(const sw_kind *kind)
{
    sw_triggers caused = caused_by_effect(&kind->effect) | caused_by_thing(kind->leaves) |
                         caused_by_traits(sw_traits_union(kind->traits, kind->imposes));
    for (int i = 0; i < kind->reactions.count; i++)
        caused |= caused_by_effect(&kind->reactions.items[i].effect);
    return caused | (kind->slot == SW_TOOL_SLOT ? ON(TOOL) : 0) |
           (kind->extra_leaps > 0 ? ON(TAKE_OFF) | ON(LANDING) : 0);
}

/* A reaction that only recharges its own tool is upkeep, and no reason to pair it with anything. */
static bool feeds(const sw_kind *cause, const sw_kind *answer)
{
    const sw_triggers caused = caused_by(cause);
    for (int i = 0; i < answer->reactions.count; i++) {
        const sw_reaction *reaction = &answer->reactions.items[i];
        if (((caused & SW_TRIGGER_BIT(reaction->trigger)) &&
             !sw_effect_has(&reaction->effect, SW_RECHARGE)) ||
            (cause->slot == SW_TOOL_SLOT && sw_effect_has(&reaction->effect, SW_REFILL)))
            return true;
    }
    return false;
}

bool sw_kinds_combine(const sw_kind *first, const sw_kind *second)
{
    return sw_plain_form(first) != sw_plain_form(second) &&
           (feeds(first, second) || feeds(second, first));
}
