#include "rules/marks.h"

#include "dungeon/sight.h"
#include "dungeon/traits.h"
#include "rules/aim.h"
#include "rules/combat.h"
#include "rules/counts.h"
#include "rules/death.h"
#include "rules/dice.h"
#include "rules/edicts.h"
#include "rules/effect.h"
#include "rules/interactions.h"
#include "rules/stakes.h"
#include "rules/temperament.h"

/* The creatures that marks have brought to 0 Health, each with the monster that laid the mark. */
typedef struct casualties {
    struct {
        sw_object *victim;
        sw_party by;
    } list[SW_GRID_SIZE];
    int count;
} casualties;

/* A mark out of her light may hit a monster that she does not know of, and so not be a miss. */
static void note_miss(sw_world *world, const sw_object *marker)
{
    const sw_triggers awaited = world->now.her_triggers | world->now.monster_triggers;
    for (int i = 0; i < marker->mind.marks.count && (awaited & SW_TRIGGER_BIT(SW_ON_MISS)); i++)
        if (sw_is_unseen(world, sw_mark_tile(&marker->mind.marks, i, sw_where(world, marker))))
            sw_note_guess(world);
    sw_publish(world, SW_EVENT_WASTED, marker, NULL, 0);
}

static void set_off(sw_world *world, const sw_object *marker, casualties *fallen)
{
    /* A leader's marks are not meant to hit, so they set off no reaction to a miss. */
    bool wasted = marker->mind.marks.count > 0 && !sw_has(world, marker, SW_LEADS);
    for (int i = 0; i < marker->mind.marks.count; i++) {
        const sw_point at = sw_mark_tile(&marker->mind.marks, i, sw_where(world, marker));
        sw_object *victim = sw_fighter_at(world, at);
        sw_object *decor = sw_resident(world, at, SW_DECOR);
        if (decor && sw_has(world, decor, SW_FRAGILE)) {
            wasted = false;
            sw_publish(world, SW_EVENT_SMASHED, marker, decor, 0);
            sw_lose_stake(world, decor);
            sw_destroy(world, decor);
        }
        if (!victim || victim == marker)
            continue;
        wasted = false;
        const bool was_standing = victim->body.health > 0;
        /* In an imagined world she takes damage even at 0, so that all the harm is counted. */
        if (was_standing || (sw_is(victim, SW_PLAYER) && sw_is_imagined(world)))
            sw_wound(world, SW_EVENT_STRUCK, marker, victim,
                     sw_roll_against(world, victim, sw_mark_damage(world, marker->kind)));
        if (was_standing && victim->body.health == 0) {
            fallen->list[fallen->count].victim = victim;
            fallen->list[fallen->count++].by = sw_party_of(marker);
        }
    }
    if (wasted)
        note_miss(world, marker);
}

void sw_set_off_marks(sw_world *world)
{
    casualties fallen;
    fallen.count = 0;
    SW_EACH_OF (marker, &world->objects, SW_MONSTER)
        for (int times = 1 + sw_has(world, marker, SW_TWICE);
             marker->mind.count_expired && times > 0; times--)
            set_off(world, marker, &fallen);
    for (int i = 0; i < fallen.count; i++)
        sw_bring_down(world, SW_EVENT_STRUCK, fallen.list[i].by, fallen.list[i].victim);
}

void sw_act_at_zero(sw_world *world)
{
    SW_EACH_OF (monster, &world->objects, SW_MONSTER) {
        if (!monster->mind.count_expired || sw_is_over(world))
            continue;
        sw_apply_call(sw_call_on(world, monster->kind, monster), &monster->kind->at_zero);
        sw_restart_count(monster);
        monster->mind.fired = true;
    }
}

static bool is_counting(const sw_world *world, const sw_object *monster)
{
    const sw_point at = sw_where(world, monster);
    return sw_kind_has_count(monster->kind) &&
           sw_distance(at, sw_player_at(world)) <= SW_LIGHT_RADIUS &&
           sw_count_of(world, monster) > 0 &&
           (!sw_has(world, monster, SW_TRUCE) || world->progress.visit.bloodied) &&
           sw_distance(at, sw_focus_of(world, monster)) <= sw_ring(world, monster) + 1 &&
           sw_is_lit(world, at);
}

void sw_drop_counts(sw_world *world)
{
    SW_EACH_OF (monster, &world->objects, SW_MONSTER) {
        const bool paused = monster->mind.paused;
        monster->mind.paused = false;
        if (paused || !is_counting(world, monster))
            continue;
        if (sw_count_of(world, monster) > 1) {
            monster->mind.counted += sw_count_step(world, monster);
        } else if (sw_take_aim(world, monster)) {
            monster->mind.count_expired = true;
            sw_publish(world, SW_EVENT_MARKED, monster, NULL, 0);
        }
    }
}
