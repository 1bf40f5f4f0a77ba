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
    [SW_WEB]        = {HAZARD,    {YES(SNARE),      YES(SNARE),        YES(NOTHING),
                                   YES(SNARE),      YES(SNARE),        YES(SNARE),   YES(NOTHING)}},
    [SW_BLOCK]      = {FURNITURE, {NO(NOTHING),     NO(NOTHING),       YES(NOTHING),
                                   NO(NOTHING),     NO(NOTHING),       NO(NOTHING),  NO(NOTHING)}},
    [SW_GATE]       = {FURNITURE, {NO(NOTHING),     NO(NOTHING),       YES(NOTHING),
                                   NO(NOTHING),     NO(NOTHING),       NO(NOTHING),  NO(NOTHING)}},
    [SW_PLATE]      = {FIXTURE,   {YES(PRESS),      YES(PRESS),        YES(NOTHING),
                                   YES(PRESS),      YES(PRESS),        YES(NOTHING), YES(NOTHING)}},
    [SW_ANCHOR]     = {FIXTURE,   {YES(NOTHING),    YES(NOTHING),      YES(NOTHING),
                                   YES(NOTHING),    YES(NOTHING),      YES(NOTHING), YES(NOTHING)}},
};
/* clang-format on */

sw_ruling sw_arbitrate(sw_class resident, sw_mover mover)
{
    return table[resident].cells[mover];
}

const char *sw_arbiter_column(int column)
{
    static const char *const names[SW_MOVERS] = {"monster", "player", "pathfinder", "flinching",
                                                 "shoving", "flying", "leaping"};
    return column >= 0 && column < SW_MOVERS ? names[column] : NULL;
}

sw_cell_words sw_arbiter_cell(sw_class resident, int column)
{
    static const char *const names[SW_ENTRY_ACTIONS] = {
        "",         "attack", "take", "open",  "search", "pull",  "hurt", "hurt if up",
        "announce", "open",   "fall", "break", "shove",  "snare", "press"};
    if (!sw_class_name(resident) || !sw_arbiter_column(column))
        return (sw_cell_words){false, ""};
    const sw_ruling ruling = table[resident].cells[column];
    return (sw_cell_words){ruling.verdict == SW_ACCEPT, names[ruling.action]};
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
    return sw_among(kind->traits, SW_FLIES) ? SW_AS_FLYING : SW_AS_MONSTER;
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
