#include "content/renames.h"

#include "content/content.h"

static bool read_rename(sw_content *content, const sw_entry *entry, const sw_reading *reading)
{
    const char *old_id = entry->key;
    const int class_ = sw_expect_class(reading, sw_take_word(&old_id).text);
    if (class_ < 0)
        return false;
    if (!*old_id)
        return sw_reject(reading, "a rename reads 'CLASS OLD = NEW' or 'CLASS OLD = nothing'");
    if (content->rename_count == SW_MAX_RENAMES)
        return sw_reject(reading, "there are more than %d renames", SW_MAX_RENAMES);
    const bool removed = sw_same_word(entry->value, "nothing");
    const sw_kind *kind =
        removed ? NULL : sw_expect_kind(reading, SW_CLASS_BIT(class_), entry->value);
    content->renames[content->rename_count++] = (sw_rename){(sw_class)class_, old_id, kind};
    return removed || kind;
}

void sw_read_renames(sw_content *content, const sw_section *section, sw_reading *reading)
{
    for (int i = 0; i < section->entry_count && !sw_has_too_many_errors(reading->errors); i++) {
        reading->line = section->entries[i].line;
        read_rename(content, &section->entries[i], reading);
    }
}

static bool read_saved_kind(const sw_field *field, const char *value, void *target,
                            sw_reading *reading)
{
    (void)field;
    const sw_content *content = reading->context;
    const sw_kind **kind = target;
    const int class_ = sw_expect_class(reading, sw_take_word(&value).text);
    if (class_ < 0)
        return false;
    *kind = sw_content_find(content, (sw_class)class_, value);
    for (int i = content->rename_count - 1; !*kind && i >= 0; i--) {
        const sw_rename *rename = &content->renames[i];
        if (rename->class_ == (sw_class)class_ && sw_same_word(rename->old_id, value)) {
            *kind = rename->kind;
            return true;
        }
    }
    return *kind || sw_reject(reading, "the data has no %s '%.60s', and no rename for it",
                              sw_classes[class_].name, value);
}

static void write_saved_kind(const sw_field *field, const void *source, sw_text *out)
{
    (void)field;
    const sw_kind *kind = *(const sw_kind *const *)source;
    if (!kind)
        return;
    sw_text_add(out, sw_class_name(kind->class_));
    sw_text_add(out, " ");
    sw_text_add(out, kind->id.text);
}

const sw_codec sw_saved_kind_codec = {read_saved_kind, write_saved_kind, false};
