#include "player/appearance.h"

#include "dungeon/traits.h"
#include "rules/marks.h"

sw_object sw_known_part_of(const sw_world *world, const sw_object *real, bool developer)
{
    const bool discerning = developer || sw_among(world->now.worn, SW_DISCERNING);
    const bool disguised = sw_is(real, SW_CHEST) && real->holds && sw_is_creature(real->holds);
    sw_object known = *real;
    if (developer && disguised)
        sw_object_become(&known, real->holds);
    if (!sw_is(&known, SW_MONSTER) && !(discerning && disguised))
        known.holds = NULL;
    if (known.state != SW_OFFERING)
        known.offers[0] = known.offers[1] = NULL;
    if (!discerning)
        known.curse = SW_HARMLESS;
    if (!sw_is(&known, SW_SPIKES))
        known.offset = 0;
    known.rested = known.announcer = known.mind.pursuit = known.mind.detour = 0;

    return known;
}

sw_thing sw_appearance(const sw_world *world, const sw_object *known, sw_point at)
{
    const bool has_tag =
        !sw_is(known, SW_MONSTER) && !sw_is(known, SW_LOOT) && !sw_is(known, SW_PIT);
    return (sw_thing){
        .id = known->id,
        .kind = known->kind,
        .at = at,
        .lit = true,
        .state = known->state,
        .offset = known->offset,
        .label = has_tag ? sw_note_text(world->plan, known->label) : "",
        .body = known->body,
        .angry = known->mind.angry,
        .cornered = known->mind.cornered,
        .count = sw_count_of(world, known),
        .ring = sw_is(known, SW_MONSTER) ? sw_ring(world, known) : 0,
        .peaceful = sw_among(known->kind->traits, SW_PEACEFUL) && !known->mind.angry,
        .cursed = known->curse != SW_HARMLESS,
        .timer = known->timer,
        .holds = known->holds,
        .offers = {known->offers[0], known->offers[1]},
    };
}
