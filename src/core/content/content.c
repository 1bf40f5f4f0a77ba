#include "content/content.h"

#include "softwind/edicts.h"

const sw_kind *sw_content_kind(const sw_content *content, int index)
{
    return index >= 0 && index < content->kind_count ? &content->kinds[index] : NULL;
}

/* Kinds of different classes may share an id. One that could give it up comes last, so that it
 * cannot hide a mod's. */
static const sw_kind *find_among(const sw_content *content, unsigned classes, const char *id)
{
    const sw_kind *yielding = NULL;
    for (const sw_kind *kind = content->kinds; kind < content->kinds + content->kind_count;
         kind++) {
        const char *spare = kind->spare_id.text;
        if (!(classes & SW_CLASS_BIT(kind->class_)))
            continue;
        if (sw_same_word(*spare ? spare : kind->id.text, id))
            return kind;
        if (*spare && !yielding && sw_same_word(kind->id.text, id))
            yielding = kind;
    }
    return yielding;
}

const sw_kind *sw_content_find(const sw_content *content, sw_class class_, const char *id)
{
    return sw_class_name(class_) ? find_among(content, SW_CLASS_BIT(class_), id) : NULL;
}

int sw_content_depths(const sw_content *content)
{
    return content->depth_count;
}

sw_palace_part sw_content_wing(const sw_content *content, int index)
{
    if (index < 0 || index >= content->wing_count)
        return (sw_palace_part){0};
    return (sw_palace_part){content->wings[index].id.text, content->wings[index].place.name};
}

sw_palace_part sw_content_shape(const sw_content *content, int index)
{
    if (index < 0 || index >= content->shape_count)
        return (sw_palace_part){0};
    return (sw_palace_part){content->shapes[index].id.text, content->shapes[index].description};
}

int sw_content_edicts(const sw_content *content)
{
    return content->edict_count;
}

sw_edict_words sw_content_edict(const sw_content *content, int index)
{
    if (index < 0 || index >= content->edict_count)
        return (sw_edict_words){0};
    const sw_edict *edict = &content->edicts[index];
    return (sw_edict_words){edict->id.text, edict->name, edict->says};
}

sw_palace_part sw_content_household(const sw_content *content, int index)
{
    if (index < 0 || index >= content->court.household_count)
        return (sw_palace_part){0};
    const sw_household *household = &content->court.households[index];
    return (sw_palace_part){household->id.text, household->name};
}

const char *sw_kind_household(const sw_kind *kind)
{
    return kind->household ? kind->household->id.text : "";
}

const sw_named_look *sw_find_look(const sw_content *content, const char *id)
{
    for (int i = 0; i < content->look_count; i++)
        if (sw_same_word(content->looks[i].id.text, id))
            return &content->looks[i];
    return NULL;
}

const sw_wing *sw_find_wing(const sw_content *content, const char *id)
{
    for (int i = 0; i < content->wing_count; i++)
        if (sw_same_word(content->wings[i].id.text, id))
            return &content->wings[i];
    return NULL;
}

const sw_wing *sw_expect_wing(const sw_reading *reading, const char *id)
{
    const sw_content *content = reading->context;
    const sw_wing *wing = sw_find_wing(content, id);
    sw_guess guess = {.typed = id};
    for (int i = 0; !wing && i < content->wing_count; i++)
        sw_guess_consider(&guess, content->wings[i].id.text);
    if (!wing)
        sw_reject_unknown(reading, "wing", guess);
    return wing;
}

const sw_room_shape *sw_find_shape(const sw_content *content, const char *id)
{
    for (int i = 0; i < content->shape_count; i++)
        if (sw_same_word(content->shapes[i].id.text, id))
            return &content->shapes[i];
    return NULL;
}

const sw_room_shape *sw_expect_shape(const sw_reading *reading, const char *id)
{
    const sw_content *content = reading->context;
    const sw_room_shape *shape = sw_find_shape(content, id);
    sw_guess guess = {.typed = id};
    for (int i = 0; !shape && i < content->shape_count; i++)
        sw_guess_consider(&guess, content->shapes[i].id.text);
    if (!shape)
        sw_reject_unknown(reading, "shape", guess);
    return shape;
}

const sw_kind *sw_usual_kind(const sw_content *content, sw_class class_)
{
    const sw_kind *kind = content->kinds;
    while (kind->class_ != class_) /* the built-in data has every class */
        kind++;
    return kind;
}

const sw_kind *sw_expect_kind(const sw_reading *reading, unsigned classes, const char *id)
{
    const sw_content *content = reading->context;
    const char *what = "kind";
    const sw_kind *found = find_among(content, classes, id);
    sw_guess guess = {.typed = id};
    if (found)
        return found;
    for (int i = 0; i < content->kind_count; i++) {
        const sw_kind *kind = &content->kinds[i];
        if (classes & SW_CLASS_BIT(kind->class_))
            sw_guess_consider(&guess, kind->id.text);
        if (classes == SW_CLASS_BIT(kind->class_))
            what = sw_class_name(kind->class_);
    }
    sw_reject_unknown(reading, what, guess);
    return NULL;
}

static const char *clause_id(const sw_content *content, sw_clause_type type, int index)
{
    for (int i = 0; i < content->clause_count; i++)
        if (content->clauses[i].type == type && index-- == 0)
            return content->clauses[i].id.text;
    return NULL;
}

const char *sw_content_section_id(const sw_content *content, sw_section_type type, int index)
{
    if (index < 0)
        return NULL;
    switch (type) {
    case SW_TEMPERAMENT_SECTION:
        return index < content->temperament_count ? content->temperaments[index].id.text : NULL;
    case SW_LOOK_SECTION:
        return index < content->look_count ? content->looks[index].id.text : NULL;
    case SW_PIECE_SECTION:
        return index < content->piece_count ? content->pieces[index]->name : NULL;
    case SW_TITLE_SECTION:
        return index < content->court.title_count ? content->court.titles[index].id.text : NULL;
    case SW_RISK_SECTION:
        return clause_id(content, SW_RISK, index);
    case SW_REWARD_SECTION:
        return clause_id(content, SW_REWARD, index);
    }
    return NULL;
}
