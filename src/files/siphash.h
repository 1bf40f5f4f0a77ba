/* SipHash-2-4, a keyed hash by Aumasson and Bernstein. Its results do not give away its key. */
#ifndef SW_FILES_SIPHASH_H
#define SW_FILES_SIPHASH_H

#include <stddef.h>
#include <stdint.h>

typedef struct sw_hash_key {
    unsigned char bytes[16];
} sw_hash_key;

uint64_t sw_siphash(const sw_hash_key *key, const void *message, size_t size);

#endif
