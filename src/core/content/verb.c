#include "content/verb.h"

#define FURNISHING (SW_CLASS_BIT(SW_BLOCK) | SW_CLASS_BIT(SW_SPIKES) | SW_CLASS_BIT(SW_WEB))
#define ON(trigger) SW_TRIGGER_BIT(SW_ON_##trigger)
#define BUMPS (ON(WALL) | ON(COLLISION))

const sw_verb_row sw_verb_rows[SW_VERBS] = {
    [SW_HEAL] = {"heal", SW_SAY_HEAL, SW_PLAYER, .parameter = SW_TAKES_AMOUNT, .of_body = true},
    [SW_STRENGTHEN] = {"strengthen", SW_SAY_STRENGTHEN, SW_PLAYER, .parameter = SW_TAKES_AMOUNT,
                       .of_body = true},
    [SW_QUICKEN] = {"quicken", SW_SAY_QUICKEN, SW_PLAYER, .parameter = SW_TAKES_AMOUNT,
                    .of_body = true},
    [SW_POISON] = {"poison", SW_SAY_POISON, SW_PLAYER, .parameter = SW_TAKES_AMOUNT, .ails = true,
                   .of_body = true},
    [SW_WEAKEN] = {"weaken", SW_SAY_WEAKEN, SW_PLAYER, .parameter = SW_TAKES_AMOUNT, .ails = true,
                   .of_body = true},
    [SW_SLOW] = {"slow", SW_SAY_SLOW, SW_PLAYER, .parameter = SW_TAKES_AMOUNT, .ails = true,
                 .of_body = true},
    [SW_CURE] = {"cure", SW_SAY_CURE, SW_PLAYER, .parameter = SW_TAKES_NOTHING, .of_body = true},
    [SW_TOUGHEN] = {"toughen", SW_SAY_TOUGHEN, SW_PLAYER, .parameter = SW_TAKES_AMOUNT,
                    .of_body = true},
    [SW_RELEASE] = {"release", SW_SAY_RELEASE, SW_PLAYER, .parameter = SW_TAKES_KIND,
                    .kinds = SW_CLASS_BIT(SW_PATHFINDER)},
    [SW_UNBAR] = {"unbar", SW_SAY_UNBAR, SW_PLAYER, .parameter = SW_TAKES_NOTHING},
    [SW_LOOSE_GALE] = {"loose-gale", SW_SAY_LOOSE_GALE, SW_PLAYER, .parameter = SW_TAKES_NOTHING},
    [SW_SCATTER] = {"scatter", SW_SAY_SCATTER, SW_PLAYER, .parameter = SW_TAKES_AMOUNT,
                    .moves_monsters = true, .causes = BUMPS},
    [SW_HOOK] = {"hook", SW_SAY_HOOK, SW_MONSTER, .parameter = SW_TAKES_AMOUNT,
                 .moves_monsters = true, .causes = BUMPS},
    [SW_PROVOKE] = {"provoke", SW_SAY_PROVOKE, SW_MONSTER, .parameter = SW_TAKES_NOTHING},
    [SW_SWAP] = {"swap", SW_SAY_SWAP, SW_MONSTER, .parameter = SW_TAKES_NOTHING, .moves_her = true},
    [SW_HASTEN] = {"hasten", SW_SAY_HASTEN, SW_PLAYER, .parameter = SW_TAKES_NOTHING},
    [SW_SET_DOWN] = {"set-down", SW_SAY_SET_DOWN, SW_PLAYER, .parameter = SW_TAKES_KIND,
                     .kinds = FURNISHING},
    [SW_HEM] = {"hem", SW_SAY_HEM, SW_MONSTER, .parameter = SW_TAKES_KIND, .kinds = FURNISHING},
    [SW_WORK] = {"work", SW_SAY_WORK, SW_LEVER, .parameter = SW_TAKES_NOTHING},
    [SW_HUSH] = {"hush", SW_SAY_HUSH, SW_PLAYER, .parameter = SW_TAKES_NOTHING},
    [SW_CHARGE] = {"charge", SW_SAY_CHARGE, SW_MONSTER, .parameter = SW_TAKES_NOTHING,
                   .moves_monsters = true},
    [SW_STEAL] = {"steal", SW_SAY_STEAL, SW_MONSTER, .parameter = SW_TAKES_NOTHING},
    [SW_MEDDLE] = {"meddle", SW_SAY_MEDDLE, SW_MONSTER, .parameter = SW_TAKES_NOTHING},
    [SW_REEL] = {"reel", SW_SAY_REEL, SW_MONSTER, .parameter = SW_TAKES_AMOUNT, .moves_her = true},
    [SW_REPEL] = {"repel", SW_SAY_REPEL, SW_MONSTER, .parameter = SW_TAKES_AMOUNT,
                  .moves_her = true},
    [SW_DRUM] = {"drum", SW_SAY_DRUM, SW_MONSTER, .parameter = SW_TAKES_NOTHING},
    [SW_TIGHTEN] = {"tighten", SW_SAY_TIGHTEN, SW_MONSTER, .parameter = SW_TAKES_NOTHING},
    [SW_BUILD] = {"build", SW_SAY_BUILD, SW_MONSTER, .parameter = SW_TAKES_KIND,
                  .kinds = FURNISHING | SW_CLASS_BIT(SW_TERRAIN)},
    [SW_PERISH] = {"perish", SW_SAY_PERISH, SW_MONSTER, .parameter = SW_TAKES_NOTHING},
    [SW_SUMMON] = {"summon", SW_SAY_SUMMON, SW_MONSTER, .parameter = SW_TAKES_KIND,
                   .kinds = SW_CLASS_BIT(SW_MONSTER)},
    [SW_HARM] = {"harm", SW_SAY_HARM, SW_MONSTER, .parameter = SW_TAKES_AMOUNT, .ails = true,
                 .causes = ON(WOUND) | ON(KILL)},
    [SW_PUSH] = {"push", SW_SAY_PUSH, SW_MONSTER, .parameter = SW_TAKES_AMOUNT,
                 .moves_monsters = true, .causes = BUMPS | ON(WOUND)},
    [SW_STARTLE] = {"startle", SW_SAY_STARTLE, SW_MONSTER, .parameter = SW_TAKES_NOTHING,
                    .moves_monsters = true, .causes = BUMPS | ON(FLINCH)},
    [SW_STUN] = {"stun", SW_SAY_STUN, SW_MONSTER, .parameter = SW_TAKES_NOTHING,
                 .causes = ON(STUN)},
    [SW_RUSH] = {"rush", SW_SAY_RUSH, SW_MONSTER, .parameter = SW_TAKES_NOTHING,
                 .causes = ON(MISS)},
    [SW_DISARM] = {"disarm", SW_SAY_DISARM, SW_MONSTER, .parameter = SW_TAKES_NOTHING},
    [SW_REVERSE] = {"reverse", SW_SAY_REVERSE, SW_MONSTER, .parameter = SW_TAKES_NOTHING},
    [SW_LEAVE] = {"leave", SW_SAY_LEAVE, SW_PLAYER, .parameter = SW_TAKES_KIND,
                  .kinds = FURNISHING | SW_CLASS_BIT(SW_TERRAIN)},
    [SW_MEND] = {"mend", SW_SAY_MEND, SW_PLAYER, .parameter = SW_TAKES_AMOUNT, .of_body = true},
    [SW_REGAIN_LEAP] = {"regain-leap", SW_SAY_REGAIN_LEAP, SW_PLAYER, .parameter = SW_TAKES_NOTHING,
                        .causes = ON(TAKE_OFF) | ON(LANDING)},
    [SW_REFILL] = {"refill", SW_SAY_REFILL, SW_PLAYER, .parameter = SW_TAKES_NOTHING,
                   .causes = ON(TOOL)},
    [SW_RECHARGE] = {"recharge", SW_SAY_RECHARGE, SW_PLAYER, .parameter = SW_TAKES_NOTHING},
    [SW_EARN] = {"earn", SW_SAY_EARN, SW_PLAYER, .parameter = SW_TAKES_AMOUNT},
    [SW_RESTOCK] = {"restock", SW_SAY_RESTOCK, SW_PLAYER, .parameter = SW_TAKES_NOTHING},
    [SW_ADD_TOOL_SLOT] = {"add-tool-slot", SW_SAY_ADD_TOOL_SLOT, SW_PLAYER,
                          .parameter = SW_TAKES_NOTHING},
    [SW_ADD_REGALIA_SLOT] = {"add-regalia-slot", SW_SAY_ADD_REGALIA_SLOT, SW_PLAYER,
                             .parameter = SW_TAKES_NOTHING},
};

bool sw_verb_suits(sw_verb verb, sw_class subject)
{
    return sw_verb_rows[verb].subject == subject ||
           (sw_verb_rows[verb].subject == SW_PLAYER && subject == SW_MONSTER);
}

sw_class sw_effect_subject(const sw_effect *effect)
{
    for (int i = 0; i < effect->count; i++)
        if (effect->steps[i].reach == SW_ON_SUBJECT &&
            sw_verb_rows[effect->steps[i].verb].subject != SW_PLAYER)
            return sw_verb_rows[effect->steps[i].verb].subject;
    return SW_PLAYER;
}

bool sw_effect_has(const sw_effect *effect, sw_verb verb)
{
    for (int i = 0; i < effect->count; i++)
        if (effect->steps[i].verb == verb)
            return true;
    return false;
}

bool sw_effect_ails(const sw_effect *effect)
{
    for (int i = 0; i < effect->count; i++)
        if (sw_verb_rows[effect->steps[i].verb].ails)
            return true;
    return false;
}

bool sw_effect_is_of_body(const sw_effect *effect)
{
    for (int i = 0; i < effect->count; i++)
        if (!sw_verb_rows[effect->steps[i].verb].of_body || effect->steps[i].reach != SW_ON_SUBJECT)
            return false;
    return true;
}
