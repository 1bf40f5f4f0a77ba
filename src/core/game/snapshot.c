#include "game/snapshot.h"

#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>

#include "base/checksum.h"
#include "base/fields.h"

enum { HEADING, NOTES, FIRST_PART };

struct sw_snapshot {
    sw_records *records;
    uint64_t format;
    int last; /* the section with the checksum */
};

void sw_snapshot_begin(sw_text *out, const sw_entry *notes, int note_count)
{
    sw_text_printf(out, "[snapshot]\nformat = %d\n[notes]\n", SW_SAVE_FORMAT);
    for (int i = 0; i < note_count; i++) {
        sw_text_printf(out, "%s = ", notes[i].key);
        sw_write_quoted(out, notes[i].value);
        sw_text_add(out, "\n");
    }
}

bool sw_snapshot_seal(sw_text *out)
{
    sw_errors errors = {0};
    sw_records *records =
        out->cut ? NULL : sw_records_read((sw_source){NULL, out->bytes, out->length}, &errors);
    if (!records)
        return false;
    sw_text_printf(out, "[end]\nchecksum = %" PRIu64 "\n",
                   sw_records_checksum(0, records, INT_MAX));
    sw_records_free(records);
    return !out->cut && !errors.count && out->length <= SW_MAX_FILE_SIZE;
}

static uint64_t number_in(const sw_section *section, const char *type, const char *key)
{
    uint64_t number = 0;
    if (section && sw_same_word(section->type, type))
        sw_parse_unsigned(sw_section_value(section, key), &number);
    return number;
}

/* The format is checked first, since a later format may have a different checksum. */
static sw_snapshot_fault examine(sw_snapshot *snapshot, const char *file, const sw_errors *syntax,
                                 sw_errors *errors)
{
    const sw_records *records = snapshot->records;
    const uint64_t format = number_in(sw_records_section(records, HEADING), "snapshot", "format");
    const uint64_t checksum =
        number_in(sw_records_section(records, snapshot->last), "end", "checksum");
    snapshot->format = format;
    if (format > SW_SAVE_FORMAT) {
        sw_errors_add(errors, file, 0,
                      "this save is in format %" PRIu64
                      ", from a newer Softwind; this one reads up to format %d",
                      format, SW_SAVE_FORMAT);
        return SW_SNAPSHOT_NEWER;
    }
    if (!format)
        sw_errors_add(errors, file, 0, "it does not start as a save does");
    else if (!checksum || snapshot->last < FIRST_PART)
        sw_errors_add(errors, file, 0, "it has been cut short");
    else if (syntax->count || checksum != sw_records_checksum(0, records, snapshot->last))
        sw_errors_add(errors, file, 0, "its checksum is wrong");
    else
        return SW_SNAPSHOT_WHOLE;
    return SW_SNAPSHOT_DAMAGED;
}

sw_snapshot *sw_snapshot_read(sw_source source, sw_snapshot_fault *fault, sw_errors *errors)
{
    sw_errors syntax = {0};
    sw_snapshot *snapshot = calloc(1, sizeof *snapshot);
    if (snapshot)
        snapshot->records = sw_records_read(source, &syntax);
    if (snapshot && snapshot->records) {
        while (sw_records_section(snapshot->records, snapshot->last + 1))
            snapshot->last++;
        *fault = examine(snapshot, source.name, &syntax, errors);
    } else {
        *fault = source.size > SW_MAX_FILE_SIZE ? SW_SNAPSHOT_DAMAGED : SW_SNAPSHOT_NO_MEMORY;
        sw_errors_add(errors, NULL, 0, "%s", snapshot ? syntax.lines[0] : "out of memory");
    }
    if (*fault == SW_SNAPSHOT_WHOLE)
        return snapshot;
    sw_snapshot_free(snapshot);
    return NULL;
}

void sw_snapshot_free(sw_snapshot *snapshot)
{
    if (snapshot)
        sw_records_free(snapshot->records);
    free(snapshot);
}

const char *sw_snapshot_note(const sw_snapshot *snapshot, const char *key)
{
    return sw_section_value(sw_records_section(snapshot->records, NOTES), key);
}

int sw_snapshot_format(const sw_snapshot *snapshot)
{
    return (int)snapshot->format;
}

const sw_section *sw_snapshot_part(const sw_snapshot *snapshot, int index)
{
    return FIRST_PART + index < snapshot->last
               ? sw_records_section(snapshot->records, FIRST_PART + index)
               : NULL;
}
