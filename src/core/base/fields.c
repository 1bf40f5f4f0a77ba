#include "base/fields.h"

#include <string.h>

bool sw_reject(const sw_reading *reading, const char *format, ...)
{
    char cause[SW_ERROR_SIZE];
    sw_text text = sw_text_in(cause, sizeof cause);
    va_list arguments;
    va_start(arguments, format);
    sw_text_vprintf(&text, format, arguments);
    va_end(arguments);
    return sw_errors_add(reading->errors, reading->file, reading->line, "%s", cause);
}

bool sw_reject_unknown(const sw_reading *reading, const char *what, sw_guess guess)
{
    if (!*guess.typed)
        return sw_reject(reading, "the %s is missing", what);
    if (!guess.nearest)
        return sw_reject(reading, "unknown %s '%.60s'", what, guess.typed);
    return sw_reject(reading, "unknown %s '%.60s'; %s", what, guess.typed,
                     sw_guess_in_words(&guess).text);
}

int sw_expect_word(const sw_reading *reading, const char *what, const char *const *words,
                   const char *word)
{
    const int found = sw_find_word(words, word);
    if (found < 0)
        sw_reject_unknown(reading, what, sw_guess_among(words, word));
    return found;
}

void sw_reading_enter(sw_reading *reading, const sw_section *section)
{
    reading->file = section->file;
    reading->line = section->line;
}

static const sw_field *expect_field(const sw_field *fields, const char *key,
                                    const sw_reading *reading)
{
    for (const sw_field *field = fields; field->key; field++)
        if (sw_matches(field->key, key))
            return field;
    sw_guess guess = {.typed = key};
    for (const sw_field *field = fields; field->key; field++)
        if (!field->only_for || !reading->class_bit || field->only_for & reading->class_bit)
            sw_guess_consider(&guess, field->key);
    sw_reject_unknown(reading, "key", guess);
    return NULL;
}

static bool read_value(const sw_field *field, const char *value, void *record, sw_reading *reading)
{
    if (reading->repeated && !field->codec->repeats)
        return sw_reject(reading, "'%s' is given twice in this section", field->key);
    return field->codec->read(field, value, (char *)record + field->offset, reading);
}

bool sw_read_field(const sw_field *fields, sw_entry entry, void *record, sw_reading *reading)
{
    reading->line = entry.line;
    reading->repeated = false;
    const sw_field *field = expect_field(fields, entry.key, reading);
    return field && read_value(field, entry.value, record, reading);
}

bool sw_read_fields(const sw_section *section, const sw_field *fields, void *record,
                    sw_reading *reading)
{
    const int errors_before = reading->errors->count;
    uint64_t given = 0; /* one bit a field; no table has more than 64 */
    reading->file = section->file;
    for (int i = 0; i < section->entry_count && !sw_has_too_many_errors(reading->errors); i++) {
        const sw_entry *entry = &section->entries[i];
        reading->line = entry->line;
        const sw_field *field = expect_field(fields, entry->key, reading);
        if (!field)
            continue;
        const uint64_t bit = UINT64_C(1) << (field - fields);
        reading->repeated = (given & bit) != 0;
        given |= bit;
        read_value(field, entry->value, record, reading);
    }
    sw_reading_enter(reading, section);
    return reading->errors->count == errors_before;
}

void sw_write_fields(const sw_field *fields, const void *record, sw_text *out)
{
    for (const sw_field *field = fields; field->key; field++) {
        char value[SW_MAX_LINE_SIZE];
        sw_text text = sw_text_in(value, sizeof value);
        if (field->codec->write)
            field->codec->write(field, (const char *)record + field->offset, &text);
        if (text.length == 0)
            continue;
        sw_text_add(out, field->key);
        sw_text_add(out, " = ");
        sw_text_add(out, value);
        sw_text_add(out, "\n");
    }
}

void sw_write_quoted(sw_text *out, const char *string)
{
    sw_text_add(out, "\"");
    for (const char *quote; (quote = strchr(string, '"')) != NULL; string = quote + 1) {
        sw_text_add_bytes(out, string, (size_t)(quote - string));
        sw_text_add(out, "\"\"");
    }
    sw_text_add(out, string);
    sw_text_add(out, "\"");
}
