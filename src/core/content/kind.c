#include "content/kind.h"

#include <string.h>

const char *const sw_article_names[] = {"automatic", "a", "an", "some", "the", "none", NULL};

const char *sw_kind_article(const sw_kind *kind)
{
    if (kind->article == SW_BY_SPELLING)
        return strchr("aeiouAEIOU", kind->name[0]) ? "an" : "a";
    return kind->article == SW_NO_ARTICLE ? "" : sw_article_names[kind->article];
}

sw_class sw_kind_class(const sw_kind *kind)
{
    return kind->class_;
}

sw_colour sw_kind_colour(const sw_kind *kind)
{
    return kind->colour;
}

int sw_kind_charges(const sw_kind *kind)
{
    return kind->slot == SW_TOOL_SLOT ? kind->charges : 0;
}

sw_slot_sort sw_kind_slot(const sw_kind *kind)
{
    return kind->slot;
}

const sw_kind *sw_kind_improves(const sw_kind *kind)
{
    return sw_plain_form(kind) == kind ? NULL : kind->improves;
}

bool sw_kind_is_aimed(const sw_kind *kind)
{
    return sw_effect_subject(&kind->effect) != SW_PLAYER;
}

const char *sw_kind_id(const sw_kind *kind)
{
    return kind->id.text;
}

const char *sw_kind_name(const sw_kind *kind, int count)
{
    return count == 1 ? kind->name : kind->plural;
}

const char *sw_kind_description(const sw_kind *kind)
{
    return kind->description;
}

bool sw_kind_unbars(const sw_kind *kind)
{
    return sw_effect_has(&kind->at_death, SW_UNBAR) ||
           (kind->holds && sw_kind_has(kind->holds, SW_VITAL) &&
            sw_effect_has(&kind->holds->effect, SW_UNBAR));
}

const char *sw_kind_glyph(const sw_kind *kind, bool unicode)
{
    return unicode && kind->symbol ? kind->symbol : kind->glyph;
}
