/* Finds a record by its id, in an array of structs whose first member is that id as an sw_word. */
#ifndef SW_BASE_ID_TABLE_H
#define SW_BASE_ID_TABLE_H

#include "base/fields.h"

typedef struct sw_id_table {
    const void *records;
    size_t record_size;
    int count;
} sw_id_table;

#define SW_ID_TABLE(array, count) ((sw_id_table){array, sizeof *(array), count})

/* The index of the record with this id, or -1. */
int sw_index_of_id(sw_id_table table, const char *id);

/* The record with this id, or NULL. */
const void *sw_find_id(sw_id_table table, const char *id);

/* The same, but if there is none it reports an unknown `what`, and suggests from the table. */
const void *sw_expect_id(const sw_reading *reading, const char *what, sw_id_table table,
                         const char *id);

#endif
