#include "support/truth.h"

#include "rules/action.h"
#include "rules/listeners.h"
#include "support/scene.h"

typedef struct trial {
    sw_world world;
    sw_bus bus;
    int harm, kills;
    sw_text log;
} trial;

static void count(const sw_event *event, void *context)
{
    trial *t = context;
    const bool hers = event->target.id == sw_player(&t->world)->id;
    sw_text_printf(&t->log, "%s %s %s %d at %d,%d\n",
                   event->actor.kind ? event->actor.kind->id.text : "", sw_event_name(event->type),
                   event->target.kind ? event->target.kind->id.text : "", event->amount,
                   event->at.x, event->at.y);
    t->harm += hers && sw_is_harm(event->type) ? event->amount : 0;
    t->kills += !hers && event->type == SW_EVENT_DIED;
}

static int kills_promised(const sw_forecast *forecast)
{
    int kills = 1;
    const char *rest = forecast->effect;
    if (strcmp(sw_take_word(&rest).text, "kills") != 0)
        return 0;
    sw_take_number(&rest, &kills);
    return kills;
}

void assert_forecast_holds(sw_command command)
{
    static trial t;
    static char log[4096];
    const sw_forecast forecast = sw_view_forecast(view(), command);
    if (command.type == SW_COMMAND_DESCEND)
        return;
    assert_int_equal(forecast.possible, sw_refusal(world(), command) == SW_SAY_NOTHING);
    if (!forecast.possible)
        return;
    sw_world_copy(&t.world, world());
    t.world.bus = &t.bus;
    t.harm = t.kills = 0;
    t.log = sw_text_in(log, sizeof log);
    sw_bus_subscribe(&t.bus, SW_EVENT_ANY, sw_rules_listen, &t.world);
    sw_bus_subscribe(&t.bus, SW_EVENT_ANY, count, &t);
    sw_play_turn(&t.world, command);
    sw_bus_close(&t.bus);
    const bool died = sw_is_over(&t.world);
    if ((t.harm > forecast.most && !forecast.unknown) || (died && !forecast.lethal) ||
        (strcmp(forecast.cost, "safe") == 0 && t.harm) ||
        (t.kills < kills_promised(&forecast) && !died))
        FAIL("turn %d: %s reads \"%s; %s\"%s but cost %d and killed %d in\n%s\n%s", status()->turn,
             sw_command_format(command).text, forecast.cost, forecast.effect,
             forecast.lethal ? " (lethal)" : "", t.harm, t.kills, map_now(), log);
}
