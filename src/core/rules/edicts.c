#include "rules/edicts.h"

#include "dungeon/sight.h"
#include "dungeon/traits.h"

/* Scars never take her Health limit below this. */
enum { LEAST_SCARRED_LIMIT = 5 };

static void publish_phrase(sw_world *world, sw_phrase phrase, sw_blanks blanks)
{
    char words[SW_SENTENCE_SIZE];
    sw_text text = sw_text_in(words, sizeof words);
    sw_fill_sentence(&text, sw_say(world->content, phrase), blanks);
    sw_bus_publish(world->bus,
                   (sw_event){SW_EVENT_ENFORCED, .target = sw_party_of(sw_player(world)),
                              sw_player_at(world), blanks.amount, words});
    sw_bus_deliver(world->bus); /* now, since the event points into `words` */
}

void sw_proclaim_edicts(sw_world *world)
{
    const int count = sw_min(world->run.edicts, world->content->edict_count);
    if (count > 0)
        publish_phrase(
            world, count == 1 ? SW_SAY_ONE_EDICT : SW_SAY_EDICTS,
            (sw_blanks){.amount = count, .text = world->content->edicts[count - 1].says});
}

int sw_recovery_of(const sw_world *world, const sw_object *creature)
{
    const int rate = 100 - (sw_is(creature, SW_PLAYER) ? sw_edicts_in(world)->recovery_cut : 0);
    return rate ? sw_min(creature->kind->recovery * 100 / rate, SW_MAX_STAT) : 0;
}

void sw_lower_health_limit(sw_world *world)
{
    sw_object *her = sw_player(world);
    const int lost = sw_min(sw_edicts_in(world)->scar, her->body.limit - LEAST_SCARRED_LIMIT);
    if (lost <= 0)
        return;
    her->body.limit -= lost;
    sw_publish(world, SW_EVENT_SCARRED, NULL, her, lost);
}

/* 0 on the last turn on which clearing it would be brisk. */
static int turns_late(const sw_world *world, const sw_fight *fight)
{
    return fight->stage == SW_FIGHT_ON ? world->run.turn - fight->began - fight->par : -1;
}

int sw_count_step(const sw_world *world, const sw_object *monster)
{
    const bool late =
        monster->fight_id && turns_late(world, &world->progress.fights[monster->fight_id - 1]) > 0;
    return 1 + (late ? sw_edicts_in(world)->late_haste : 0);
}

/* Keepers gain nothing, since their rooms are built for the Health that they have. */
static void give_survivors_health(sw_world *world, int health)
{
    bool any = false;
    SW_EACH_OF (monster, &world->objects, SW_MONSTER) {
        if (!monster->fight_id || !sw_is_hostile(world, monster) || sw_kind_unbars(monster->kind) ||
            !sw_is_lit(world, sw_where(world, monster)))
            continue;
        monster->body.health = sw_min(monster->body.health + health, SW_MAX_STAT);
        monster->body.limit = sw_max(monster->body.limit, monster->body.health);
        any = true;
    }
    if (any)
        publish_phrase(world, SW_SAY_RANKS_CLOSE, (sw_blanks){.amount = health});
}

void sw_enforce_edicts(sw_world *world)
{
    const sw_edict_rules *edicts = sw_edicts_in(world);
    if (edicts->ranks_close && world->now.kills == 1)
        give_survivors_health(world, edicts->ranks_close);
    for (int room = 0; edicts->late_haste && room < world->plan->room_count; room++)
        if (turns_late(world, &world->progress.fights[room]) == 0)
            publish_phrase(world, SW_SAY_LATE, (sw_blanks){.amount = 1 + edicts->late_haste});
}
