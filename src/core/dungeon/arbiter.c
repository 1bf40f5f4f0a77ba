#include "dungeon/arbiter.h"

/* Spikes come after loot and announcers, so that a fatal step still does all else first. */
typedef enum layer { FIGHTER, GUIDE, FURNITURE, ITEM, FIXTURE, HAZARD } layer;

/* clang-format off */
#define YES(action) {SW_ACCEPT, SW_DO_##action}
#define NO(action)  {SW_REFUSE, SW_DO_##action}

static const struct {
    layer layer;
    sw_ruling cells[SW_MOVERS];
} table[SW_CLASSES] = {
    /* resident                    monster          player             pathfinder
                                   flinching        shoving            flying        leaping */
    [SW_PLAYER]     = {FIGHTER,   {NO(ATTACK),      NO(NOTHING),       YES(NOTHING),
                                   NO(NOTHING),     NO(NOTHING),       NO(ATTACK),   NO(NOTHING)}},
    [SW_MONSTER]    = {FIGHTER,   {NO(NOTHING),     NO(ATTACK),        YES(NOTHING),
                                   NO(NOTHING),     NO(SHOVE),         NO(NOTHING),  NO(NOTHING)}},
    [SW_KEY]        = {ITEM,      {YES(NOTHING),    YES(TAKE),         YES(NOTHING),
                                   YES(NOTHING),    YES(NOTHING),      YES(NOTHING), YES(NOTHING)}},
    [SW_LOOT]       = {ITEM,      {YES(NOTHING),    YES(TAKE),         YES(NOTHING),
                                   YES(NOTHING),    YES(NOTHING),      YES(NOTHING), YES(NOTHING)}},
    [SW_CHEST]      = {FURNITURE, {NO(NOTHING),     NO(OPEN_OR_EMPTY), YES(NOTHING),
                                   NO(NOTHING),     NO(NOTHING),       NO(NOTHING),  NO(NOTHING)}},
    [SW_DECOR]      = {FURNITURE, {NO(NOTHING),     NO(SEARCH),        YES(NOTHING),
                                   NO(BREAK),       NO(BREAK),         NO(NOTHING),  NO(NOTHING)}},
    [SW_LEVER]      = {FURNITURE, {NO(NOTHING),     NO(PULL),          YES(NOTHING),
                                   NO(PULL),        NO(PULL),          NO(NOTHING),  NO(NOTHING)}},
    [SW_SPIKES]     = {HAZARD,    {YES(HURT_IF_UP), YES(HURT),         YES(NOTHING),
                                   YES(HURT_IF_UP), YES(HURT_IF_UP),   YES(NOTHING), YES(NOTHING)}},
    [SW_ANNOUNCER]  = {FIXTURE,   {YES(NOTHING),    YES(ANNOUNCE),     YES(NOTHING),
                                   YES(NOTHING),    YES(NOTHING),      YES(NOTHING), YES(ANNOUNCE)}},
    [SW_DOOR]       = {FIXTURE,   {YES(OPEN),       YES(OPEN),         YES(OPEN),
                                   YES(OPEN),       YES(OPEN),         YES(OPEN),    YES(OPEN)}},
    [SW_WAY_DOWN]   = {FIXTURE,   {YES(NOTHING),    YES(NOTHING),      YES(NOTHING),
                                   YES(NOTHING),    YES(NOTHING),      YES(NOTHING), YES(NOTHING)}},
    [SW_PATHFINDER] = {GUIDE,     {YES(NOTHING),    YES(NOTHING),      YES(NOTHING),
                                   YES(NOTHING),    YES(NOTHING),      YES(NOTHING), YES(NOTHING)}},
    [SW_PIT]        = {HAZARD,    {NO(NOTHING),     NO(NOTHING),       YES(NOTHING),
                                   YES(FALL),       YES(FALL),         YES(NOTHING), NO(NOTHING)}},
};
/* clang-format on */

sw_ruling sw_arbitrate(sw_class resident, sw_mover mover)
{
    return table[resident].cells[mover];
}

int sw_asking_order(sw_class resident)
{
    return (int)table[resident].layer;
}

sw_mover sw_mover_of(const sw_kind *kind)
{
    if (kind->class_ == SW_PLAYER)
        return SW_AS_PLAYER;
    if (kind->class_ == SW_PATHFINDER)
        return SW_AS_PATHFINDER;
    return kind->flies ? SW_AS_FLYING : SW_AS_MONSTER;
}

sw_object *sw_refuser(const sw_world *world, sw_point at, sw_mover mover)
{
    SW_EACH_RESIDENT (resident, world, at)
        if (sw_arbitrate(resident->kind->class_, mover).verdict != SW_ACCEPT)
            return resident;
    return NULL;
}

bool sw_admits(const sw_world *world, sw_point at, sw_mover mover)
{
    return sw_is_floor(world->plan, at) && !sw_refuser(world, at, mover);
}
