#include "rules/verbs_of_kit.h"

#include "rules/death.h"
#include "rules/offers.h"
#include "rules/pack.h"

static void tell_her(sw_world *world, sw_event_type type, const sw_kind *actor, int amount)
{
    sw_publish_call((sw_verb_call){world, sw_player(world), .source = actor}, type, amount);
}

void sw_regain_leap(sw_verb_call call)
{
    sw_give_leap_back(call.world);
}

static void give_use_back(sw_world *world, const sw_kind *tool)
{
    if (!tool || !world->run.uses[tool->index])
        return;
    world->run.uses[tool->index]--;
    tell_her(world, SW_EVENT_REFILLED, tool, 0);
}

void sw_refill(sw_verb_call call)
{
    const sw_run *run = &call.world->run;
    const sw_kind *most_used = NULL;
    SW_EACH_CARRIED (kind, call.world->content, run)
        if (run->uses[kind->index] > (most_used ? run->uses[most_used->index] : 0))
            most_used = kind;
    give_use_back(call.world, most_used);
}

void sw_recharge(sw_verb_call call)
{
    give_use_back(call.world, call.source);
}

void sw_earn(sw_verb_call call)
{
    sw_add_favour(&call.world->run, call.amount);
    tell_her(call.world, SW_EVENT_EARNED, call.source, call.amount);
}

void sw_restock(sw_verb_call call)
{
    call.world->run.stock.restocked++;
    sw_draw_stock(call.world);
}

void sw_add_tool_slot(sw_verb_call call)
{
    sw_run *run = &call.world->run;
    run->extra_tool_slots += sw_can_add_slot(call.world->content, run, SW_TOOL_SLOT);
}

void sw_add_regalia_slot(sw_verb_call call)
{
    sw_run *run = &call.world->run;
    run->extra_regalia_slots += sw_can_add_slot(call.world->content, run, SW_REGALIA);
}
