#include "curses/screens/dressmaker.h"

#include <stdio.h>

#include "curses/panes/thing_glyphs.h"
#include "curses/screens/carried.h"
#include "curses/words/items.h"
#include "softwind/forecast.h"
#include "softwind/wares.h"

typedef struct shop {
    sw_session *session;
    sw_point at;       /* of the dressmaker, whose thing lasts only until the next command */
    sw_slot_sort full; /* the sort of slot that she is being asked to free */
} shop;

static const sw_thing *dressmaker_at(const sw_view *view, sw_point at)
{
    const sw_thing *thing;
    for (int i = 0; (thing = sw_view_thing_at(view, at, i)) != NULL; i++)
        if (sw_kind_class(thing->kind) == SW_DRESSMAKER)
            return thing;
    return NULL;
}

static bool find_ware(const shop *open, int index, sw_ware *ware)
{
    const sw_view *view = sw_session_view(open->session);
    const sw_thing *dressmaker = dressmaker_at(view, open->at);
    return dressmaker && sw_view_ware(view, dressmaker, index, ware);
}

static void name_item(const shop *open, const sw_kind *kind, int index, sw_list_item *item)
{
    const sw_terminal *terminal = open->session->terminal;
    item->key = sw_letter_for(terminal, index);
    item->sign = sw_kind_cell(terminal, kind, SW_BOLD_IN(sw_kind_colour(kind)));
    snprintf(item->text, sizeof item->text, "%s", sw_kind_name(kind, 1));
}

/* The price of what she cannot buy is in brackets, since dimming may not show. */
static bool ware_item(const void *context, int index, sw_list_item *item)
{
    const shop *open = context;
    sw_ware ware;
    if (!find_ware(open, index, &ware))
        return false;
    const bool refused = *ware.refusal && !ware.lacks_slot;
    const bool combines = sw_view_partner(sw_session_view(open->session), ware.kind, 0) != NULL;
    char price[16];
    name_item(open, ware.kind, index, item);
    item->style = refused ? SW_DIM : SW_NORMAL;
    snprintf(price, sizeof price, refused ? "(%d)" : "%d ", ware.price);
    if (open->session->terminal->screen_reader)
        snprintf(item->note, sizeof item->note, "%d Favour%s%s", ware.price,
                 combines ? ", combines" : "", refused ? ", not now" : "");
    else
        snprintf(item->note, sizeof item->note, "%s%5s", combines ? "combines" : "", price);
    return true;
}

static void add_rules(const sw_view *view, const sw_kind *kind, sw_details *details)
{
    const sw_description slot = sw_describe_slot(kind);
    sw_add_details(details, SW_NORMAL, "%s%s%s", slot.text, *slot.text ? ". " : "",
                   sw_view_describe_effect(view, kind).text);
    sw_add_details(details, SW_GOOD, "%s", sw_view_describe_partners(view, kind).text);
}

static void add_markup(const sw_ware *ware, sw_details *details)
{
    static const char *const purchases[] = {
        [SW_NO_SLOT] = "one", [SW_TOOL_SLOT] = "tool", [SW_REGALIA] = "piece of regalia"};
    if (ware->markup)
        sw_add_details(details, SW_NORMAL, "The price rises by %d for each %s that you buy.",
                       ware->markup, purchases[sw_kind_slot(ware->kind)]);
}

static void describe_ware(const void *context, int index, sw_details *details)
{
    const shop *open = context;
    const sw_view *view = sw_session_view(open->session);
    sw_ware ware;
    if (!find_ware(open, index, &ware))
        return;
    const sw_kind *plain = sw_kind_improves(ware.kind);
    const sw_forecast turn =
        sw_view_forecast(view, (sw_command){.type = SW_COMMAND_BUY, .kind = ware.kind});
    if (!open->session->terminal->screen_reader)
        sw_add_details(details, SW_BOLD_IN(sw_kind_colour(ware.kind)), "%s, %d Favour",
                       sw_kind_name(ware.kind, 1), ware.price);
    sw_add_details(details, SW_WARNING, "%s",
                   ware.lacks_slot ? "You have no free slot, so you will be asked what to drop."
                                   : ware.refusal);
    if (turn.possible && turn.most)
        sw_add_details(details, SW_BAD, "Buying takes a turn: %s.", turn.cost);
    add_rules(view, ware.kind, details);
    if (plain && sw_view_carried(view, plain))
        sw_add_details(details, SW_IN(SW_CYAN), "%s",
                       sw_describe_improvement(view, ware.kind).text);
    add_markup(&ware, details);
    sw_add_details(details, SW_DIM, "%s", sw_kind_description(ware.kind));
}

/* What she has in slots of one sort, by index from 0 until NULL. */
static const sw_kind *slotted_kind(const sw_session *session, sw_slot_sort sort, int index)
{
    const sw_kind *kind;
    for (int i = 0; (kind = sw_carried_kind(session, i)) != NULL; i++)
        if (sw_kind_slot(kind) == sort && index-- == 0)
            break;
    return kind;
}

static int slots_used(const sw_session *session, sw_slot_sort sort)
{
    int count = 0;
    while (slotted_kind(session, sort, count))
        count++;
    return count;
}

static bool droppable_item(const void *context, int index, sw_list_item *item)
{
    const shop *open = context;
    const sw_kind *kind = slotted_kind(open->session, open->full, index);
    if (kind)
        name_item(open, kind, index, item);
    return kind != NULL;
}

static void describe_droppable(const void *context, int index, sw_details *details)
{
    const shop *open = context;
    add_rules(sw_session_view(open->session), slotted_kind(open->session, open->full, index),
              details);
}

static bool make_room(shop *open, const sw_ware *ware)
{
    sw_list list = sw_session_menu(open->session, "Drop which?", droppable_item, open);
    char why[200];
    snprintf(why, sizeof why, "To make room for the %.60s, at %d Favour.",
             sw_kind_name(ware->kind, 1), ware->price);
    open->full = sw_kind_slot(ware->kind);
    list.introduction = why;
    list.describe = describe_droppable;
    list.hints = "arrows|select|Enter|or click again: drop it, and buy|Esc|keep them all";
    const int chosen = sw_list_run(open->session->terminal, &list);
    return chosen >= 0 &&
           sw_session_submit(open->session,
                             (sw_command){.type = SW_COMMAND_DROP,
                                          .kind = slotted_kind(open->session, open->full, chosen)});
}

/* The screen hides the map, so it closes as soon as there is something there to see. */
static bool is_interrupted(const shop *open)
{
    const sw_status *status = sw_session_status(open->session);
    return status->fate != SW_PLAYING || sw_distance(status->at, open->at) != 1 ||
           sw_view_has_new_danger(sw_session_view(open->session));
}

/* Leaves what happened in the session's notice. Returns whether the screen stays open. */
static bool buy(shop *open, const sw_ware *ware)
{
    sw_session *session = open->session;
    if (ware->lacks_slot && !make_room(open, ware))
        return true;
    if (ware->lacks_slot && is_interrupted(open))
        return false;
    if (!sw_session_submit(session, (sw_command){.type = SW_COMMAND_BUY, .kind = ware->kind}))
        return true;
    if (!session->terminal->screen_reader)
        sw_session_notify(session, "Bought the %s for %d Favour.", sw_kind_name(ware->kind, 1),
                          ware->price);
    return !is_interrupted(open);
}

static void describe_favour_and_slots(const sw_session *session, char *text, size_t size)
{
    const sw_status *status = sw_session_status(session);
    snprintf(text, size, "You have %d Favour to spend. Tools %d of %d, regalia %d of %d.",
             status->favour, slots_used(session, SW_TOOL_SLOT), status->tool_slots,
             slots_used(session, SW_REGALIA), status->regalia_slots);
}

/* The selection stays on a ware that is still for sale, and otherwise near where it was. */
static int index_after_buying(const shop *open, const sw_kind *kind, int was)
{
    sw_ware ware;
    int count = 0;
    for (; find_ware(open, count, &ware); count++)
        if (ware.kind == kind)
            return count;
    return sw_max(0, sw_min(was, count - 1));
}

bool sw_visit_dressmaker(sw_session *session, sw_point at)
{
    const sw_thing *dressmaker = dressmaker_at(sw_session_view(session), at);
    const sw_status *status = sw_session_status(session);
    if (!dressmaker || sw_distance(status->at, at) != 1 || status->fate != SW_PLAYING)
        return false;
    shop open = {session, at, SW_NO_SLOT};
    char title[80];
    char introduction[120];
    sw_ware ware;
    snprintf(title, sizeof title, "The %.60s", sw_kind_name(dressmaker->kind, 1));
    sw_list list = sw_session_menu(session, title, ware_item, &open);
    list.introduction = introduction;
    list.describe = describe_ware;
    list.notice = session->notice;
    list.hints = "arrows|browse|Enter|or click again: buy|Esc|leave";
    *session->notice = '\0';
    for (bool stays = true; stays;) {
        describe_favour_and_slots(session, introduction, sizeof introduction);
        const int chosen = sw_list_run(session->terminal, &list);
        *session->notice = '\0';
        if (chosen < 0 || !find_ware(&open, chosen, &ware))
            break;
        stays = buy(&open, &ware);
        list.selected = index_after_buying(&open, ware.kind, chosen);
        list.spoken = *session->notice != '\0'; /* after a refusal the wares are the same */
    }
    return true;
}
