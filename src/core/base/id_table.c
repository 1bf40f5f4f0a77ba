#include "base/id_table.h"

static const sw_word *record_at(sw_id_table table, int index)
{
    return (const void *)((const char *)table.records + (size_t)index * table.record_size);
}

int sw_index_of_id(sw_id_table table, const char *id)
{
    for (int i = 0; i < table.count; i++)
        if (sw_matches(record_at(table, i)->text, id))
            return i;
    return -1;
}

const void *sw_find_id(sw_id_table table, const char *id)
{
    const int index = sw_index_of_id(table, id);
    return index < 0 ? NULL : record_at(table, index);
}

const void *sw_expect_id(const sw_reading *reading, const char *what, sw_id_table table,
                         const char *id)
{
    const void *found = sw_find_id(table, id);
    if (found)
        return found;
    sw_guess guess = {.typed = id};
    for (int i = 0; i < table.count; i++)
        sw_guess_consider(&guess, record_at(table, i)->text);
    sw_reject_unknown(reading, what, guess);
    return NULL;
}
