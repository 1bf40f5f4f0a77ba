#include "content/strewing.h"

#include "content/content.h"

static bool read_strewn(const sw_field *field, const char *value, void *target, sw_reading *reading)
{
    const unsigned unfit = SW_CLASS_BIT(SW_PLAYER) | SW_CLASS_BIT(SW_ANNOUNCER) |
                           SW_CLASS_BIT(SW_DOOR) | SW_CLASS_BIT(SW_WAY_DOWN) |
                           SW_CLASS_BIT(SW_ANCHOR);
    sw_strewing *strewing = target;
    sw_strewn strewn = {.count = {1, 1}};
    if (!reading->repeated)
        strewing->count = 0;
    if (sw_same_word(value, "nothing"))
        return true;
    const int class_ = sw_expect_class(reading, sw_take_word(&value).text);
    strewn.kind = class_ < 0
                      ? NULL
                      : sw_expect_kind(reading, SW_CLASS_BIT(class_), sw_take_word(&value).text);
    if (!strewn.kind)
        return false;
    if (unfit & SW_CLASS_BIT(class_))
        return sw_reject(reading, "%s cannot have a %s", field->key, sw_classes[class_].name);
    if ((*value && !sw_take_range(&value, &strewn.count)) || *value || strewn.count.low < 0 ||
        strewn.count.low > strewn.count.high || strewn.count.high > 12)
        return sw_reject(reading, "%s needs a class, a kind and a range within 0 to 12",
                         field->key);
    if (strewing->count == SW_MAX_STREWN)
        return sw_reject(reading, "%s is given more than %d times", field->key, SW_MAX_STREWN);
    strewing->items[strewing->count++] = strewn;
    return true;
}

const sw_codec sw_strewing_codec = {read_strewn, NULL, true};
