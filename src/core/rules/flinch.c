#include "rules/flinch.h"

#include "dungeon/sight.h"
#include "dungeon/traits.h"
#include "rules/combat.h"
#include "rules/partner.h"

enum { SLIDE = 3, WALL_DAMAGE = 2 };

sw_entry_result sw_push_or_shove(sw_world *world, sw_object *monster, sw_point to)
{
    const sw_point from = sw_where(world, monster);
    if (sw_has(world, monster, SW_SHOVES) && sw_resident(world, to, SW_MONSTER))
        sw_enter_as(world, monster, SW_AS_SHOVING, to, SW_NO_DIRECTION);
    /* The shove may have set off something that killed or moved the monster. */
    if (!monster->kind || !sw_same_point(sw_where(world, monster), from))
        return SW_BUMPED;
    return sw_push_once(world, monster, to);
}

sw_entry_result sw_push_tiles(sw_world *world, sw_object *monster, sw_direction way, int tiles)
{
    sw_point to = sw_step(sw_where(world, monster), way);
    const bool was_stuck = monster->mind.stuck; /* otherwise a web on the way has caught it */
    const sw_entry_result first = sw_push_or_shove(world, monster, to);
    while (--tiles > 0 && monster->kind && sw_same_point(sw_where(world, monster), to) &&
           (was_stuck || !monster->mind.stuck)) {
        to = sw_step(to, way);
        sw_push_or_shove(world, monster, to);
    }
    return first;
}

static bool leads_away(sw_point her, sw_point at, sw_direction way)
{
    return sw_distance(her, sw_step(at, way)) > sw_distance(her, at);
}

sw_point sw_flinch_tile(const sw_world *world, const sw_object *monster, sw_point her,
                        sw_direction way)
{
    const sw_point at = sw_where(world, monster);
    const sw_direction right = sw_turn_right(way, 1);
    if (!sw_has(world, monster, SW_SIDLES))
        return sw_step(at, way);
    return sw_step(at, leads_away(her, at, right) ? right : sw_turn_right(way, 3));
}

static bool push_back(sw_world *world, sw_object *monster, sw_direction way, int tiles)
{
    const sw_entry_result result = sw_push_tiles(world, monster, way, tiles);
    if (result != SW_ENTERED || !monster->kind)
        return result != SW_BLOCKED;
    if (monster->kind->aim == SW_WHERE_PUSHED) {
        monster->mind.swung = true;
        monster->mind.facing = way;
    }
    sw_publish(world, SW_EVENT_FLINCHED, monster, NULL, (int)way);
    return true;
}

bool sw_flinch(sw_world *world, sw_object *monster, sw_direction heading)
{
    const sw_point her = sw_player_at(world);
    const sw_point at = sw_where(world, monster);
    if (sw_has(world, monster, SW_ERRATIC) || sw_has(world, monster, SW_ALLY) ||
        sw_is_chaperoned(world, monster))
        return false;
    const sw_point behind = sw_flinch_tile(world, monster, her, heading);
    const sw_direction way = sw_line_between(at, behind);
    if (push_back(world, monster, way, sw_has(world, monster, SW_SLIDES) ? SLIDE : 1))
        return true;
    if (sw_has(world, monster, SW_BRITTLE) && sw_tile_at(world->plan, behind) == SW_WALL) {
        sw_harm(world, SW_EVENT_DASHED, NULL, monster, WALL_DAMAGE);
        return true;
    }
    for (int quarters = 1; quarters < SW_DIRECTIONS && sw_has(world, monster, SW_RASH);
         quarters += 2) {
        const sw_direction side = sw_turn_right(way, quarters);
        if (leads_away(her, at, side) && push_back(world, monster, side, 1))
            return true;
    }
    return false;
}

bool sw_flinch_blindly(sw_world *world, sw_object *monster)
{
    const sw_point at = sw_where(world, monster);
    const int gained = sw_distance(at, world->now.came_from) - sw_distance(at, sw_player_at(world));
    return (sw_has(world, monster, SW_SMITTEN) ? gained < 0 : gained > 0) &&
           sw_flinch(world, monster, world->run.heading);
}

bool sw_vault(sw_world *world, sw_object *monster)
{
    const sw_point her = sw_player_at(world);
    const sw_point at = sw_where(world, monster);
    const sw_point beyond = {2 * her.x - at.x, 2 * her.y - at.y};
    const sw_mover vaulter = sw_blind_mover(world, monster);
    SW_EACH_POINT (tile, sw_rect_between(her, beyond))
        if (sw_is_unseen(world, tile))
            sw_note_guess(world);
    if (sw_ask_entry(world, vaulter, beyond, sw_line_between(at, beyond)).result != SW_ENTERED ||
        !sw_is_within_reach(world, sw_step(beyond, sw_line_between(beyond, her))))
        return false;
    sw_publish(world, SW_EVENT_VAULTED, monster, NULL, 0);
    return sw_push_once(world, monster, beyond) != SW_BLOCKED;
}
