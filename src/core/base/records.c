#include "softwind/records.h"

#include <stdlib.h>
#include <string.h>

#include "base/encoding.h"
#include "base/utf8.h"

struct sw_records {
    sw_text file, text; /* every string in the sections points into these */
    sw_section *sections;
    sw_entry *entries;
    int section_count, entry_count;
    bool has_controls; /* on some line; decoding made each a DEL */
    bool skipping;     /* the last heading was invalid, so its entries are ignored */
};

/* Part of a line. It ends with a NUL only once it has been trimmed. */
typedef struct span {
    char *start, *end;
} span;

static span trim(char *start, char *end)
{
    while (start < end && *start == ' ')
        start++;
    while (start < end && end[-1] == ' ')
        end--;
    *end = '\0';
    return (span){start, end};
}

/* A value counts as quoted only if every quote inside it is doubled. So the quotes in "Yes," she
 * said, "now" are kept. */
static bool is_quoted(span value)
{
    const char quote = *value.start;
    if ((quote != '"' && quote != '\'') || value.end - value.start < 2 || value.end[-1] != quote)
        return false;
    const char *last = value.end - 1;
    for (const char *at = value.start + 1; at < last; at++)
        if (*at == quote && (++at == last || *at != quote))
            return false;
    return true;
}

static char *unquote(span value)
{
    if (!is_quoted(value))
        return value.start;
    const char quote = *value.start;
    char *out = value.start;
    for (const char *in = value.start + 1; in < value.end - 1; in += *in == quote ? 2 : 1)
        *out++ = *in;
    *out = '\0';
    return value.start;
}

/* Map rows and sentences may contain # and ; themselves. So either starts a comment only with two
 * spaces before it and one after. */
static span uncomment(span value)
{
    char *gap = strstr(value.start, "  ");
    while (gap && !((gap[2] == '#' || gap[2] == ';') && gap[3] == ' '))
        gap = strstr(gap + 1, "  ");
    return gap && !is_quoted(value) ? trim(value.start, gap) : value;
}

/* This and the next two functions return what is wrong with the line, or NULL. */
static const char *read_heading(sw_records *records, span text, int line)
{
    char *bracket = strchr(text.start, ']');
    records->skipping = true;
    if (!bracket)
        return "this heading lacks its closing ]";
    const char *after = trim(bracket + 1, text.end).start;
    if (*after && *after != '#' && *after != ';')
        return "there is text after this heading's ]";
    const span inside = trim(text.start + 1, bracket);
    if (!*inside.start)
        return "this heading is empty";
    char *gap = inside.start + strcspn(inside.start, " ");
    const char *name = unquote(trim(gap, inside.end));
    *gap = '\0';
    records->sections[records->section_count++] = (sw_section){
        records->file.bytes, inside.start, name, line, records->entries + records->entry_count, 0};
    records->skipping = false;
    return NULL;
}

static const char *read_entry(sw_records *records, span text, int line)
{
    char *equals = strchr(text.start, '=');
    if (!equals)
        return "expected 'key = value', a [section] or a comment";
    if (equals == text.start)
        return "there is no key before the =";
    if (records->skipping)
        return NULL;
    if (records->section_count == 0)
        return "this line comes before any [section]";
    const char *value = unquote(uncomment(trim(equals + 1, text.end)));
    records->entries[records->entry_count++] =
        (sw_entry){trim(text.start, equals).start, value, line};
    records->sections[records->section_count - 1].entry_count++;
    return NULL;
}

static const char *read_line(sw_records *records, span text, int line)
{
    const char first = *text.start;
    if (!first || first == '#' || first == ';')
        return NULL;
    if (text.end - text.start > SW_MAX_LINE_SIZE)
        return "this line is longer than 4096 bytes";
    if (records->has_controls && strchr(text.start, SW_DEL))
        return "this line holds a control character";
    return first == '[' ? read_heading(records, text, line) : read_entry(records, text, line);
}

static void read_lines(sw_records *records, sw_errors *errors)
{
    char *text = records->text.bytes;
    char *const end = text + records->text.length;
    for (int line = 1; text; line++) {
        char *newline = strchr(text, '\n');
        const char *problem = read_line(records, trim(text, newline ? newline : end), line);
        if (problem)
            sw_errors_add(errors, records->file.bytes, line, "%s", problem);
        text = newline ? newline + 1 : NULL;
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
    records->has_controls = strchr(records->text.bytes, SW_DEL) != NULL;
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
