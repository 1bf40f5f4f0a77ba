#include "softwind/wares.h"

#include "player/lookahead.h"
#include "rules/dressmaker.h"
#include "rules/offers.h"

static sw_slot_sort slot_added_by(const sw_kind *kind)
{
    if (sw_effect_has(&kind->effect, SW_ADD_REGALIA_SLOT))
        return SW_REGALIA;
    return sw_effect_has(&kind->effect, SW_ADD_TOOL_SLOT) ? SW_TOOL_SLOT : SW_NO_SLOT;
}

bool sw_view_ware(const sw_view *view, const sw_thing *dressmaker, int index, sw_ware *ware)
{
    const sw_world *world = sw_imagined_world(view);
    const sw_kind *kind = dressmaker->kind->class_ == SW_DRESSMAKER
                              ? sw_ware_of(world, dressmaker->kind, index)
                              : NULL;
    if (!kind)
        return false;
    const sw_phrase refusal = sw_refuse_ware(world, kind);
    *ware = (sw_ware){kind,
                      sw_price_of(world, kind),
                      sw_say(view->content, refusal),
                      refusal == SW_SAY_NO_FREE_SLOT,
                      slot_added_by(kind),
                      kind->markup};
    return true;
}

const sw_kind *sw_view_partner(const sw_view *view, const sw_kind *kind, int index)
{
    return sw_partner_of(sw_imagined_world(view), kind, index);
}

sw_description sw_view_describe_partners(const sw_view *view, const sw_kind *kind)
{
    char names[SW_SENTENCE_SIZE];
    sw_description description;
    sw_text list = sw_text_in(names, sizeof names);
    sw_text out = sw_text_in(description.text, sizeof description.text);
    const sw_kind *partner;
    for (int i = 0; (partner = sw_view_partner(view, kind, i)) != NULL; i++) {
        if (i > 0)
            sw_text_add(&list, sw_view_partner(view, kind, i + 1) ? ", " : " and ");
        sw_fill(&list, "{the target}", (sw_blanks){.target = partner});
    }
    if (list.length)
        sw_fill_sentence(&out, sw_say(view->content, SW_SAY_COMBINES), (sw_blanks){.text = names});
    return description;
}
