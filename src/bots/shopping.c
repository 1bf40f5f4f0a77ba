#include "bots/shopping.h"

#include "softwind/forecast.h"
#include "softwind/wares.h"

enum { REGALIA = 30, TOOL = 15, PARTNER = 15, SPARE_HEALTH = 1, NEEDED_HEALTH = 100 };

static bool has_free_slot(const sw_view *view, sw_slot_sort sort)
{
    const sw_status *status = sw_view_status(view);
    const sw_kind *kind;
    int used = 0;
    for (int i = 0; (kind = sw_content_kind(sw_view_content(view), i)) != NULL; i++)
        used += sw_kind_slot(kind) == sort && sw_view_carried(view, kind);
    return used < (sort == SW_REGALIA ? status->regalia_slots : status->tool_slots);
}

static int item_value(const sw_view *view, const sw_kind *kind)
{
    int value = sw_kind_slot(kind) == SW_REGALIA ? REGALIA : TOOL;
    for (int i = 0; sw_view_partner(view, kind, i); i++)
        value += PARTNER;
    return value;
}

static int offer_value(const sw_view *view, const sw_kind *kind, bool aims)
{
    if (sw_kind_is_aimed(kind) && !aims)
        return 0;
    if (!sw_kind_slot(kind))
        return 1;
    return has_free_slot(view, sw_kind_slot(kind)) ? item_value(view, kind) : 0;
}

const sw_kind *sw_best_offer(const sw_view *view, const sw_thing *chest, bool aims)
{
    return chest->offers[offer_value(view, chest->offers[1], aims) >
                         offer_value(view, chest->offers[0], aims)];
}

bool sw_can_shop_at(const sw_view *view, const sw_thing *thing)
{
    sw_ware ware;
    for (int i = 0; sw_view_ware(view, thing, i, &ware); i++)
        if (!*ware.refusal)
            return true;
    return false;
}

/* A slot is worth what she could then afford to put in it. */
static int slot_value(const sw_view *view, const sw_thing *dressmaker, sw_ware slot)
{
    sw_ware ware;
    int best = 0;
    for (int i = 0; sw_view_ware(view, dressmaker, i, &ware); i++)
        if (ware.lacks_slot && sw_kind_slot(ware.kind) == slot.adds_slot &&
            ware.price + slot.price <= sw_view_status(view)->favour)
            best = sw_max(best, item_value(view, ware.kind));
    return best;
}

/* Dearer items are taken to be better. Anything else is tried in the forecast, to see if it heals.
 */
static int ware_value(const sw_view *view, const sw_thing *dressmaker, sw_ware ware, bool stocks_up)
{
    const sw_body *body = &sw_view_status(view)->body;
    const sw_forecast tried =
        sw_view_forecast(view, (sw_command){SW_COMMAND_BUY, .kind = ware.kind});
    if (!tried.possible || tried.most)
        return 0;
    if (sw_kind_slot(ware.kind))
        return item_value(view, ware.kind) + ware.price;
    if (ware.adds_slot)
        return slot_value(view, dressmaker, ware);
    if (!tried.heals)
        return 0;
    if (4 * body->health > 3 * body->limit)
        return stocks_up && !has_free_slot(view, SW_REGALIA) ? SPARE_HEALTH : 0;
    return NEEDED_HEALTH + 10 * tried.heals / ware.price;
}

const sw_kind *sw_best_purchase(const sw_view *view, const sw_thing *dressmaker, bool stocks_up)
{
    const sw_kind *best = NULL;
    int most = 0;
    sw_ware ware;
    for (int i = 0; sw_view_ware(view, dressmaker, i, &ware); i++) {
        const int value = ware_value(view, dressmaker, ware, stocks_up);
        if (value > most) {
            most = value;
            best = ware.kind;
        }
    }
    return best;
}
