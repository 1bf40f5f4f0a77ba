#include "content/read_feat.h"

/* "3 pit-kills in fight". A later section's first line replaces an earlier section's lines. */
static bool read_bound(const sw_field *field, const char *value, void *target, sw_reading *reading)
{
    static const char *const spans[] = {"turn", "fight", "level", "run", NULL};
    sw_feat_bounds *bounds = target;
    const sw_word amount = sw_take_word(&value);
    const sw_word measure_name = sw_take_word(&value);
    const sw_word in = sw_take_word(&value);
    uint64_t number;
    if (!sw_parse_unsigned(amount.text, &number) || number > 99999 || !sw_same_word(in.text, "in"))
        return sw_reject(reading,
                         "%s is written like '3 kills in fight', with a number up to 99999",
                         field->key);
    const int measure = sw_expect_word(reading, "measure", sw_measure_names, measure_name.text);
    const int span =
        measure < 0 ? -1 : sw_expect_word(reading, "span", spans, sw_take_word(&value).text);
    if (span < 0)
        return false;
    if (*sw_take_word(&value).text)
        return sw_reject(reading, "nothing may follow '%s'", spans[span]);
    bounds->count = reading->repeated ? bounds->count : 0;
    if (bounds->count == SW_MAX_FEAT_BOUNDS)
        return sw_reject(reading, "a feat has at most %d lines of %s", SW_MAX_FEAT_BOUNDS,
                         field->key);
    bounds->items[bounds->count++] =
        (sw_feat_bound){(sw_measure)measure, (sw_span_of_play)span, (int)number};
    return true;
}

static bool read_princess(const sw_field *field, const char *value, void *target,
                          sw_reading *reading)
{
    const sw_kind **princess = target;
    (void)field;
    *princess = sw_expect_kind(reading, SW_CLASS_BIT(SW_PLAYER), value);
    return *princess != NULL;
}

static const sw_codec bounds_codec = {read_bound, NULL, true};
static const sw_codec princess_codec = {read_princess, NULL, false};

const sw_field sw_feat_fields[] = {
    {SW_FIELD("name", sw_feat, name, sw_string_codec), .high = 30},
    {SW_FIELD("says", sw_feat, says, sw_string_codec), .high = 120},
    {SW_FIELD("at-least", sw_feat, at_least, bounds_codec)},
    {SW_FIELD("at-most", sw_feat, at_most, bounds_codec)},
    {SW_FIELD("princess", sw_feat, princess, princess_codec)},
    {SW_FIELD("edicts", sw_feat, edicts, sw_number_codec), .high = SW_MAX_EDICTS},
    {0},
};

void sw_feats_finish(const sw_content *content, sw_reading *reading)
{
    for (const sw_feat *feat = content->feats; feat < content->feats + content->feat_count;
         feat++) {
        sw_reading_enter(reading, feat->origin);
        if (!feat->at_least.count)
            sw_reject(reading, "feat %s has no at-least, so the first turn could earn it",
                      feat->id.text);
    }
}
