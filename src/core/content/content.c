#include "content/content.h"

#include "softwind/edicts.h"

const sw_kind *sw_content_kind(const sw_content *content, int index)
{
    return index >= 0 && index < content->kind_count ? &content->kinds[index] : NULL;
}

/* A spare id only adds a prefix, so a kind has one bucket whichever id it goes by. */
static unsigned bucket_of(const char *id)
{
    return sw_hash_last_part(id) % SW_KIND_BUCKETS;
}

void sw_index_kind(sw_content *content, const sw_kind *kind)
{
    const sw_kind **link = &content->buckets[bucket_of(kind->id.text)];
    while (*link)
        link = &content->kinds[(*link)->index].next_in_bucket;
    *link = kind;
}

/* Kinds of different classes may share an id. One that could give it up comes last, so that it
 * cannot hide a mod's. */
static const sw_kind *find_among(const sw_content *content, unsigned classes, const char *id)
{
    const sw_kind *yielding = NULL;
    for (const sw_kind *kind = content->buckets[bucket_of(id)]; kind; kind = kind->next_in_bucket) {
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

const char *sw_kind_household(const sw_kind *kind)
{
    return kind->household ? kind->household->id.text : "";
}

const sw_named_look *sw_find_look(const sw_content *content, const char *id)
{
    return sw_find_id(SW_ID_TABLE(content->looks, content->look_count), id);
}

const sw_errand_kind *sw_find_errand(const sw_content *content, const char *id)
{
    return sw_find_id(SW_ID_TABLE(content->errands, content->errand_count), id);
}

const sw_wing *sw_find_wing(const sw_content *content, const char *id)
{
    return sw_find_id(SW_ID_TABLE(content->wings, content->wing_count), id);
}

const sw_room_shape *sw_find_shape(const sw_content *content, const char *id)
{
    return sw_find_id(SW_ID_TABLE(content->shapes, content->shape_count), id);
}

const sw_wing *sw_expect_wing(const sw_reading *reading, const char *id)
{
    const sw_content *content = reading->context;
    return sw_expect_id(reading, "wing", SW_ID_TABLE(content->wings, content->wing_count), id);
}

const sw_room_shape *sw_expect_shape(const sw_reading *reading, const char *id)
{
    const sw_content *content = reading->context;
    return sw_expect_id(reading, "shape", SW_ID_TABLE(content->shapes, content->shape_count), id);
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
