#include "softwind/records.h"

#include <stdlib.h>
#include <string.h>

#include "base/encoding.h"

struct sw_records {
    sw_text file, text; /* every string in the sections points into these */
    sw_section *sections;
    sw_entry *entries;
    int section_count, entry_count;
    bool skipping; /* the last heading was invalid, so its entries are ignored */
};

static char *trim(char *text)
{
    while (*text == ' ')
        text++;
    for (size_t length = strlen(text); length > 0 && text[length - 1] == ' '; length--)
        text[length - 1] = '\0';
    return text;
}

/* A value counts as quoted only if every quote inside it is doubled. So the quotes in "Yes," she
 * said, "now" are kept. */
static bool is_quoted(const char *value, size_t length)
{
    const char quote = value[0];
    if (length < 2 || (quote != '"' && quote != '\'') || value[length - 1] != quote)
        return false;
    for (size_t i = 1; i < length - 1; i++)
        if (value[i] == quote && (++i == length - 1 || value[i] != quote))
            return false;
    return true;
}

static char *unquote(char *value)
{
    const size_t length = strlen(value);
    if (!is_quoted(value, length))
        return value;
    const char quote = value[0];
    char *out = value;
    for (size_t i = 1; i < length - 1; i += value[i] == quote ? 2 : 1)
        *out++ = value[i];
    *out = '\0';
    return value;
}

/* Map rows and sentences may contain # and ; themselves. So either starts a comment only with two
 * spaces before it and one after. */
static char *uncomment(char *value)
{
    if (is_quoted(value, strlen(value)))
        return value;
    char *gap = strstr(value, "  ");
    while (gap && !((gap[2] == '#' || gap[2] == ';') && gap[3] == ' '))
        gap = strstr(gap + 1, "  ");
    if (gap)
        *gap = '\0';
    return trim(value);
}

/* This and the next two functions return what is wrong with the line, or NULL. */
static const char *read_heading(sw_records *records, char *text, int line)
{
    char *end = strchr(text, ']');
    records->skipping = true;
    if (!end)
        return "this heading lacks its closing ]";
    const char *after = trim(end + 1);
    if (*after && *after != '#' && *after != ';')
        return "there is text after this heading's ]";
    *end = '\0';
    char *type = trim(text + 1);
    if (!*type)
        return "this heading is empty";
    char *name = type + strcspn(type, " ");
    if (*name)
        *name++ = '\0';
    records->sections[records->section_count++] =
        (sw_section){records->file.bytes,
                     type,
                     unquote(trim(name)),
                     line,
                     records->entries + records->entry_count,
                     0};
    records->skipping = false;
    return NULL;
}

static const char *read_entry(sw_records *records, char *text, int line)
{
    char *equals = strchr(text, '=');
    if (!equals)
        return "expected 'key = value', a [section] or a comment";
    if (equals == text)
        return "there is no key before the =";
    if (records->skipping)
        return NULL;
    if (records->section_count == 0)
        return "this line comes before any [section]";
    *equals = '\0';
    records->entries[records->entry_count++] =
        (sw_entry){trim(text), unquote(uncomment(trim(equals + 1))), line};
    records->sections[records->section_count - 1].entry_count++;
    return NULL;
}

static const char *read_line(sw_records *records, char *text, int line)
{
    text = trim(text);
    if (!*text || *text == '#' || *text == ';')
        return NULL;
    if (strlen(text) > SW_MAX_LINE_SIZE)
        return "this line is longer than 4096 bytes";
    if (strchr(text, '\x7f'))
        return "this line holds a control character";
    return *text == '[' ? read_heading(records, text, line) : read_entry(records, text, line);
}

static void read_lines(sw_records *records, sw_errors *errors)
{
    char *text = records->text.bytes;
    for (int line = 1; text; line++) {
        char *next = strchr(text, '\n');
        if (next)
            *next++ = '\0';
        const char *problem = read_line(records, text, line);
        if (problem)
            sw_errors_add(errors, records->file.bytes, line, "%s", problem);
        text = next;
    }
}

static size_t count_of(const char *text, char letter)
{
    size_t count = 0;
    for (; (text = strchr(text, letter)) != NULL; text++)
        count++;
    return count;
}

/* Returns what went wrong, or NULL. */
static const char *prepare(sw_records *records, sw_source source)
{
    const char *problem = sw_decode(source, SW_TABS_ARE_SPACES, &records->text);
    if (problem)
        return problem;
    sw_text_add(&records->file, source.name ? source.name : "input");
    records->sections = calloc(count_of(records->text.bytes, '[') + 1, sizeof(sw_section));
    records->entries = calloc(count_of(records->text.bytes, '=') + 1, sizeof(sw_entry));
    return records->sections && records->entries && !records->file.cut ? NULL : "out of memory";
}

sw_records *sw_records_read(sw_source source, sw_errors *errors)
{
    if (source.size > SW_MAX_FILE_SIZE) {
        sw_errors_add(errors, source.name, 0, "the file is larger than 4 MiB");
        return NULL;
    }
    sw_records *records = calloc(1, sizeof *records);
    const char *problem = records ? prepare(records, source) : "out of memory";
    if (problem) {
        sw_errors_add(errors, source.name, 0, "%s", problem);
        sw_records_free(records);
        return NULL;
    }
    read_lines(records, errors);
    return records;
}

void sw_records_free(sw_records *records)
{
    if (!records)
        return;
    free(records->file.bytes);
    free(records->text.bytes);
    free(records->sections);
    free(records->entries);
    free(records);
}

const sw_section *sw_records_section(const sw_records *records, int index)
{
    return index >= 0 && index < records->section_count ? &records->sections[index] : NULL;
}

const char *sw_section_value(const sw_section *section, const char *key)
{
    for (int i = 0; i < section->entry_count; i++)
        if (sw_same_word(section->entries[i].key, key))
            return section->entries[i].value;
    return "";
}

bool sw_records_are_level(const sw_records *records)
{
    for (int i = 0; i < records->section_count; i++)
        if (sw_same_word(records->sections[i].type, "level"))
            return true;
    return false;
}
