#include "levels/fingerprint.h"

#include "dungeon/terrain.h"

static uint64_t mix(uint64_t sum, const int *values, int count)
{
    for (int i = 0; i < count; i++) {
        sum = (sum ^ (uint32_t)values[i]) * UINT64_C(0x9e3779b97f4a7c15);
        sum ^= sum >> 29;
    }
    return sum;
}

#define MIX(sum, ...) mix(sum, (const int[]){__VA_ARGS__}, SW_COUNT(((const int[]){__VA_ARGS__})))

static int index_of(const sw_kind *kind)
{
    return kind ? kind->index : -1;
}

static uint64_t add_tiles(uint64_t sum, const sw_marks *marks)
{
    for (int i = 0; i < marks->count; i++)
        sum = MIX(sum, marks->points[i].x, marks->points[i].y, (int)marks->facing, marks->carried);
    return sum;
}

static uint64_t add_fighter(uint64_t sum, const sw_object *fighter)
{
    const sw_body *body = &fighter->body;
    const sw_mind *mind = &fighter->mind;
    sum = MIX(sum, body->health, body->limit, body->strength, body->speed, body->poison,
              fighter->rested);
    sum = MIX(sum, mind->angry, mind->cornered, mind->pursuit, mind->detour, mind->stuck,
              mind->hurt, mind->tightened, mind->downs, mind->paused, mind->count_expired,
              mind->fired, mind->counted, mind->reversed, (int)mind->course);
    if (fighter->kind->aim == SW_WHERE_PUSHED || fighter->kind->aim == SW_TURNING)
        sum = MIX(sum, mind->swung, (int)mind->facing);
    return add_tiles(sum, &mind->marks);
}

static bool keeps_time(const sw_object *object)
{
    return sw_is(object, SW_SPIKES) || sw_keeps_beat(object) || sw_kind_has(object->kind, SW_FLEES);
}

uint64_t sw_fingerprint(const sw_world *world)
{
    const sw_run *run = &world->run;
    const int wind = world->plan->rules.wind;
    bool timed = false;
    bool trailed = false;
    uint64_t sum = run->dice.state;
    SW_EACH_OBJECT (object, &world->objects) {
        if (sw_is_invisible(object->kind))
            continue;
        sum = MIX(sum, object->kind->index, sw_grid_index(sw_where(world, object)),
                  (int)object->state, object->timer, object->ticking, object->phase,
                  index_of(object->holds));
        if (sw_is_fighter(object))
            sum = add_fighter(sum, object);
        timed |= keeps_time(object);
        trailed |= object->kind->aim == SW_ALONG_HER_TRAIL;
    }
    SW_EACH_CARRIED (kind, world->content, run)
        sum = MIX(sum, kind->index, run->pack[kind->index], run->uses[kind->index]);
    if (trailed)
        sum = add_tiles(sum, &world->progress.trail);
    const bool windy = wind && run->turn - world->progress.arrived >= wind;
    return MIX(sum, (int)run->heading, run->keys, run->leaps_spent, world->progress.visit.bloodied,
               world->now.her_triggers ? run->stride : 0, timed ? run->turn % SW_SPIKE_PERIOD : 0,
               windy ? run->turn : 0);
}
