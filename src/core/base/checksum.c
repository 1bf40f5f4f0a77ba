#include "base/checksum.h"

#include <string.h>

/* FNV-1a, with its starting value folded in so that a sum starts from 0. */
uint64_t sw_checksum(uint64_t sum, const void *bytes, size_t size)
{
    const uint64_t basis = UINT64_C(0xcbf29ce484222325);
    const unsigned char *byte = bytes;
    for (sum ^= basis; size > 0; size--)
        sum = (sum ^ *byte++) * UINT64_C(0x100000001b3);
    return sum ^ basis;
}

static uint64_t add_string(uint64_t sum, const char *string)
{
    return sw_checksum(sum, string, strlen(string) + 1);
}

uint64_t sw_records_checksum(uint64_t sum, const sw_records *records, int section_count)
{
    const sw_section *section;
    for (int i = 0; i < section_count && (section = sw_records_section(records, i)) != NULL; i++) {
        sum = add_string(add_string(add_string(sum, "["), section->type), section->name);
        for (int k = 0; k < section->entry_count; k++)
            sum = add_string(add_string(sum, section->entries[k].key), section->entries[k].value);
    }
    return sum;
}
