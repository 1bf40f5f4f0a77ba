#include "rules/room_fight.h"

#include "dungeon/sight.h"
#include "dungeon/traits.h"
#include "rules/arrivals.h"
#include "rules/counts.h"
#include "rules/interactions.h"
#include "rules/stakes.h"
#include "rules/verbs_of_items.h"

enum { FOR_BRISK = 5, FOR_UNHURT = 3, FOR_FLAWLESS = 15 };

int sw_threat_of(const sw_world *world, const sw_object *object)
{
    if (!sw_is(object, SW_MONSTER) || sw_kind_unbars(object->kind) ||
        sw_has(world, object, SW_ALLY))
        return 0;
    if (object->mind.angry || (sw_ring(world, object) == 1 && !sw_has(world, object, SW_PEACEFUL)))
        return SW_LEAST_FIGHT;
    return object->kind->damage.high > 0 && sw_count_of(world, object) != SW_NO_COUNT;
}

/* The tile of its room furthest from it that has a way out beside it. */
static sw_point furthest_exit(const sw_world *world, const sw_object *monster, int room)
{
    const sw_point from = sw_where(world, monster);
    sw_point best = from;
    SW_EACH_POINT (at, world->plan->rooms[room].area)
        for (sw_direction way = 0; way <= SW_WEST && sw_room_at(world->plan, at) == room; way++)
            if (sw_is_floor(world->plan, sw_step(at, way)) &&
                sw_room_at(world->plan, sw_step(at, way)) != room &&
                sw_distance(from, at) > sw_distance(from, best))
                best = at;
    return best;
}

static bool could_join(const sw_world *world, const sw_object *object, int room)
{
    return (sw_is(object, SW_MONSTER) || sw_kind_has(object->kind, SW_STAKE)) && !object->piece &&
           !object->kind->gait && sw_room_at(world->plan, sw_where(world, object)) == room;
}

int sw_threat_in(const sw_world *world, int room)
{
    int threat = 0;
    SW_EACH_OF (monster, &world->objects, SW_MONSTER)
        threat += could_join(world, monster, room) ? sw_threat_of(world, monster) : 0;
    return threat;
}

void sw_create_fight(sw_world *world, int room, int par)
{
    sw_fight *fight = &world->progress.fights[room];
    if (sw_threat_in(world, room) < SW_LEAST_FIGHT)
        return;
    *fight = (sw_fight){SW_FIGHT_AHEAD, .par = par};
    SW_EACH_OBJECT (object, &world->objects) {
        if (!could_join(world, object, room))
            continue;
        object->fight_id = room + 1;
        if (sw_kind_has(object->kind, SW_STAKE)) {
            fight->stakes++;
            fight->at_stake += object->kind->worth;
        }
        if (sw_has(world, object, SW_FLEES))
            object->mind.post = furthest_exit(world, object, room);
    }
}

/* A keeper cannot bow out. It closes in instead, so that she never has to chase it round an empty
 * room. */
static void dismiss(sw_world *world, sw_object *monster)
{
    if (!sw_kind_unbars(monster->kind)) {
        sw_publish(world, SW_EVENT_VANISHED, monster, NULL, 0);
        sw_destroy(world, monster);
    } else if (sw_is_hostile(world, monster) && sw_ring(world, monster) > 1) {
        sw_provoke((sw_verb_call){world, .subject = monster});
    }
}

static void dismiss_survivors(sw_world *world, int room)
{
    SW_EACH_OBJECT (object, &world->objects) {
        if (object->fight_id != room + 1)
            continue;
        object->fight_id = 0;
        object->timer = sw_is(object, SW_LOOT) ? 0 : object->timer;
        object->ticking &= object->timer > 0;
        if (sw_is(object, SW_MONSTER))
            dismiss(world, object);
    }
}

static int add_reason(const sw_world *world, sw_text *reasons, sw_phrase phrase, int favour)
{
    if (favour > 0) {
        sw_text_add(reasons, reasons->length ? " " : "");
        sw_fill_sentence(reasons, sw_say(world->content, phrase), (sw_blanks){.amount = favour});
    }
    return favour;
}

static void pay_for_clearing(sw_world *world, const sw_fight *fight)
{
    char words[SW_SENTENCE_SIZE];
    sw_text reasons = sw_text_in(words, sizeof words);
    const sw_object *her = sw_player(world);
    const bool brisk = world->run.turn - fight->began <= fight->par;
    const bool flawless = brisk && !fight->hurt && !fight->stakes_lost && !fight->stabbed;
    int favour = add_reason(world, &reasons, SW_SAY_FOR_BRISK, brisk ? FOR_BRISK : 0);
    favour += add_reason(world, &reasons, SW_SAY_FOR_UNHURT, fight->hurt ? 0 : FOR_UNHURT);
    favour += add_reason(world, &reasons, SW_SAY_FOR_STAKES, fight->at_stake);
    favour += add_reason(world, &reasons, SW_SAY_FOR_BOUNTY, world->plan->rules.bounty);
    favour += add_reason(world, &reasons, SW_SAY_FOR_FLAWLESS, flawless ? FOR_FLAWLESS : 0);
    /* Kills by blade earn nothing, so the Favour is cut by their share of the kills, rounded up. */
    const int kills = sw_max(1, fight->herded + fight->stabbed);
    favour -= add_reason(world, &reasons, SW_SAY_FOR_BLADE,
                         (favour * fight->stabbed + kills - 1) / kills);
    const sw_edict_rules *edicts = sw_edicts_in(world);
    favour -= add_reason(world, &reasons, SW_SAY_FOR_SCANDAL,
                         fight->hurt ? favour * edicts->hurt_cut / 100 : 0);
    sw_add_favour(&world->run, favour);
    const int fine = sw_min(edicts->fine * fight->stakes_lost, sw_purse(&world->run));
    world->run.spent += add_reason(world, &reasons, SW_SAY_FOR_BREAKAGES, fine);
    sw_bus_publish(world->bus, (sw_event){SW_EVENT_CLEARED, .target = sw_party_of(her),
                                          sw_where(world, her), favour, words});
    sw_bus_deliver(world->bus); /* now, since the event points into `words` */
}

/* Whether she is in the room, or in one of its doorways. */
static bool has_reached(const sw_world *world, int room)
{
    const sw_point her = sw_player_at(world);
    bool reached = sw_room_at(world->plan, her) == room;
    for (sw_direction way = 0; way <= SW_WEST; way++)
        reached |= sw_room_at(world->plan, sw_step(her, way)) == room;
    return reached;
}

/* What she can see of a fight's monsters, and the threat of them all. */
typedef struct muster {
    int threat;
    bool any_in_sight, any_hurt;
} muster;

/* A glimpse from another room does not start the clock, since she may be busy there. Any two of
 * reaching the room, seeing its monsters and drawing their blood do. */
static bool should_begin(const sw_world *world, int room, muster monsters)
{
    const sw_fight *fight = &world->progress.fights[room];
    const bool bloodied = monsters.any_hurt || fight->herded + fight->stabbed > 0;
    return fight->stage == SW_FIGHT_AHEAD &&
           has_reached(world, room) + monsters.any_in_sight + bloodied >= 2;
}

void sw_update_fights(sw_world *world)
{
    muster musters[SW_MAX_ROOMS] = {0};
    const sw_fight *begun = NULL;
    SW_EACH_OF (monster, &world->objects, SW_MONSTER) {
        if (!monster->fight_id)
            continue;
        muster *monsters = &musters[monster->fight_id - 1];
        const bool lit = sw_is_lit(world, sw_where(world, monster));
        monsters->threat += sw_threat_of(world, monster);
        monsters->any_in_sight |= lit;
        monsters->any_hurt |= lit && monster->mind.hurt;
    }
    for (int room = 0; room < world->plan->room_count; room++) {
        sw_fight *fight = &world->progress.fights[room];
        if (should_begin(world, room, musters[room])) {
            fight->stage = SW_FIGHT_ON;
            fight->began = world->run.turn;
            begun = fight;
        }
        if (fight->stage != SW_FIGHT_ON)
            continue;
        if (musters[room].threat + fight->hidden_threat + fight->reserves.count >= SW_LEAST_FIGHT) {
            sw_call_up_reserve(world, room, musters[room].threat);
            continue;
        }
        fight->stage = SW_FIGHT_CLEARED;
        fight->reserves = (sw_reserves){0};
        dismiss_survivors(world, room);
        pay_for_clearing(world, fight);
    }
    /* This comes last, so that the next room is not announced before this one is paid for. */
    if (begun && begun->stage == SW_FIGHT_ON)
        sw_publish(world, SW_EVENT_FIGHT_BEGAN, NULL, sw_player(world), begun->par);
}

/* The Favour is 1 for one kill, 6 for two and 15 for three, and 5 for each after that. */
void sw_pay_for_kills(sw_world *world)
{
    static const sw_event_type types[] = {SW_EVENT_KILL_PAID, SW_EVENT_DOUBLE_KILL,
                                          SW_EVENT_TRIPLE_KILL};
    const int kills = world->now.kills;
    const int paid_in_full = sw_min(kills, SW_COUNT(types));
    const int favour = paid_in_full * (2 * paid_in_full - 1) + 5 * (kills - paid_in_full);
    if (kills == 0 || sw_is_etude(world->plan))
        return;
    sw_add_favour(&world->run, favour);
    sw_publish(world, types[paid_in_full - 1], NULL, sw_player(world), favour);
}
