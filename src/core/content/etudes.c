/* The built-in etudes. They are read only when asked for, so they cost a start nothing. */
#include <inttypes.h>
#include <string.h>

#include "base/text.h"
#include "base/words.h"
#include "content/builtin.h"
#include "softwind/etude.h"

int sw_etude_count(void)
{
    int count = 0;
    while (sw_builtin_etudes[count].name)
        count++;
    return count;
}

static void copy_text(char *to, size_t size, const char *from, size_t length)
{
    sw_text text = sw_text_in(to, size);
    sw_text_add_bytes(&text, from, length);
}

static void read_entry(const sw_entry *entry, sw_etude *etude)
{
    uint64_t par;
    if (sw_same_word(entry->key, "name"))
        copy_text(etude->name, sizeof etude->name, entry->value, strlen(entry->value));
    else if (sw_same_word(entry->key, "say"))
        copy_text(etude->introduction, sizeof etude->introduction, entry->value,
                  strlen(entry->value));
    else if (sw_same_word(entry->key, "par") && sw_parse_unsigned(entry->value, &par))
        etude->par = (int)par;
}

bool sw_builtin_etude(uint64_t number, sw_etude *etude, sw_errors *errors)
{
    if (number < 1 || number > (uint64_t)sw_etude_count())
        return sw_errors_add(errors, NULL, 0, "there is no etude %" PRIu64 "; they are 1 to %d",
                             number, sw_etude_count());
    *etude = (sw_etude){.level = sw_builtin_etudes[number - 1]};
    /* The file is named as in "07-the-id.ini". */
    const char *id = strchr(etude->level.name, '-') + 1;
    copy_text(etude->id, sizeof etude->id, id, strcspn(id, "."));
    sw_records *records = sw_records_read(etude->level, errors);
    const bool read = records != NULL;
    const sw_section *section;
    for (int i = 0; read && (section = sw_records_section(records, i)) != NULL; i++)
        for (int k = 0; k < section->entry_count; k++)
            read_entry(&section->entries[k], etude);
    sw_records_free(records);
    return read;
}
