#include "files/profile_text.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "files/text_buffer.h"

static const char *const topic_keys[SW_TOPICS] = {
    [SW_TOTAL] = "total",        [SW_MONSTER_MET] = "monster", [SW_LOOT_MET] = "loot",
    [SW_FEAT_EARNED] = "feat",   [SW_PRINCESS_RUNS] = "runs",  [SW_PRINCESS_WINS] = "wins",
    [SW_EDICTS_WON] = "edicts",  [SW_ETUDE_SOLVED] = "etude",  [SW_KILLER] = "killer",
    [SW_RUN_COUNTED] = "counted"};

sw_profile_seal sw_seal_profile(const void *bytes, size_t size)
{
    sw_profile_seal seal;
    snprintf(seal.text, sizeof seal.text, "# checksum %016" PRIx64 "\n",
             sw_checksum(0, bytes, size));
    return seal;
}

char *sw_profile_to_text(const sw_profile *profile)
{
    sw_text_buffer buffer;
    if (!sw_text_buffer_open(&buffer))
        return NULL;
    fprintf(buffer.out, "[profile]\nformat = %d\n", SW_PROFILE_FORMAT);
    for (sw_topic topic = 0; topic < SW_TOPICS; topic++) {
        for (int i = 0; i < profile->topics[topic].count; i++) {
            const sw_fact *fact = &profile->topics[topic].items[i];
            char value[sizeof fact->id + 16];
            snprintf(value, sizeof value, "%d %s", fact->number, fact->id);
            fprintf(buffer.out, "%s = ", topic_keys[topic]);
            sw_print_quoted(buffer.out, value);
        }
    }
    bool whole = fflush(buffer.out) == 0;
    if (whole)
        fputs(sw_seal_profile(buffer.text, buffer.size).text, buffer.out);
    whole &= !ferror(buffer.out);
    if (fclose(buffer.out) == 0 && whole)
        return buffer.text;
    free(buffer.text);
    return NULL;
}

static bool is_sealed(sw_source source)
{
    const size_t length = strlen(sw_seal_profile("", 0).text);
    return source.size >= length &&
           memcmp((const char *)source.bytes + source.size - length,
                  sw_seal_profile(source.bytes, source.size - length).text, length) == 0;
}

static bool read_fact(const sw_entry *entry, sw_profile *profile)
{
    char digits[16];
    const size_t length = strcspn(entry->value, " ");
    uint64_t number;
    sw_topic topic = 0;
    while (topic < SW_TOPICS && !sw_same_word(topic_keys[topic], entry->key))
        topic++;
    if (topic == SW_TOPICS || length >= sizeof digits || !entry->value[length])
        return false;
    snprintf(digits, sizeof digits, "%.*s", (int)length, entry->value);
    return sw_parse_unsigned(digits, &number) && number <= SW_MAX_FACT_NUMBER &&
           sw_profile_note(profile, topic, entry->value + length + 1, (int)number);
}

static bool read_facts(const sw_section *section, sw_profile *profile, sw_errors *errors)
{
    for (const sw_entry *entry = section->entries; entry < section->entries + section->entry_count;
         entry++)
        if (!sw_same_word(entry->key, "format") && !read_fact(entry, profile))
            return sw_errors_add(errors, section->file, entry->line,
                                 "this is not a fact, or is past the limit of %d of one sort",
                                 SW_MAX_FACTS);
    return true;
}

/* The format is read before the checksum, which a later format may work out differently. */
sw_profile_fault sw_profile_from_text(sw_source source, sw_profile *profile, sw_errors *errors)
{
    sw_errors syntax = {0};
    sw_records *records = sw_records_read(source, &syntax);
    const sw_section *section = records ? sw_records_section(records, 0) : NULL;
    sw_profile_fault fault = SW_PROFILE_DAMAGED;
    sw_profile read = {0};
    uint64_t format = 0;
    if (!section || !sw_same_word(section->type, "profile") ||
        !sw_parse_unsigned(sw_section_value(section, "format"), &format) || !format) {
        sw_errors_add(errors, source.name, 0, "it does not start as a profile does");
    } else if (format > SW_PROFILE_FORMAT) {
        sw_errors_add(errors, source.name, 0, "it is in format %" PRIu64 ", from a newer Softwind",
                      format);
        fault = SW_PROFILE_NEWER;
    } else if (!is_sealed(source)) {
        sw_errors_add(errors, source.name, 0, "its checksum is wrong");
    } else if (syntax.count) {
        sw_errors_add(errors, NULL, 0, "%s", syntax.lines[0]);
    } else if (read_facts(section, &read, errors)) {
        sw_profile_merge(profile, &read);
        fault = SW_PROFILE_WHOLE;
    }
    sw_profile_free(&read);
    sw_records_free(records);
    return fault;
}
