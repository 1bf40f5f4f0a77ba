/* The checksum of what records say, however their file was encoded or laid out. */
#ifndef SW_BASE_CHECKSUM_H
#define SW_BASE_CHECKSUM_H

#include "softwind/records.h"

/* Adds the first `section_count` sections to `sum`, or all of them if there are fewer. */
uint64_t sw_records_checksum(uint64_t sum, const sw_records *records, int section_count);

#endif
