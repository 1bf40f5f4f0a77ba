#include "rules/leading.h"

#include "rules/death.h"
#include "rules/move.h"

/* Ground that it could step on now. A leader with no `felled-by` takes any floor for its track. */
static bool is_on_track(const sw_world *world, const sw_object *leader, sw_point at)
{
    bool drawn = !leader->kind->felled_by;
    SW_EACH_RESIDENT (resident, world, at)
        drawn |= resident->kind == leader->kind->felled_by;
    return drawn &&
           sw_ask_entry(world, sw_walker(world, leader), at, SW_NO_DIRECTION).result == SW_ENTERED;
}

/* The kind's own ring, so that the dance is the same whatever she wears. */
static bool is_at_ring(const sw_object *leader, sw_point its, sw_point hers)
{
    return sw_distance(its, hers) == leader->kind->ring;
}

static bool choose_course(const sw_world *world, sw_object *leader)
{
    static const int quarters[SW_DIRECTIONS] = {0, 1, 3, 2}; /* ahead, right, left, back */
    const sw_point at = sw_where(world, leader);
    for (int i = 0; i < SW_DIRECTIONS; i++) {
        const sw_direction way = sw_turn_right(leader->mind.course, quarters[i]);
        if (is_on_track(world, leader, sw_step(at, way))) {
            leader->mind.course = way;
            return true;
        }
    }
    return false;
}

bool sw_choose_lead(const sw_world *world, sw_object *leader)
{
    const sw_point at = sw_where(world, leader);
    return is_at_ring(leader, at, sw_player_at(world)) && is_on_track(world, leader, at) &&
           choose_course(world, leader);
}

bool sw_would_be_in_step(const sw_world *world, const sw_object *leader, sw_point at)
{
    return is_at_ring(leader, sw_step(sw_where(world, leader), leader->mind.course), at);
}

bool sw_return_to_track(sw_world *world, sw_object *leader)
{
    const sw_point from = sw_where(world, leader);
    if (is_on_track(world, leader, from))
        return false;
    const int room = sw_room_at(world->plan, from);
    sw_point nearest = from;
    int least = SW_GRID_SIZE;
    sw_note_guess(world); /* there may be a nearer one that she has not seen */
    SW_EACH_OBJECT (object, &world->objects) {
        const sw_point at = sw_where(world, object);
        if (object->kind == leader->kind->felled_by && sw_distance(from, at) < least &&
            sw_room_at(world->plan, at) == room && is_on_track(world, leader, at)) {
            least = sw_distance(from, at);
            nearest = at;
        }
    }
    if (least < SW_GRID_SIZE)
        sw_enter_as(world, leader, sw_walking_column(world, leader), nearest, SW_NO_DIRECTION);
    return true;
}

void sw_lead(sw_world *world, sw_object *leader)
{
    const sw_point from = sw_where(world, leader);
    const sw_point to = sw_step(from, leader->mind.course);
    if (sw_return_to_track(world, leader))
        return;
    if (!leader->mind.count_expired) {
        /* It makes way for her, or it could shut her in a corner for good. */
        if (sw_distance(from, sw_player_at(world)) == 1 && choose_course(world, leader))
            sw_enter(world, leader, sw_step(from, leader->mind.course));
        return;
    }
    if (!is_on_track(world, leader, to) || !sw_enter(world, leader, to) || !leader->kind ||
        !is_at_ring(leader, sw_where(world, leader), sw_player_at(world)))
        return;
    if (--leader->body.health > 0)
        sw_publish(world, SW_EVENT_KEPT_STEP, sw_player(world), leader, leader->body.health);
    else
        sw_bring_down(world, SW_EVENT_KEPT_STEP, sw_party_of(sw_player(world)), leader);
}
