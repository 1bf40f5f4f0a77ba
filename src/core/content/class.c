#include "content/class.h"

/* clang-format off */
#define YES(action) {SW_ACCEPT, SW_DO_##action}
#define NO(action)  {SW_REFUSE, SW_DO_##action}

const sw_class_row sw_classes[SW_CLASSES] = {
    /*  monster            player             pathfinder         flinching          shoving
        flying             leaping            high leaping       sliding            flying blind */
    [SW_PLAYER] = {"player", SW_FIGHTER_LAYER, SW_VISIBLE, SW_IDLES, {
        NO(ATTACK),        NO(NOTHING),       YES(NOTHING),      NO(NOTHING),       NO(NOTHING),
        NO(ATTACK),        NO(NOTHING),       NO(NOTHING),       NO(NOTHING),       NO(NOTHING)}},
    [SW_MONSTER] = {"monster", SW_FIGHTER_LAYER, SW_VISIBLE, SW_FOLLOWS_TEMPERAMENT, {
        NO(NOTHING),       NO(ATTACK),        YES(NOTHING),      NO(NOTHING),       NO(SHOVE),
        NO(NOTHING),       NO(NOTHING),       YES(NOTHING),      NO(NOTHING),       NO(NOTHING)}},
    [SW_KEY] = {"key", SW_ITEM_LAYER, SW_VISIBLE, SW_IDLES, {
        YES(NOTHING),      YES(TAKE),         YES(NOTHING),      YES(NOTHING),      YES(NOTHING),
        YES(NOTHING),      YES(NOTHING),      YES(NOTHING),      YES(TAKE),         YES(NOTHING)}},
    [SW_LOOT] = {"loot", SW_ITEM_LAYER, SW_VISIBLE, SW_IDLES, {
        YES(NOTHING),      YES(TAKE),         YES(NOTHING),      YES(NOTHING),      YES(NOTHING),
        YES(NOTHING),      YES(NOTHING),      YES(NOTHING),      YES(TAKE),         YES(NOTHING)}},
    [SW_CHEST] = {"chest", SW_FURNITURE_LAYER, SW_VISIBLE, SW_IDLES, {
        NO(NOTHING),       NO(OPEN_OR_EMPTY), YES(NOTHING),      NO(NOTHING),       NO(NOTHING),
        NO(NOTHING),       NO(NOTHING),       YES(NOTHING),      NO(NOTHING),       NO(NOTHING)}},
    [SW_DECOR] = {"decor", SW_FURNITURE_LAYER, SW_VISIBLE, SW_IDLES, {
        NO(NOTHING),       NO(SEARCH),        YES(NOTHING),      NO(BREAK),         NO(BREAK),
        NO(NOTHING),       NO(NOTHING),       YES(NOTHING),      NO(NOTHING),       NO(NOTHING)}},
    [SW_LEVER] = {"lever", SW_FURNITURE_LAYER, SW_VISIBLE, SW_IDLES, {
        NO(NOTHING),       NO(PULL),          YES(NOTHING),      NO(PULL),          NO(PULL),
        NO(NOTHING),       NO(NOTHING),       YES(NOTHING),      NO(NOTHING),       NO(NOTHING)}},
    [SW_SPIKES] = {"spikes", SW_HAZARD_LAYER, SW_VISIBLE, SW_KEEPS_TIME, {
        YES(HURT_IF_UP),   YES(HURT),         YES(NOTHING),      YES(HURT_IF_UP),   YES(HURT_IF_UP),
        YES(NOTHING),      YES(NOTHING),      YES(NOTHING),      YES(HURT),         YES(NOTHING)}},
    [SW_ANNOUNCER] = {"announcer", SW_FIXTURE_LAYER, SW_INVISIBLE, SW_IDLES, {
        YES(NOTHING),      YES(ANNOUNCE),     YES(NOTHING),      YES(NOTHING),      YES(NOTHING),
        YES(NOTHING),      YES(ANNOUNCE),     YES(ANNOUNCE),     YES(ANNOUNCE),     YES(NOTHING)}},
    [SW_DOOR] = {"door", SW_FIXTURE_LAYER, SW_BLOCKS_SIGHT, SW_IDLES, {
        YES(OPEN),         YES(OPEN),         YES(OPEN),         YES(OPEN),         YES(OPEN),
        YES(OPEN),         YES(OPEN),         YES(OPEN),         YES(OPEN),         YES(OPEN)}},
    [SW_WAY_DOWN] = {"way-down", SW_FIXTURE_LAYER, SW_VISIBLE, SW_IDLES, {
        YES(NOTHING),      YES(NOTHING),      YES(NOTHING),      YES(NOTHING),      YES(NOTHING),
        YES(NOTHING),      YES(NOTHING),      YES(NOTHING),      YES(NOTHING),      YES(NOTHING)}},
    [SW_PATHFINDER] = {"pathfinder", SW_GUIDE_LAYER, SW_VISIBLE, SW_WALKS_TO_WAY_DOWN, {
        YES(NOTHING),      YES(NOTHING),      YES(NOTHING),      YES(NOTHING),      YES(NOTHING),
        YES(NOTHING),      YES(NOTHING),      YES(NOTHING),      YES(NOTHING),      YES(NOTHING)}},
    [SW_PIT] = {"pit", SW_HAZARD_LAYER, SW_VISIBLE, SW_IDLES, {
        NO(NOTHING),       NO(NOTHING),       YES(NOTHING),      YES(FALL),         YES(FALL),
        YES(NOTHING),      NO(NOTHING),       NO(NOTHING),       NO(NOTHING),       YES(NOTHING)}},
    [SW_WEB] = {"web", SW_HAZARD_LAYER, SW_VISIBLE, SW_IDLES, {
        YES(SNARE),        YES(SNARE),        YES(NOTHING),      YES(SNARE),        YES(SNARE),
        YES(SNARE),        YES(NOTHING),      YES(NOTHING),      YES(SNARE),        YES(SNARE)}},
    [SW_BLOCK] = {"block", SW_FURNITURE_LAYER, SW_VISIBLE, SW_IDLES, {
        NO(NOTHING),       NO(NOTHING),       YES(NOTHING),      NO(NOTHING),       NO(NOTHING),
        NO(NOTHING),       NO(NOTHING),       NO(NOTHING),       NO(NOTHING),       NO(NOTHING)}},
    [SW_GATE] = {"gate", SW_FURNITURE_LAYER, SW_VISIBLE, SW_AWAITS_CIRCUIT, {
        NO(NOTHING),       NO(NOTHING),       YES(NOTHING),      NO(NOTHING),       NO(NOTHING),
        NO(NOTHING),       NO(NOTHING),       NO(NOTHING),       NO(NOTHING),       NO(NOTHING)}},
    [SW_PLATE] = {"plate", SW_FIXTURE_LAYER, SW_VISIBLE, SW_SPRINGS_BACK, {
        YES(PRESS),        YES(PRESS),        YES(NOTHING),      YES(PRESS),        YES(PRESS),
        YES(NOTHING),      YES(NOTHING),      YES(NOTHING),      YES(PRESS),        YES(NOTHING)}},
    [SW_ANCHOR] = {"anchor", SW_FIXTURE_LAYER, SW_INVISIBLE, SW_IDLES, {
        YES(NOTHING),      YES(NOTHING),      YES(NOTHING),      YES(NOTHING),      YES(NOTHING),
        YES(NOTHING),      YES(NOTHING),      YES(NOTHING),      YES(NOTHING),      YES(NOTHING)}},
    [SW_TERRAIN] = {"terrain", SW_GROUND_LAYER, SW_VISIBLE, SW_FLOWS, {
        YES(TREAD),        YES(TREAD),        YES(NOTHING),      YES(TREAD),        YES(TREAD),
        YES(NOTHING),      YES(NOTHING),      YES(NOTHING),      YES(TREAD),        YES(NOTHING)}},
    [SW_DRESSMAKER] = {"dressmaker", SW_FURNITURE_LAYER, SW_VISIBLE, SW_IDLES, {
        NO(NOTHING),       NO(GREET),         YES(NOTHING),      NO(NOTHING),       NO(NOTHING),
        NO(NOTHING),       NO(NOTHING),       YES(NOTHING),      NO(NOTHING),       NO(NOTHING)}},
};
/* clang-format on */

const char *sw_class_name(sw_class class_)
{
    return (unsigned)class_ < SW_CLASSES ? sw_classes[class_].name : NULL;
}

int sw_find_class(const char *name)
{
    for (int class_ = 0; class_ < SW_CLASSES; class_++)
        if (sw_matches(sw_classes[class_].name, name))
            return class_;
    return -1;
}

void sw_guess_class(sw_guess *guess)
{
    for (int class_ = 0; class_ < SW_CLASSES; class_++)
        sw_guess_consider(guess, sw_classes[class_].name);
}

int sw_expect_class(const sw_reading *reading, const char *name)
{
    const int class_ = sw_find_class(name);
    sw_guess guess = {.typed = name};
    if (class_ < 0) {
        sw_guess_class(&guess);
        sw_reject_unknown(reading, "class", guess);
    }
    return class_;
}
