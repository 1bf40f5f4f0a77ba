#include "player/appearance.h"

#include "dungeon/traits.h"
#include "rules/counts.h"
#include "rules/gait.h"

static sw_mind known_mind(const sw_mind *real)
{
    return (sw_mind){
        .angry = real->angry,
        .cornered = real->cornered,
        .pursuit = real->pursuit,
        .detour = real->detour,
        .post = real->post,
        .habit = real->habit,
        .stuck = real->stuck,
        .hurt = real->hurt,
        .tightened = real->tightened,
        .downs = real->downs,
        .paused = real->paused,
        .count_expired = real->count_expired,
        .fired = real->fired,
        .counted = real->counted,
        .own_count = real->own_count,
        .reversed = real->reversed,
        .summoned = real->summoned,
        .swung = real->swung,
        .facing = real->facing,
        .course = real->course,
        .marks = real->marks,
    };
}

sw_object sw_known_part_of(const sw_world *world, const sw_object *real, bool developer)
{
    const bool discerning = developer || sw_has(world, sw_player(world), SW_DISCERNING);
    const bool offering = real->state == SW_OFFERING;
    sw_object known = {
        .id = real->id,
        .kind = real->kind,
        .state = real->state,
        .label = real->label,
        .timer = real->timer,
        .ticking = real->ticking,
        .holds = sw_is(real, SW_MONSTER) ? real->holds : NULL,
        .mimic = discerning ? real->mimic : NULL,
        .offers = {offering ? real->offers[0] : NULL, offering ? real->offers[1] : NULL},
        .curse = discerning ? real->curse : SW_HARMLESS,
        .circuit = real->circuit,
        .phase = real->phase,
        .piece = real->piece,
        .fight_id = real->fight_id,
        .glints = sw_is(real, SW_DECOR) && real->holds,
        .title = real->title,
        .presented = real->presented,
        .body = real->body,
        .mind = known_mind(&real->mind),
        .staging = real->staging,
    };
    if (developer && real->mimic)
        sw_object_become(&known, real->mimic);
    return known;
}

static sw_circling circling_of(const sw_kind *kind)
{
    if (!sw_circles_one_way(kind))
        return SW_EITHER_WAY;
    return sw_kind_has(kind, SW_WIDDERSHINS) ? SW_ANTICLOCKWISE : SW_CLOCKWISE;
}

sw_thing sw_appearance(const sw_world *world, const sw_object *known, sw_point at)
{
    const bool off_the_clock = sw_is(known, SW_SPIKES) && sw_has(world, known, SW_ALWAYS_UP);
    const bool leads = sw_has(world, known, SW_LEADS);
    return (sw_thing){
        .id = known->id,
        .kind = known->kind,
        .at = at,
        .lit = true,
        .state = known->state,
        .offset = off_the_clock ? SW_SPIKE_PERIOD : known->phase,
        .label = sw_note_text(world->plan, known->label),
        .body = known->body,
        .angry = known->mind.angry,
        .cornered = known->mind.cornered,
        .count = sw_count_of(world, known),
        .ring = sw_is(known, SW_MONSTER) ? sw_ring(world, known) : 0,
        .peaceful = sw_is(known, SW_MONSTER) && !sw_is_hostile(world, known),
        .carries_marks = sw_is(known, SW_MONSTER) && known->kind->carries,
        .ally = sw_has(world, known, SW_ALLY),
        .stunned = known->mind.stuck,
        .has_course = sw_keeps_course(known->kind) || (leads && known->mind.count_expired),
        .course = known->mind.course,
        .felled_by = sw_counts_falls(known) ? known->kind->felled_by : NULL,
        .leads = leads,
        .circles = circling_of(known->kind),
        .glints = known->glints,
        .cursed = known->curse != SW_HARMLESS,
        .title = known->title ? known->title->name : "",
        .title_says = known->title ? known->title->says : "",
        .timer = known->timer,
        .holds = known->mimic ? known->mimic : known->holds,
        .offers = {known->offers[0], known->offers[1]},
    };
}
