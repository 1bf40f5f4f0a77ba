#include "rules/death.h"

#include "dungeon/traits.h"
#include "rules/counts.h"
#include "rules/falls.h"
#include "rules/interactions.h"
#include "rules/stakes.h"

enum { LIVES = 3 };

const char *const sw_means_names[] = {"spikes", "a pit", "a mark", "a wall", "other means", NULL};

static int means_of(sw_event_type how)
{
    static const sw_event_type ways[] = {SW_EVENT_SPIKED, SW_EVENT_FELL, SW_EVENT_STRUCK,
                                         SW_EVENT_DASHED};
    int means = 0;
    while (means < SW_COUNT(ways) && ways[means] != how)
        means++;
    return means;
}

/* Takes a party and not an object, since the killer may already be gone. */
static void publish(sw_world *world, sw_event_type type, sw_party by, const sw_object *victim,
                    int amount)
{
    sw_bus_publish(world->bus, (sw_event){type, by, sw_party_of(victim), sw_where(world, victim),
                                          .amount = amount});
}

/* In an imagined world the turn goes on after her death, so that all its harm is counted. */
static void end_run(sw_world *world, sw_event_type how, sw_party by)
{
    const sw_ending unaided = how == SW_EVENT_BUFFETED ? SW_BLOWN_AWAY : SW_DRAINED;
    if (sw_is_imagined(world))
        return;
    world->run.ending = by.kind ? SW_KILLED : unaided;
    world->run.killer = by.kind;
}

/* Returns whether it has a life left. */
static bool rise_again(sw_world *world, sw_event_type how, sw_party by, sw_object *victim)
{
    const int bit = 1 << means_of(how);
    const bool is_new = !(victim->mind.downs & bit);
    int lives = LIVES;
    victim->mind.downs |= bit;
    for (int downs = victim->mind.downs; downs; downs >>= 1)
        lives -= downs & 1;
    if (lives <= 0)
        return false;
    publish(world, is_new ? SW_EVENT_DOWNED : SW_EVENT_RALLIED, by, victim, lives);
    victim->body.health = sw_max(1, victim->body.limit);
    victim->mind.cornered = false;
    victim->mind.paused = true;
    sw_restart_count(victim);
    return true;
}

/* She may have spent more leaps than she can now hold, if her regalia have changed since. */
void sw_give_leap_back(sw_world *world)
{
    const int missing = sw_leap_limit(world) - sw_leaps_left(world);
    if (missing == 0)
        return;
    world->run.leaps_spent = missing - 1;
    sw_publish(world, SW_EVENT_LEAP_REGAINED, NULL, sw_player(world), 0);
}

void sw_bring_down(sw_world *world, sw_event_type how, sw_party by, sw_object *victim)
{
    if (victim->kind->gait) { /* sw_settle_errand decides what becomes of it */
        sw_turn_notes_of(world, victim)->felled = true;
        victim->body.health = sw_max(1, victim->body.limit);
        return;
    }
    if (sw_has(world, victim, SW_ALLY)) {
        publish(world, SW_EVENT_SWOONED, by, victim, 0);
        sw_lose_stake(world, victim);
        sw_destroy(world, victim);
        return;
    }
    if (sw_counts_falls(victim)
            ? sw_begin_next_dance(world, by, victim)
            : sw_has(world, victim, SW_UNDYING) && rise_again(world, how, by, victim))
        return;
    publish(world, SW_EVENT_DIED, by, victim, 0);
    if (sw_is(victim, SW_PLAYER)) {
        end_run(world, how, by);
        return;
    }
    const bool herded = how != SW_EVENT_HIT && how != SW_EVENT_DRAINED;
    /* Set pieces can be reset, so their monsters earn no Favour, just as summoned ones do not. */
    if (herded && sw_turn_notes_of(world, victim)->seen && !victim->mind.summoned &&
        !victim->piece) {
        world->now.kills++;
        publish(world, SW_EVENT_HERDED, by, victim, 0);
    }
    sw_fight *fight = sw_fight_of(world, victim);
    if (fight)
        ++*(herded ? &fight->herded : &fight->stabbed);
    sw_destroy(world, victim);
    const int more_kills = sw_edicts_in(world)->leap_kills;
    if (herded && (!more_kills || world->now.kills > more_kills))
        sw_give_leap_back(world);
}
